import type { VNode } from "preact";
import type { Message, Verba, ViewOf } from "../../protocol/types";
import { Await } from "../../ui/controls";
import { count, listOf } from "../../ui/format";
import type { Tab } from "../../ui/tabs";
import type { Seen } from "../game";
import { useReview } from "../review";
import { Answer, Asked } from "./wording";

type Item = NonNullable<Verba.State["learnt"]>[number];

const mostHardest = 10;
const streakWorthTelling = 3;

const outcomes: [Item["outcome"], string][] = [
  ["known", "Known at once"],
  ["learnt", "Learnt in this game"],
  ["to_learn", "Still to learn"],
];

const itemsWith = ({ learnt = [] }: Verba.State, wanted: Item["outcome"]): Item[] =>
  learnt.filter(({ outcome }) => outcome === wanted);

/** What went right comes first, and a score of nothing or less is not rubbed in. */
export function describeResult({ state }: ViewOf<Verba.Types>, { outcome }: Message.Result): string {
  const { right, total, score, best_streak } = state;
  const learnt = itemsWith(state, "learnt").length;
  const gains = [
    right > 0 && `knew ${right === total && total > 1 ? `all ${total}` : `${right} of ${total}`} at once`,
    learnt > 0 && `learnt ${learnt}${right > 0 ? " more" : ""}`,
  ].filter((gain) => gain !== false);
  const sentences = [
    gains.length > 0 && `You ${listOf(gains)}.`,
    gains.length === 0 && itemsWith(state, "to_learn").length > 0 && "You have met some new words.",
    score > 0 && `You scored ${count(score, "point", "points")}.`,
    best_streak >= streakWorthTelling && `Your best streak was ${best_streak}.`,
    outcome === "gave_up" && "You stopped early.",
  ];
  return sentences.filter(Boolean).join(" ") || "The game ended before your first answer.";
}

function Pair(item: Pick<Item, "kind" | "prompt" | "reading" | "answer">): VNode {
  return (
    <>
      <span>
        <Asked {...item} />
      </span>{" "}
      <b>
        <Answer kind={item.kind} text={item.answer} />
      </b>
    </>
  );
}

function Word({ item }: { item: Item }): VNode {
  return (
    <li>
      <Pair {...item} /> {item.outcome !== "known" && <small lang="la">{item.entry}</small>}{" "}
      {item.outcome === "to_learn" && item.given && (
        <small>
          You said <Answer kind={item.kind} text={item.given} />
        </small>
      )}
    </li>
  );
}

export function Learnt({ state }: { state: Verba.State }): VNode {
  if (!state.learnt?.length) return <p class="empty">The words that you answer appear here.</p>;
  return (
    <>
      {outcomes.map(([outcome, title]) => {
        const items = itemsWith(state, outcome);
        if (items.length === 0) return null;
        return (
          <section key={outcome} class="verba-words" data-outcome={outcome}>
            <h3>
              <b>{items.length}</b> {title}
            </h3>
            <ul aria-label={title}>
              {items.map((item, at) => (
                <Word key={at} item={item} />
              ))}
            </ul>
          </section>
        );
      })}
    </>
  );
}

function Hardest({ player }: Seen<Verba.Types>): VNode {
  return (
    <Await loaded={useReview<Verba.Review>(player)}>
      {({ questions }) => {
        const missed = questions.filter(({ wrong }) => wrong > 0).sort((one, other) => other.wrong - one.wrong);
        if (missed.length === 0) return <p class="empty">Nobody missed anything.</p>;
        return (
          <div class="verba-words">
            <ul aria-label="The hardest questions">
              {missed.slice(0, mostHardest).map((question, at) => (
                <li key={at}>
                  <Pair {...question} />{" "}
                  <small>{`${question.right} of ${question.right + question.wrong} knew it`}</small>
                </li>
              ))}
            </ul>
          </div>
        );
      }}
    </Await>
  );
}

export function pages(seen: Seen<Verba.Types>): Tab[] {
  const { you, seats, state } = seen.view;
  const own: Tab = ["Your words", () => <Learnt state={state} />];
  const hardest: Tab = ["Hardest", () => <Hardest {...seen} />];
  if (you === null) return [hardest];
  return seats.length > 1 ? [own, hardest] : [own];
}
