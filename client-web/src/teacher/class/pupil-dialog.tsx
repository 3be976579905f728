import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { Button, Form, Problem, TextField } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { listOf, plural } from "../../ui/format";
import { useTask } from "../../ui/hooks";
import { saveFile } from "../../ui/save-file";
import { useShell } from "../../ui/shell";
import { changePupil, request } from "../api";
import { PupilCard } from "../cards/pupil-card";
import { PaceFields } from "../pace";
import { Devices } from "./devices";
import { EraseDialog } from "./erase-dialog";
import { fileName, type PupilProps } from "./managed-class";
import { Merge } from "./merge";

/** Each control acts at once, so that closing the dialog undoes nothing. */
function Details({ schoolClass, pupil, close }: PupilProps & { close: () => void }): VNode {
  const [name, setName] = useState(pupil.name);
  const task = useTask();
  const change = (part: Http.PupilChange): Promise<unknown> =>
    schoolClass.change(() => changePupil(schoolClass.id, pupil.id, part));
  return (
    <Form onSubmit={() => task.run(() => change({ name }).then(close))}>
      <div class="with-button">
        <TextField label="Name" value={name} onText={setName} capitals="words" required />
        <Button unavailable={task.isBusy}>Rename</Button>
      </div>
      <Problem refusal={task.refusal} />
      {pupil.nicknames.length > 0 && (
        <div class="offer">
          <p>Whoever joins as {listOf(pupil.nicknames.map((each) => `“${each}”`))} is taken for this pupil.</p>
          <Button look="quiet" onClick={() => task.run(() => change({ forget_nicknames: true }))}>
            Forget {plural(pupil.nicknames.length, "that name", "those names")}
          </Button>
        </div>
      )}
      <PaceFields value={pupil} onChange={(pace) => task.run(() => change(pace))} />
    </Form>
  );
}

function PupilData({ schoolClass, pupil: { id, name } }: PupilProps): VNode {
  const shell = useShell();
  const task = useTask();
  const path = { ...schoolClass.path, pupil: id };
  const save = async (): Promise<void> => {
    const file = await request("get", "/classes/{class}/pupils/{pupil}/export", { path, parseAs: "blob" });
    saveFile(fileName([schoolClass.name, name], "json"), file);
  };
  const erase = async (): Promise<void> => {
    await schoolClass.change(() => request("delete", "/classes/{class}/pupils/{pupil}", { path }));
    shell.notify(`${name} is erased.`);
  };
  const ask = (): void =>
    shell.open((close) => (
      <EraseDialog
        action="Erase the pupil"
        consequence={`The name, results, top-ten scores, mistakes and hints of ${name} are erased, and no longer count in the class’s reports.`}
        saveExport={save}
        erase={erase}
        close={close}
      />
    ));
  return (
    <div class="stack">
      <div class="actions">
        <Button onClick={() => task.run(save)}>Export their data</Button>
        <Button onClick={ask}>Erase the pupil</Button>
      </div>
      <small>The export is a file with all that is stored about this pupil, should a parent ask.</small>
      <Problem refusal={task.refusal} />
    </div>
  );
}

export function PupilDialog({ close, ...props }: PupilProps & { close: () => void }): VNode {
  return (
    <Dialog title={props.pupil.name} close={close}>
      <div class="sections">
        <Details {...props} close={close} />
        {!props.schoolClass.archived && <PupilCard {...props} />}
        {props.pupil.devices.length > 0 && <Devices {...props} />}
        {props.schoolClass.pupils.length > 1 && <Merge {...props} />}
        <PupilData {...props} />
      </div>
    </Dialog>
  );
}
