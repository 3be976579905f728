import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button, Form, Input } from "../../ui/controls";
import { useChange, useDraft } from "../../ui/hooks";
import { useKeys } from "./keys";
import type { Step } from "./step";
import { isAnsweredInLatin } from "./wording";

const longestAnswer = 200;
const keyCodeOfInputMethod = 229;

const placeholders = {
  meaning: "One meaning is enough",
  latin: "No macrons needed",
  parse: "In full, or in short",
  form: "No macrons needed",
};

/** Whether Enter only ends the composing of a word, as in Chinese. Safari says so by nothing but the key's code. */
// eslint-disable-next-line @typescript-eslint/no-deprecated
const endsComposing = ({ isComposing, keyCode }: KeyboardEvent): boolean =>
  isComposing || keyCode === keyCodeOfInputMethod;

/** The field is never removed, disabled or left, since any of those would take a phone's keyboard away. */
export function Typing({ step, round }: { step: Step; round: string }): VNode {
  const { question, led } = step.state;
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useDraft(`${round} ${question?.id ?? ""}`);
  useChange(step.key, () => setText(""));
  useChange(led?.given, (given) => typeof given === "string" && setText(""));
  useKeys(({ key }) => /^\p{L}$/u.test(key) && field.current?.focus());

  const press = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.repeat || endsComposing(event))) event.preventDefault();
    if (event.key === "Escape" && !event.isComposing) setText("");
    // Within an answer it is a question mark, and no call for the rules.
    if (event.key === "?" && text) event.stopPropagation();
  };
  const submit = (): void => {
    field.current?.focus();
    if (step.goOn) step.goOn();
    else if (text.trim()) step.answer({ text });
  };
  const pass = (): void => {
    field.current?.focus();
    step.answer({ text: "" });
  };
  const keepFocus = (event: Event): void => void (event.target !== field.current && event.preventDefault());

  const asking = step.canAnswer && question ? question.kind : undefined;
  return (
    <div class="verba-typing" onMouseDown={keepFocus}>
      <Form class="verba-form" onSubmit={submit}>
        <label class="spoken" for="verba-answer">
          Your answer
        </label>
        <Input
          id="verba-answer"
          class="word"
          inputRef={field}
          value={text}
          onText={setText}
          onKeyDown={press}
          dir="auto"
          lang={asking && isAnsweredInLatin(asking) ? "la" : undefined}
          placeholder={step.goOn ? "Enter goes on" : asking && placeholders[asking]}
          enterkeyhint="send"
          maxLength={longestAnswer}
          autofocus
        />
        <Button look="main" unavailable={step.goOn ? !step.isSettled : !step.canAnswer}>
          {step.goOn ? "Go on" : "Answer"}
        </Button>
      </Form>
      {!step.verdict && (
        <Button look="quiet" unavailable={!step.canAnswer || !step.isSettled} onClick={pass}>
          I don’t know
        </Button>
      )}
    </div>
  );
}
