import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { Button, FileField, Form, Problem, Scroller } from "../../ui/controls";
import { confirmation } from "../../ui/dialog";
import { count } from "../../ui/format";
import { useLatest, useTask } from "../../ui/hooks";
import { LinesField } from "../../ui/lines-field";
import { useShell } from "../../ui/shell";
import { Table } from "../../ui/table";
import { request } from "../api";
import type { ClassProps } from "./managed-class";
import { isBlank, usePreview } from "./preview";
import { useRosterDraft } from "./roster-draft";
import { Section } from "./section";

type Line = Http.RosterReport["lines"][number];

const verdicts: Record<Line["status"], string> = {
  new: "New",
  known: "Already here",
  matched: "Renamed",
  skipped: "Skipped",
  problem: "Not added",
};

const linesThatAre = (status: Line["status"], report?: Http.RosterReport): Line[] =>
  report?.lines.filter((line) => line.status === status) ?? [];

function RosterReading({ report }: { report: Http.RosterReport }): VNode {
  const problems = linesThatAre("problem", report);
  const rows = [...problems, ...report.lines.filter((line) => !problems.includes(line))].map(
    ({ line, text, name, status, reason }, index) => ({
      key: index,
      cells: [
        line,
        <>
          <b>
            <bdi>{name || text}</bdi>
          </b>
          {name && name !== text && (
            <small>
              from <bdi>{text}</bdi>
            </small>
          )}
          {reason && <small>{reason}</small>}
        </>,
        <span class={`verdict ${status}-line`}>{verdicts[status]}</span>,
      ],
    }),
  );
  return (
    <>
      <p class="lead" role="status">
        {count(linesThatAre("new", report).length, "new pupil")}
        {problems.length > 0 && `, and ${count(problems.length, "line")} that cannot be used`}.
      </p>
      {report.notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      <Scroller label="The lines of the roster" class="line-table">
        <Table
          label="How each line was read"
          columns={[["Line", "figure"], ["Read as", "wide"], ["Result"]]}
          rows={rows}
        />
      </Scroller>
    </>
  );
}

/** A file goes to the server as it is, since the server reads every encoding. */
export function RosterForm({ schoolClass, setIsOpen }: ClassProps & { setIsOpen: (isOpen: boolean) => void }): VNode {
  const shell = useShell();
  const [text, setText] = useRosterDraft(schoolClass.id);
  const latestText = useLatest(text);
  const [file, setFile] = useState<File>();
  const source = file ?? text;
  const preview = usePreview(source, (body) =>
    request<Http.RosterReport>("POST", `${schoolClass.path}/roster?preview=true`, body),
  );
  const newcomers = linesThatAre("new", preview.value).length;
  const matches = linesThatAre("matched", preview.value).length;
  const task = useTask();

  const type = (typed: string): void => {
    setText(typed);
    setFile(undefined);
  };
  const afterAsking = (action: string, consequence: string, act: () => void): void =>
    isBlank(text) ? act() : shell.open(confirmation(action, consequence, act));
  const chooseFile = (chosen: File): void =>
    afterAsking("Replace the names", `${chosen.name} takes the place of the names in the box.`, () => {
      setText("");
      setFile(chosen);
    });
  const cancel = (): void =>
    afterAsking("Discard the names", "The names in the box are not added to the class.", () => {
      type("");
      setIsOpen(false);
    });
  // The server cuts a long line short.
  const wholeLine = (read: Line): string => (file ? undefined : text.split("\n")[read.line - 1]) ?? read.text;
  const add = async (): Promise<void> => {
    // The form of a class without pupils would otherwise close with its first one.
    setIsOpen(true);
    const report = await schoolClass.change<Http.RosterReport>("POST", "/roster", source);
    const problems = linesThatAre("problem", report);
    const rest = problems.length > 0 ? ` The box still has ${count(problems.length, "line")} to fix.` : "";
    shell.notify(`Added ${count(report.added, "pupil")}.${rest}`);
    // What was typed while the server answered has not been added.
    if (latestText.current !== text) return;
    type(problems.map((problem) => problem.name || wholeLine(problem)).join("\n"));
    setIsOpen(problems.length > 0);
  };

  return (
    <Section
      title="Add pupils"
      about="With a list of names, only those pupils can join a lesson. You can change that in the settings."
    >
      <Form class="halves" onSubmit={() => task.run(add)}>
        <div class="stack">
          <LinesField
            label="Names"
            about="Copy the names from your spreadsheet and paste them here, or type one to a line."
            placeholder={"Ada\nMarcus\nPriya"}
            rows={7}
            value={text}
            onText={type}
          />
          <FileField
            label="Or a file"
            about={file ? `Reading ${file.name}.` : "Text, CSV or TSV."}
            onFile={chooseFile}
          />
        </div>
        <div class="stack">
          {preview.value && <RosterReading report={preview.value} />}
          {!preview.value && !preview.refusal && (
            <p class="empty">You will see here how each line is read, before anything is saved.</p>
          )}
          <Problem refusal={task.refusal ?? preview.refusal} />
          <div class="actions end">
            {schoolClass.pupils.length > 0 && <Button onClick={cancel}>Cancel</Button>}
            <Button look="main" unavailable={task.isBusy || newcomers + matches === 0}>
              {newcomers > 0 ? `Add ${count(newcomers, "pupil")}` : "Save the list"}
            </Button>
          </div>
        </div>
      </Form>
    </Section>
  );
}
