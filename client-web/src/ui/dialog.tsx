import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Form, Problem, TextField } from "./controls";
import { classes } from "./format";
import { useTask } from "./hooks";
import type { DialogMaker } from "./shell";

interface Props {
  title: string;
  close: () => void;
  children: ComponentChildren;
  isWide?: boolean;
  /** The id of the game whose colour it takes. */
  game?: string;
}

export function Dialog({ title, close, children, isWide, game }: Props): VNode {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it before it is removed gives the focus back to where it was.
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} class={classes(isWide && "wide")} data-game={game} aria-labelledby={id} onClose={close}>
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button look="bare" icon="close" onClick={close}>
          Close
        </Button>
      </div>
      {children}
    </dialog>
  );
}

/** Asks before something that cannot be undone. Enter alone does not do it. */
export function confirmation(action: string, consequence: string, act: () => void): DialogMaker {
  return (close) => (
    <Dialog title={`${action}?`} close={close}>
      <div class="stack">
        <p>{consequence}</p>
        <div class="actions end">
          <Button onClick={close} autofocus>
            Cancel
          </Button>
          <Button
            look="danger"
            onClick={() => {
              close();
              act();
            }}
          >
            {action}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

interface NameProps {
  title: string;
  about: string;
  action: string;
  /** What the field holds at first. */
  name?: string;
  close: () => void;
  onName: (name: string) => Promise<void>;
}

export function NameDialog({ title, about, action, name: first = "", close, onName }: NameProps): VNode {
  const [name, setName] = useState(first);
  const task = useTask();
  return (
    <Dialog title={title} close={close}>
      <Form onSubmit={() => task.run(() => onName(name).then(close))}>
        <TextField label="Name" about={about} value={name} onText={setName} capitals="words" required autofocus />
        <Problem refusal={task.refusal} />
        <div class="actions end">
          <Button look="main" unavailable={task.isBusy}>
            {action}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
