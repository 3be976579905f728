import type { VNode } from "preact";
import type { Verba } from "../../protocol/types";
import { classes, signed } from "../../ui/format";
import { Icon } from "../../ui/icon";
import type { Step } from "./step";
import { Answer, Asked } from "./wording";

const mostStones = 40;
const hotStreak = 3;
const cheeredEvery = 5;
const cheers = ["Euge!", "Optimē!", "Mīrābile!", "Iō triumphe!"];
const sparks = 10;

/** How many questions the player has behind them. One that will come back is not among them. */
export const settledIn = ({ total, left }: Verba.State): number => Math.max(0, total - left);

export const isHot = ({ streak }: Verba.State): boolean => streak >= hotStreak;

function cheerFor(streak: number): string | undefined {
  return streak % cheeredEvery === 0 ? cheers[Math.min(streak / cheeredEvery, cheers.length) - 1] : undefined;
}

/** A border that gains a stone with each question. The bar above has the same in figures. */
export function Mosaic({ state }: { state: Verba.State }): VNode {
  const stones = Math.min(state.total, mostStones);
  const laid = Math.floor((settledIn(state) * stones) / state.total);
  return (
    <div class="verba-mosaic" aria-hidden="true">
      {Array.from({ length: stones }, (_, at) => (
        <i key={at} class={classes(at < laid && "laid")} />
      ))}
    </div>
  );
}

export function Streak({ state }: { state: Verba.State }): VNode {
  const { streak } = state;
  return (
    <p key={streak} class={classes("verba-streak", isHot(state) && "hot")}>
      <Icon name="flame" />
      <span class="spoken">Streak: </span>
      <b>{streak}</b>
      {cheerFor(streak) && Array.from({ length: sparks }, (_, at) => <i key={at} style={{ "--turn": at / sparks }} />)}
    </p>
  );
}

/** Whether the last verdict would answer the question: it is the same one, or the same word the other way round. */
const givesAway = (last: Verba.Verdict, question: Verba.Question | null): boolean =>
  question !== null && (last.question === question.id || last.answers.includes(question.prompt));

function LastVerdict({ last, state: { question, streak } }: { last: Verba.Verdict; state: Verba.State }): VNode {
  const { result, kind, slip, points, answers } = last;
  const cheer = cheerFor(streak);
  const praise = slip ? "Right, but spelt:" : cheer ? <span lang="la">{cheer}</span> : "Right!";
  const isTold = !givesAway(last, question);
  return (
    <p class={classes("glimpse", result)}>
      {result === "right" && (
        <b>
          <Icon name="tick" /> {points > 0 && `${signed(points)} `}
          {slip && !isTold ? "Right!" : praise}{" "}
        </b>
      )}
      {isTold && !slip && (
        <>
          <Asked {...last} />:{" "}
        </>
      )}
      {isTold && <Answer kind={kind} text={answers[0] ?? ""} />}
    </p>
  );
}

/** One line above the card: a refusal, the wait in a led game, or a glimpse of the last verdict. */
export function News({ step: { key, state, verdict, sent, refusal } }: { step: Step }): VNode {
  const { question, last, led } = state;
  const news = (): VNode | null => {
    if (refusal) return <p class="refused">{refusal}</p>;
    if (led?.revealed) return <p>Wait for your teacher to go on.</p>;
    if (led && question && sent !== undefined) {
      return (
        <p class="glimpse">
          <b>Sent.</b> Wait for the others. {sent && <Answer kind={question.kind} text={`“${sent}”`} />}
        </p>
      );
    }
    return last && !verdict ? <LastVerdict key={key} last={last} state={state} /> : null;
  };
  return <div role="status">{news()}</div>;
}
