import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { Check, Select } from "../../ui/choices";
import { Button, Form, Problem, TextField } from "../../ui/controls";
import { confirmation, Dialog } from "../../ui/dialog";
import { listOf } from "../../ui/format";
import { useTask } from "../../ui/hooks";
import { useShell } from "../../ui/shell";
import { download } from "../api";
import { PaceFields } from "../pace";
import { byName, type ClassProps, fileName } from "./managed-class";

interface Props extends ClassProps {
  pupil: Http.Pupil;
  close: () => void;
}

function Details({ schoolClass, pupil, close }: Props): VNode {
  // Only what was changed is sent, so that a name that is left alone is not judged again.
  const [change, setChange] = useState<Http.PupilChange>({});
  const edited = { ...pupil, ...change };
  const edit = (part: Http.PupilChange): void => setChange({ ...change, ...part });
  const task = useTask();
  return (
    <Form onSubmit={() => task.run(() => schoolClass.change("PATCH", `/pupils/${pupil.id}`, change).then(close))}>
      <TextField label="Name" value={edited.name} onText={(name) => edit({ name })} capitals="words" required />
      {pupil.nicknames.length > 0 && (
        <Check
          label={`Forget ${listOf(pupil.nicknames.map((name) => `“${name}”`))}`}
          about="Whoever joins under such a name is taken for this pupil."
          value={change.forget_nicknames ?? false}
          onChange={(forget_nicknames) => edit({ forget_nicknames })}
        />
      )}
      <PaceFields value={edited} onChange={edit} />
      <Problem refusal={task.refusal} />
      <div class="actions end">
        <Button look="main" unavailable={task.isBusy}>
          Save
        </Button>
      </div>
    </Form>
  );
}

function Merge({ schoolClass, pupil, close }: Props): VNode {
  const shell = useShell();
  const [into, setInto] = useState<Http.Pupil>();
  const task = useTask();
  const others = byName(schoolClass.pupils).filter(({ id }) => id !== pupil.id);
  const merge = async ({ id, name }: Http.Pupil): Promise<void> => {
    await schoolClass.change("POST", `/pupils/${pupil.id}/merge`, { into: id });
    shell.notify(`The results of ${pupil.name} now belong to ${name}.`);
    close();
  };
  const ask = (): void => {
    if (!into) return;
    const consequence = `All results, mistakes and extra time of ${pupil.name} go to ${into.name}, and the name ${pupil.name} leaves the class. This cannot be undone.`;
    shell.open(confirmation("Merge the two", consequence, () => task.run(() => merge(into))));
  };
  return (
    <div class="stack">
      <div class="with-button">
        <Select<Http.Pupil | undefined>
          label="The same person as"
          about="For a pupil who is here twice, such as after misspelling their name."
          choices={[[undefined, "Choose a pupil"], ...others.map((other) => [other, other.name] as const)]}
          value={into}
          onChange={setInto}
        />
        <Button onClick={ask} unavailable={!into || task.isBusy}>
          Merge
        </Button>
      </div>
      <Problem refusal={task.refusal} />
    </div>
  );
}

function PupilData({ schoolClass, pupil: { id, name }, close }: Props): VNode {
  const shell = useShell();
  const task = useTask();
  const save = (): Promise<void> =>
    download(`${schoolClass.path}/pupils/${id}/export`, fileName([schoolClass.name, name], "json"));
  const erase = async (): Promise<void> => {
    await schoolClass.change("DELETE", `/pupils/${id}`);
    shell.notify(`${name} is erased.`);
    close();
  };
  const ask = confirmation(
    "Erase the pupil",
    `The name, results, top-ten scores, mistakes and hints of ${name} are erased, and no longer count in the class’s reports. This cannot be undone.`,
    () => task.run(erase),
  );
  return (
    <div class="stack">
      <div class="actions">
        <Button onClick={() => task.run(save)}>Export their data</Button>
        <Button onClick={() => shell.open(ask)}>Erase the pupil</Button>
      </div>
      <small>The export is a file with all that is stored about this pupil, should a parent ask.</small>
      <Problem refusal={task.refusal} />
    </div>
  );
}

export function PupilDialog(props: Props): VNode {
  return (
    <Dialog title={props.pupil.name} close={props.close}>
      <div class="sections">
        <Details {...props} />
        {props.schoolClass.pupils.length > 1 && <Merge {...props} />}
        <PupilData {...props} />
      </div>
    </Dialog>
  );
}
