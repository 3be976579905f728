import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Columns, type RosterRole } from "../../files/columns";
import { FileChooser } from "../../files/file-chooser";
import { refuseGarbled } from "../../files/text";
import { textBody } from "../../protocol/http";
import type { Http } from "../../protocol/types";
import { Button, Form, FormEnd, Scroller } from "../../ui/controls";
import { confirmation } from "../../ui/dialog";
import { count } from "../../ui/format";
import { useChange, useLatest, useTask } from "../../ui/hooks";
import { LinesField } from "../../ui/lines-field";
import { useShell } from "../../ui/shell";
import { Table } from "../../ui/table";
import { request } from "../api";
import { isBlank, usePreview } from "../preview";
import type { ClassProps } from "./managed-class";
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
        {count(linesThatAre("new", report).length, "new pupil", "new pupils")}
        {problems.length > 0 && `, and ${count(problems.length, "line", "lines")} that cannot be used`}.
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

export function RosterForm({ schoolClass, setIsOpen }: ClassProps & { setIsOpen: (isOpen: boolean) => void }): VNode {
  const shell = useShell();
  const [text, setText] = useRosterDraft(schoolClass.id);
  const latestText = useLatest(text);
  const [columns, setColumns] = useState<RosterRole[] | null>(null);
  const send = (preview: boolean): Promise<Http.RosterReport> => {
    const query = { preview, columns: columns?.join(",") };
    return request("post", "/classes/{class}/roster", { path: schoolClass.path, query, ...textBody(text) });
  };
  const preview = usePreview(text, columns, () => send(true));
  // A long roster is not drawn again at each key.
  const reading = useMemo(() => preview.value && <RosterReading report={preview.value} />, [preview.value]);
  const newcomers = linesThatAre("new", preview.value).length;
  const matches = linesThatAre("matched", preview.value).length;
  const task = useTask();
  useChange(text, task.forget);

  const startFrom = (names: string): void => {
    setText(names);
    setColumns(null);
  };
  const close = (): void => {
    startFrom("");
    setIsOpen(false);
  };
  const cancel = (): void =>
    isBlank(text)
      ? close()
      : shell.open(confirmation("Discard the names", "The names in the box are not added to the class.", close));
  // The server cuts a long line short.
  const wholeLine = (read: Line): string => text.split("\n")[read.line - 1] ?? read.text;
  const add = async (): Promise<void> => {
    refuseGarbled(text);
    // The form of a class without pupils would otherwise close with its first one.
    setIsOpen(true);
    const report = await schoolClass.change(() => send(false));
    const problems = linesThatAre("problem", report);
    const rest = problems.length > 0 ? ` The box still has ${count(problems.length, "line", "lines")} to fix.` : "";
    shell.notify(`Added ${count(report.added, "pupil", "pupils")}.${rest}`);
    // What was typed while the server answered has not been added.
    if (latestText.current !== text) return;
    startFrom(problems.map((problem) => problem.name || wholeLine(problem)).join("\n"));
    setIsOpen(problems.length > 0);
  };

  return (
    <Section
      title="Add pupils"
      about="With a list of names, only those pupils can join a lesson. You can change that in the settings."
    >
      <Form class="halves source-and-reading" onSubmit={() => task.run(add)}>
        <div class="stack">
          <LinesField
            label="Names"
            about="Copy the names from your spreadsheet and paste them here, or type one to a line."
            placeholder={"Ada\nMarcus\nPriya"}
            rows={7}
            value={text}
            onText={(typed) => (isBlank(typed) ? startFrom(typed) : setText(typed))}
          />
          <FileChooser
            replacing="Replace the names"
            text={text}
            onText={(read, _, isOtherTable) => (isOtherTable ? startFrom(read) : setText(read))}
          />
        </div>
        <div class="stack">
          {preview.lastValue && <Columns report={preview.lastValue} chosen={columns} onChange={setColumns} />}
          {reading}
          {!preview.value && !preview.refusal && (
            <p class="empty">You will see here how each line is read, before anything is saved.</p>
          )}
          <FormEnd refusal={task.refusal ?? preview.refusal}>
            {schoolClass.pupils.length > 0 && <Button onClick={cancel}>Cancel</Button>}
            <Button look="main" unavailable={task.isBusy || newcomers + matches === 0}>
              {newcomers > 0 ? `Add ${count(newcomers, "pupil", "pupils")}` : "Save the list"}
            </Button>
          </FormEnd>
        </div>
      </Form>
    </Section>
  );
}
