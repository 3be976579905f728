import { useEffect, useRef, useState } from "preact/hooks";
import type { Verba } from "../../protocol/types";
import type { Move } from "../../session/outbox";
import type { Seen } from "../game";

const doubleTapMs = 350;

export type Given = { choice: number } | { text: string };

/** What a player has before them: a question, or the verdict on one. */
export interface Step {
  /** It changes whenever the next thing comes, even if that is the same question again. */
  key: string;
  state: Verba.State;
  /** A verdict that takes the question's place: a wrong one, or any in a led game. */
  verdict?: Verba.Verdict;
  /** The answer that is on its way, or that is held until the teacher reveals. */
  sent?: string;
  refusal?: string;
  /** False for a moment after the step has come, so that the second half of a double tap does nothing. */
  isSettled: boolean;
  canAnswer: boolean;
  answer: (given: Given) => void;
  /** It is there while a verdict waits for the player. */
  goOn?: () => void;
}

function useSettling(key: string): boolean {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(key), doubleTapMs);
    return () => clearTimeout(timer);
  }, [key]);
  return settled === key;
}

const answerIn = ({ action }: Move): Extract<Verba.Action, { type: "answer" }> | undefined =>
  action.type === "answer" ? action : undefined;

export function useStep({ player: { outbox }, view }: Seen<Verba.Types>): Step {
  const pending = outbox.moves.map(answerIn).find(Boolean);
  // The next question comes just before the verdict on this one, and must not flash past.
  const shown = useRef(view.state);
  if (!pending) shown.current = view.state;
  const state = shown.current;
  const { question, led } = state;

  const answers = outbox.answers.filter(({ move }) => answerIn(move));
  const judged = answers.filter(({ reply }) => reply).at(-1);
  const [passed, setPassed] = useState<string>();
  const mistake = judged?.reply?.result === "wrong" && judged.move.key !== passed ? judged : undefined;
  const revealed = led?.revealed && state.last ? state.last : undefined;

  const key = (led ? [led.number, led.revealed] : [judged?.move.key, Boolean(mistake)]).join();
  const isSettled = useSettling(key);
  const sent = pending ? (pending.text ?? question?.choices?.[pending.choice ?? -1]) : (led?.given ?? undefined);
  const canAnswer = question !== null && !view.paused && !pending && sent === undefined && !mistake && !led?.revealed;
  const latest = answers.at(-1);
  const isAboutThis = canAnswer && latest && answerIn(latest.move)?.question === question.id;

  return {
    key,
    state,
    verdict: (mistake?.reply as Verba.Verdict | undefined) ?? revealed,
    sent,
    refusal: isAboutThis ? latest.refusal?.message : undefined,
    isSettled,
    canAnswer,
    answer(given) {
      // Two presses can come before the page is drawn again.
      if (canAnswer && !outbox.moves.some(answerIn)) outbox.add({ type: "answer", question: question.id, ...given });
    },
    goOn: mistake && !view.paused ? () => isSettled && setPassed(mistake.move.key) : undefined,
  };
}
