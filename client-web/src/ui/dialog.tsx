import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Form, FormEnd, TextField } from "./controls";
import { classes } from "./format";
import { useTask } from "./hooks";
import { type DialogMaker, useShell } from "./shell";

interface Props {
  title: string;
  close: () => void;
  children: ComponentChildren;
  isWide?: boolean;
  /** The id of the game whose colour it takes. */
  game?: string;
  /** What closing would lose. While it is set, closing asks first, and so does leaving the page. */
  unsaved?: string | false;
}

function useAskingBeforeUnload(isWanted: boolean): void {
  useLayoutEffect(() => {
    if (!isWanted) return;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [isWanted]);
}

export function Dialog({ title, close, children, isWide, game, unsaved }: Props): VNode {
  const shell = useShell();
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it before it is removed gives the focus back to where it was.
    return () => dialog?.close();
  }, []);
  useAskingBeforeUnload(Boolean(unsaved));
  const leave = (): void => (unsaved ? shell.open(confirmation("Discard the changes", unsaved, close)) : close());
  // Left to itself, Chrome lets one Esc close both a dialog and the question that it has asked.
  const press = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    leave();
  };
  // A phone's Back gesture cannot be refused, so the dialog is opened again.
  const closed = (): void => {
    if (!ref.current) return;
    if (unsaved) ref.current.showModal();
    leave();
  };
  return (
    <dialog
      ref={ref}
      class={classes(isWide && "wide")}
      data-game={game}
      aria-labelledby={id}
      onKeyDown={press}
      onClose={closed}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button look="bare" icon="close" onClick={leave}>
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
        <FormEnd refusal={task.refusal}>
          <Button look="main" unavailable={task.isBusy}>
            {action}
          </Button>
        </FormEnd>
      </Form>
    </Dialog>
  );
}
