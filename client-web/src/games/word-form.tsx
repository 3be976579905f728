import type { VNode } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { Button, Form, Input } from "../ui/controls";

interface Props {
  label: string;
  text: string;
  onText: (text: string) => void;
  onSubmit: () => void;
  autofocus: boolean;
  placeholder: string;
}

/** The field for a word. A letter typed while nothing else wants it lands here. */
export function WordForm({ label, text, onText, onSubmit, autofocus, placeholder }: Props): VNode {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const press = ({ key, ctrlKey, metaKey, altKey, defaultPrevented }: KeyboardEvent): void => {
      const isTaken = ctrlKey || metaKey || altKey || defaultPrevented || document.querySelector("dialog[open]");
      if (/^[a-z]$/i.test(key) && !isTaken) field.current?.focus();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
  return (
    <Form class="word-form" onSubmit={onSubmit}>
      <label class="spoken" for={id}>
        {label}
      </label>
      <Input
        id={id}
        class="word"
        inputRef={field}
        value={text}
        onText={onText}
        onKeyDown={({ key }) => key === "Escape" && onText("")}
        autofocus={autofocus}
        placeholder={placeholder}
        enterkeyhint="send"
        maxLength={200}
      />
      {text && (
        <Button look="bare" icon="close" onClick={() => onText("")}>
          Clear
        </Button>
      )}
      <Button look="main" icon="enter">
        Play
      </Button>
    </Form>
  );
}
