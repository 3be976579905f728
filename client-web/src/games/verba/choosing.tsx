import type { VNode } from "preact";
import { Button } from "../../ui/controls";
import { classes } from "../../ui/format";
import { Icon } from "../../ui/icon";
import { useKeys } from "./keys";
import type { Step } from "./step";
import { Answer } from "./wording";

function Choices({ step }: { step: Step }): VNode | null {
  const { question } = step.state;
  const isOpen = step.canAnswer && step.isSettled;
  const choose = (choice: number): void => {
    if (isOpen && question?.choices?.[choice] !== undefined) step.answer({ choice });
  };
  // A French keyboard has its digits under Shift, so the key's place counts too.
  useKeys(({ key, code }) => choose(Number(/^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1]) - 1));
  if (!question?.choices) return null;
  return (
    <div class={classes("verba-choices", step.sent !== undefined && "made")} role="group" aria-label="Choices">
      {question.choices.map((text, choice) => (
        <button
          key={`${step.key} ${choice}`}
          type="button"
          class={classes(text === step.sent && "sent")}
          aria-disabled={!isOpen}
          aria-keyshortcuts={String(choice + 1)}
          onClick={() => choose(choice)}
        >
          <b aria-hidden="true">{text === step.sent ? <Icon name="enter" /> : choice + 1}</b>
          <Answer kind={question.kind} text={text} />
        </button>
      ))}
    </div>
  );
}

function GoOn({ goOn, isSettled }: { goOn: () => void; isSettled: boolean }): VNode {
  useKeys((event) => {
    if (!["Enter", " "].includes(event.key) || (event.target as Element).closest("button")) return;
    event.preventDefault();
    goOn();
  });
  return (
    <Button look="main" icon="enter" unavailable={!isSettled} onClick={goOn}>
      Go on
    </Button>
  );
}

/** What lies below the card in a game of choices. */
export function Choosing({ step }: { step: Step }): VNode | null {
  if (step.goOn) return <GoOn goOn={step.goOn} isSettled={step.isSettled} />;
  return step.verdict ? null : <Choices step={step} />;
}
