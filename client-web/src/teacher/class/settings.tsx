import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { Check } from "../../ui/choices";
import { Button, Form, Problem, TextField } from "../../ui/controls";
import { count } from "../../ui/format";
import { useChange, useTask } from "../../ui/hooks";
import { saveFile } from "../../ui/save-file";
import { useShell } from "../../ui/shell";
import { changeClass, request } from "../api";
import { deskLink, goOnTo } from "../routes";
import { EraseDialog } from "./erase-dialog";
import { type ClassProps, fileName } from "./managed-class";
import { keepRosterDraft } from "./roster-draft";
import { SchoolYear } from "./school-year";
import { Section } from "./section";
import { dropDraft } from "../lists/draft";

type Setting = Exclude<keyof Http.ClassChange, "name" | "syllabus" | "case_order" | "archived">;

const switches: [setting: Setting, label: string, about: string][] = [
  [
    "roster_only",
    "Only pupils on my list can join",
    "Anybody else has to wait until you let them in. When this is off, a new name becomes a new pupil.",
  ],
  [
    "handed_out_names",
    "Hand out names",
    "The class and the projector see a made-up name for each pupil. Pupils still type their own, which only you see. Turning it off takes the class out of the public top tens.",
  ],
  [
    "public_scores",
    "Show our scores in the public top tens",
    "Anybody who opens Ludus on this server sees the names and scores, past ones too. Turning it off takes them out again.",
  ],
  [
    "listed",
    "Show our lessons among the open rooms",
    "Anybody who opens Ludus on this server sees the lesson and its code, so pupils need not type it.",
  ],
];

function Switch({ schoolClass, row: [setting, label, about] }: ClassProps & { row: (typeof switches)[number] }): VNode {
  const shell = useShell();
  const [wanted, setWanted] = useState<boolean>();
  const set = (isOn: boolean): void => {
    setWanted(isOn);
    schoolClass
      .change(() => changeClass(schoolClass.id, { [setting]: isOn }))
      .then(
        () => shell.notify("Saved."),
        (error: unknown) => shell.report(error),
      )
      .finally(() => setWanted(undefined));
  };
  return <Check label={label} about={about} value={wanted ?? schoolClass[setting]} onChange={set} />;
}

function Rename({ schoolClass }: ClassProps): VNode {
  const shell = useShell();
  const [name, setName] = useState(schoolClass.name);
  useChange(schoolClass.name, setName);
  const task = useTask();
  const rename = async (): Promise<void> => {
    await schoolClass.change(() => changeClass(schoolClass.id, { name }));
    shell.notify("Saved.");
  };
  return (
    <Form onSubmit={() => task.run(rename)}>
      <div class="with-button">
        <TextField label="Name of the class" about="Pupils see it too." value={name} onText={setName} required />
        <Button unavailable={task.isBusy}>Rename</Button>
      </div>
      <Problem refusal={task.refusal} />
    </Form>
  );
}

function ClassData({ schoolClass: { id, name, path, pupils, lesson } }: ClassProps): VNode {
  const shell = useShell();
  const task = useTask();
  const save = async (): Promise<void> =>
    saveFile(fileName([name], "json"), await request("get", "/classes/{class}/export", { path, parseAs: "blob" }));
  const erase = async (): Promise<void> => {
    await request("delete", "/classes/{class}", { path });
    dropDraft(id);
    keepRosterDraft(id, "");
    shell.notify(`${name} is erased.`);
    goOnTo(deskLink);
  };
  const ask = (): void =>
    shell.open((close) => (
      <EraseDialog
        action="Erase the class"
        consequence={`${lesson ? "Its open lesson ends. " : ""}${name} is erased with its ${count(pupils.length, "pupil", "pupils")}, their results and mistakes, and its homework, reports, top tens, word lists and levels.`}
        nameToType={name}
        saveExport={save}
        erase={erase}
        close={close}
      />
    ));
  return (
    <Section title="The class’s data">
      <p>
        Export saves one file with all that is stored about the class, for your records. For tables that open in a
        spreadsheet, use “Download” under Reports.
      </p>
      <div class="actions">
        <Button onClick={() => task.run(save)}>Export the class</Button>
      </div>
      <p>When you no longer need its records, erase the class. Its pupils and all their results go with it.</p>
      <div class="actions">
        <Button look="danger" onClick={ask}>
          Erase the class
        </Button>
      </div>
      <Problem refusal={task.refusal} />
    </Section>
  );
}

export function Settings({ schoolClass }: ClassProps): VNode {
  return (
    <div class="halves">
      <Section title="Settings">
        <Rename schoolClass={schoolClass} />
        {switches.map((row) => (
          <Switch key={row[0]} schoolClass={schoolClass} row={row} />
        ))}
      </Section>
      <div class="stack">
        <SchoolYear schoolClass={schoolClass} />
        <ClassData schoolClass={schoolClass} />
      </div>
    </div>
  );
}
