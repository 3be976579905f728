import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Form, Problem, TextField } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { useTask } from "../ui/hooks";
import { useShell } from "../ui/shell";
import { request } from "./api";

interface Named {
  id: string;
  name: string;
}

interface Props {
  classId: string;
  /** The pupil whose name the device has used. */
  pupil: Named;
  device: string;
  /** Those whom it may really have been, the likeliest first. */
  others: Named[];
  /** Sends the change, and shows its outcome on the page. */
  change: (send: () => Promise<unknown>) => Promise<unknown>;
  close: () => void;
  onSettled?: () => void;
}

/** Gives what a device has done under a pupil's name to the right pupil, or drops it. */
export function SomebodyElse({ classId, pupil, device, others, change, close, onSettled }: Props): VNode {
  const shell = useShell();
  const [newName, setNewName] = useState("");
  const task = useTask();
  const path = { class: classId, pupil: pupil.id, device };
  const settle = (send: () => Promise<unknown>, outcome: string): void =>
    task.run(async () => {
      await change(send);
      shell.notify(outcome);
      close();
      onSettled?.();
    });
  const move = (body: { to: string } | { name: string }, name: string): void =>
    settle(
      () => request("post", "/classes/{class}/pupils/{pupil}/devices/{device}/move", { path, body }),
      `That device and its work belong to ${name}.`,
    );
  const drop = (): void =>
    settle(
      () => request("delete", "/classes/{class}/pupils/{pupil}/devices/{device}", { path }),
      `That device’s work is out of ${pupil.name}’s report.`,
    );
  return (
    <Dialog title={`Who joined as ${pupil.name}?`} close={close} isWide>
      <div class="stack">
        <p>
          The pupil you pick gets the results and mistakes from this device, in every lesson. What{" "}
          <bdi>{pupil.name}</bdi> did on other devices stays.
        </p>
        <div class="actions">
          {others.map(({ id, name }) => (
            <Button key={id} onClick={() => move({ to: id }, name)}>
              {name}
            </Button>
          ))}
        </div>
        <Form class="with-button" onSubmit={() => move({ name: newName }, newName.trim())}>
          <TextField label="Somebody new to the class" value={newName} onText={setNewName} capitals="words" required />
          <Button>Add</Button>
        </Form>
        <div class="dialog-foot">
          <Problem refusal={task.refusal} />
          <div class="offer">
            <p class="soft">Or erase what it did in every lesson, for good, and send it out.</p>
            <Button look="danger" onClick={drop}>
              Drop its work
            </Button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
