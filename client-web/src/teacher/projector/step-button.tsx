import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/controls";
import { useLatest } from "../../ui/hooks";
import type { LedStage } from "./shown";

// A presenter's clicker sends one of the last two.
const stepKeys = [" ", "Enter", "ArrowRight", "PageDown"];

// A press that comes sooner was meant for what was on the screen before.
const settlingMs = 600;

function isStepKey({ key, target, repeat, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  const pressesButton = target instanceof HTMLButtonElement && (key === " " || key === "Enter");
  return stepKeys.includes(key) && ![pressesButton, repeat, altKey, ctrlKey, metaKey, shiftKey].includes(true);
}

/** Moves a led game on, by a click or a key. */
export function StepButton({ led, takeStep }: { led: LedStage; takeStep: (step: number) => void }): VNode {
  const { step, revealed, is_last } = led;
  const [settledStep, setSettledStep] = useState<number>();
  const isSettled = settledStep === step;
  const press = useLatest(() => isSettled && takeStep(step));
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettledStep(step), settlingMs);
    return () => clearTimeout(timer);
  }, [step]);
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (!isStepKey(event)) return;
      event.preventDefault();
      press.current();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [press]);
  return (
    <Button look="main" icon="enter" unavailable={!isSettled} onClick={() => press.current()}>
      {!revealed ? "Show the answer" : is_last ? "Finish" : "Next question"}
    </Button>
  );
}
