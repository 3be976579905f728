import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Form, FormEnd, TextField } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useTask } from "../../ui/hooks";
import { useShell } from "../../ui/shell";
import { changeClass, request } from "../api";
import type { ClassProps, ManagedClass } from "./managed-class";
import { Section } from "./section";

/** "Latin 7b" becomes "Latin 8b", and "Latin 2026/27" becomes "Latin 2027/28". */
const nameForNextYear = (name: string): string =>
  name.replace(/\d+(?:[/–-]\d\d+)?/, (years) =>
    years.replace(/\d+/g, (digits) => String(Number(digits) + 1).padStart(digits.length, "0")),
  );

interface Step {
  action: string;
  consequences: string[];
  /** If the step names the class, the label of that field and what it holds at first. */
  naming?: [label: string, name: string];
  /** Gives what the teacher is then told. */
  take: (name: string) => Promise<string>;
}

const movingUp = ({ name, path, change }: ManagedClass): Step => ({
  action: "Move the class up",
  consequences: [
    "The pupils keep their cards, their reports and all that they have learnt, and the syllabus stays.",
    "This year’s homework closes, and nobody can hand it in any more. Its marks stay in the gradebook, under this year’s name.",
    "A class cannot be moved back.",
  ],
  naming: ["Name in the new year", nameForNextYear(name)],
  take: async (next) => {
    const moved = await change(() => request("post", "/classes/{class}/move-up", { path, body: { name: next } }));
    return `${moved.name} has begun its new year.`;
  },
});

const archiving = ({ id, name, lesson, change }: ManagedClass): Step => ({
  action: "Archive the class",
  consequences: [
    `${lesson ? "Its open lesson ends. " : ""}Its pupils are signed out, and their cards and homework stop working.`,
    "It is folded away on your desk, and another class can take its name.",
    "Nothing is erased. You can still read and export all of it, and restore it at any time.",
  ],
  take: () => change(() => changeClass(id, { archived: true })).then(() => `${name} is archived.`),
});

const restoring = ({ id, name: before, change }: ManagedClass): Step => ({
  action: "Restore the class",
  consequences: ["It returns to your desk, and can have lessons again. Its pupils’ cards and homework work as before."],
  naming: ["Name of the class", before],
  take: (name) => change(() => changeClass(id, { archived: false, name })).then(() => `${name} is restored.`),
});

function StepDialog({ step: { action, consequences, naming, take }, close }: { step: Step; close: () => void }): VNode {
  const shell = useShell();
  const [name, setName] = useState(naming?.[1] ?? "");
  const task = useTask();
  const confirm = async (): Promise<void> => {
    const outcome = await take(name);
    close();
    shell.notify(outcome);
  };
  return (
    <Dialog title={`${action}?`} close={close}>
      <Form onSubmit={() => task.run(confirm)}>
        {consequences.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
        {naming && <TextField label={naming[0]} value={name} onText={setName} capitals="words" required />}
        <FormEnd refusal={task.refusal}>
          <Button onClick={close} autofocus>
            Cancel
          </Button>
          <Button look="main" unavailable={task.isBusy}>
            {action}
          </Button>
        </FormEnd>
      </Form>
    </Dialog>
  );
}

export function SchoolYear({ schoolClass }: ClassProps): VNode {
  const shell = useShell();
  const buttonFor = (step: Step): VNode => (
    <Button onClick={() => shell.open((close) => <StepDialog step={step} close={close} />)}>{step.action}</Button>
  );
  const { archived } = schoolClass;
  return (
    <Section title="The school year">
      <p>
        {archived
          ? "This class is archived. You can read, export and erase it, but it has no lessons, and its cards and homework do not work."
          : "If you teach these pupils again next year, move the class up. If not, archive it."}
      </p>
      <div class="actions">
        {!archived && buttonFor(movingUp(schoolClass))}
        {/* One button does both, so that it keeps the focus. */}
        {buttonFor(archived ? restoring(schoolClass) : archiving(schoolClass))}
      </div>
    </Section>
  );
}
