import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Answer, Prompt } from "../../games/verba/wording";
import type { Verba } from "../../protocol/types";
import { Button } from "../../ui/controls";
import { request } from "../api";
import type { Activity, LessonProps } from "./live-lesson";

type Led = NonNullable<Verba.Stage["led"]>;

const settlingMs = 1000;

export const isLed = ({ options }: Activity): boolean => options.led === true;

/**
 * The last pupil's answer reveals the question too. A press that was meant to do that would then skip the answer, so
 * the button rests for a moment. After the teacher's own press it need not.
 */
function useSettledStep(step?: number): [settled: number | undefined, settle: (step: number) => void] {
  const [settled, settle] = useState(step);
  useEffect(() => {
    const timer = setTimeout(() => settle(step), settlingMs);
    return () => clearTimeout(timer);
  }, [step]);
  return [settled, settle];
}

function Question({ led: { number, total, question, revealed } }: { led: Led }): VNode {
  const { kind, prompt, ask, note, again } = question;
  return (
    <>
      <p class="soft">
        Question {number} of {total}
        {again && ", again"}. {ask}
      </p>
      <p class="leading-prompt">
        <Prompt kind={kind} prompt={prompt} /> <small>{note}</small>
      </p>
      <p class="leading-answer">
        {revealed && (
          <>
            Answer: <Answer kind={kind} text={revealed.answers[0] ?? ""} />
          </>
        )}
      </p>
    </>
  );
}

function describeAnswers({ answered, players, revealed }: Led): string {
  return revealed ? `${revealed.right} right, ${revealed.wrong} wrong` : `${answered} of ${players} have answered`;
}

/** The question of a game that the teacher leads, and the one button that moves it on. */
export function Leading({ live, activity }: LessonProps & { activity: Activity }): VNode {
  // There is no stage during a pause.
  const led = (activity.stage as Verba.Stage | null)?.led;
  const [settled, settle] = useSettledStep(led?.step);
  const panel = useRef<HTMLElement>(null);
  // On a phone, the game was started from far down the page.
  useLayoutEffect(() => panel.current?.scrollIntoView({ block: "end" }), []);
  const stepOn = (): void => {
    if (!led) return;
    settle(led.step + 1);
    live.command(() => request("post", "/lessons/{code}/step", { path: live.path, body: { step: led.step } }));
  };
  const isResting = !led || (led.revealed !== null && (settled ?? -1) < led.step);
  return (
    <section ref={panel} class="leading" aria-label="The question">
      <div class="leading-step">
        <Button look="main" onClick={stepOn} unavailable={isResting}>
          {led?.revealed ? "Next" : "Reveal"}
        </Button>
        <b>{led && describeAnswers(led)}</b>
      </div>
      <div aria-live="polite">{led ? <Question led={led} /> : <p class="soft">The question is hidden.</p>}</div>
    </section>
  );
}
