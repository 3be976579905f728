import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../app";
import type { Refusal } from "../protocol/refusal";
import { Button, Form, Problem, TextField } from "../ui/controls";
import { Dialog } from "../ui/dialog";

interface Props {
  /** What the field holds at first. */
  code?: string;
  refusal?: Refusal;
  onCode: (code: string) => void;
}

export function CardForm({ code: first = "", refusal, onCode }: Props): VNode {
  const [code, setCode] = useState(first);
  return (
    <Form onSubmit={() => onCode(code)}>
      <TextField
        label="The code on your card"
        about="It has twelve letters and digits."
        class="code"
        capitals="characters"
        enterkeyhint="go"
        value={code}
        onText={(text) => setCode(text.replace(/.*card=/, ""))}
        required
        autofocus
      />
      <Problem refusal={refusal} />
      <Button look="main">Sign in</Button>
    </Form>
  );
}

export function CardDialog({ close }: { close: () => void }): VNode {
  const app = useApp();
  return (
    <Dialog title="Sign in with your card" close={close}>
      <CardForm onCode={(code) => app.tryCard(code)} />
    </Dialog>
  );
}
