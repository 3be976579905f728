import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { Button, Form, FormEnd, TextField } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useTask } from "../../ui/hooks";
import { dueAt, DueField, instantOf } from "./due-field";

interface Props {
  assignment: Http.Assignment;
  save: (change: Http.AssignmentChange) => Promise<void>;
  close: () => void;
}

export function ChangeDialog({ assignment, save, close }: Props): VNode {
  const [title, setTitle] = useState(assignment.title);
  const [firstDue] = useState(() => dueAt(new Date(assignment.due)));
  const [due, setDue] = useState(firstDue);
  const task = useTask();
  // The fields have no seconds, so a date that is left alone is not sent.
  const submit = (): Promise<void> => save({ title, due: due === firstDue ? undefined : instantOf(due) }).then(close);
  return (
    <Dialog title="Change the homework" close={close} game={assignment.game}>
      <Form onSubmit={() => task.run(submit)}>
        <TextField label="Title" dir="auto" value={title} onText={setTitle} required />
        <DueField due={due} onChange={setDue} />
        <p class="soft">Marks follow the date, so late work can come to be on time.</p>
        <FormEnd refusal={task.refusal}>
          <Button look="main" unavailable={task.isBusy}>
            Save
          </Button>
        </FormEnd>
      </Form>
    </Dialog>
  );
}
