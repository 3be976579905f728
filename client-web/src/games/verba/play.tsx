import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Verba } from "../../protocol/types";
import { isPlaying, ownResult, roundOf } from "../../protocol/view";
import { classes, number } from "../../ui/format";
import { FinishedEarly } from "../finished-early";
import type { Seen } from "../game";
import { Figure, Paused } from "../play-bar";
import { QuestionCard, VerdictCard } from "./cards";
import { Choosing } from "./choosing";
import { describeResult, Learnt } from "./ending";
import { useFitting } from "./fitting";
import { isHot, Mosaic, News, settledIn, Streak } from "./progress";
import { Race } from "./race";
import { useStep } from "./step";
import { Typing } from "./typing";

function Table(seen: Seen<Verba.Types>): VNode {
  const { view } = seen;
  const step = useStep(seen);
  const { key, state, verdict } = step;
  const isTyped = view.options.answering === "type";
  const table = useRef<HTMLDivElement>(null);
  const card = useRef<HTMLDivElement>(null);
  useFitting(table, [key, step.refusal, step.sent, view.paused].join());
  // A screen reader then reads the card, and no button is left under a key that is pressed twice.
  useLayoutEffect(() => {
    if (!isTyped && !view.paused) card.current?.focus({ preventScroll: true });
  }, [key, isTyped, view.paused]);

  const face = (): VNode | null => {
    if (view.paused) return <Paused view={view} />;
    if (verdict) return <VerdictCard key={key} verdict={verdict} />;
    return state.question && <QuestionCard key={key} question={state.question} />;
  };
  return (
    <div ref={table} class={classes("verba-table", isTyped && "typed", verdict && "judged", isHot(state) && "hot")}>
      <Mosaic state={state} />
      <div class="verba-news">
        <News step={step} />
        <Streak state={state} />
      </div>
      <div ref={card} class="verba-face" tabIndex={-1} aria-live={isTyped ? "polite" : undefined}>
        {face()}
      </div>
      {isTyped ? <Typing step={step} round={roundOf(view)} /> : !view.paused && <Choosing step={step} />}
    </div>
  );
}

export function Figures({ view }: Seen<Verba.Types>): VNode | null {
  const { state } = view;
  if (view.you === null) return null;
  return (
    <>
      <Figure label="Score">{number(state.score)}</Figure>
      <Figure
        label={state.led ? "Question" : "Done"}
      >{`${state.led?.number ?? settledIn(state)}/${state.total}`}</Figure>
    </>
  );
}

export function Play(seen: Seen<Verba.Types>): VNode {
  const { view } = seen;
  const { adjustments } = view.state;
  if (isPlaying(view)) {
    return (
      <div class="verba">
        <Table {...seen} />
        <div class="stack">
          <Race view={view} />
          {adjustments.length > 0 && <p class="soft">{adjustments.join(" ")}</p>}
        </div>
      </div>
    );
  }
  const result = ownResult(view);
  return (
    <>
      {view.paused && <Paused view={view} />}
      {result ? (
        <div class="results">
          <div class="stack">
            <FinishedEarly view={view} result={result} summary={describeResult(view, result)} />
            <Race view={view} />
          </div>
          <section class="card stack">
            <h2>Your words</h2>
            <Learnt state={view.state} />
          </section>
        </div>
      ) : (
        <Race view={view} />
      )}
    </>
  );
}
