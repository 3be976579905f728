import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Check } from "../../ui/choices";
import { Button, Problem } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useTask } from "../../ui/hooks";
import { saveFile } from "../../ui/save-file";
import { request } from "../api";
import { fileName } from "../class/managed-class";
import type { ClassRoute } from "../routes";

type TableName = "mistakes" | "words" | "grammar" | "pupils" | "results" | "gradebook";
type Tables = readonly (readonly [name: TableName, title: string, about: string])[];

const reportTables: Tables = [
  ["mistakes", "Mistakes", "A row for each wrong move, wrong answer and hint."],
  ["words", "Words", "Each word that was asked, and what it was taken for."],
  ["grammar", "Grammar", "The numbers in the two grids."],
  ["pupils", "Pupils", "The totals of each pupil."],
  ["results", "Results", "Each pupil’s score in each game of a lesson."],
];

// Where a comma is the decimal mark, Excel expects semicolons between the columns.
const writesDecimalCommas = (): boolean =>
  new Intl.NumberFormat(navigator.language)
    .formatToParts(0.5)
    .some(({ type, value }) => type === "decimal" && value === ",");

export type ReportQuery = Pick<ClassRoute, "lesson" | "assignment" | "pupil">;

interface Props {
  classId: string;
  /** Narrows the report. */
  query: ReportQuery & Pick<ClassRoute, "year">;
  /** What the files' names start with. */
  names: (string | undefined)[];
  /** The files on offer, if they are not those of a report, and a sentence about them. */
  tables?: Tables;
  intro?: string;
  close: () => void;
}

export function Downloads({ classId, query, names, tables = reportTables, intro, close }: Props): VNode {
  const [usesSemicolons, setUsesSemicolons] = useState(writesDecimalCommas);
  const task = useTask();
  const save = async (table: TableName): Promise<void> => {
    const file = await request("get", "/classes/{class}/report.csv", {
      path: { class: classId },
      query: { ...query, table, separator: usesSemicolons ? "semicolon" : "comma" },
      parseAs: "blob",
    });
    saveFile(fileName([...names, table], "csv"), file);
  };
  return (
    <Dialog title="Download for a spreadsheet" close={close}>
      <div class="stack">
        <p>{intro ?? "Each is a CSV file with the same work and pupils as this report."}</p>
        <ul class="item-rows">
          {tables.map(([table, title, about]) => (
            <li key={table}>
              <div>
                <b>{title}</b>
                <small>{about}</small>
              </div>
              <Button look="quiet" label={`Download ${table}`} onClick={() => task.run(() => save(table))}>
                Download
              </Button>
            </li>
          ))}
        </ul>
        <Check
          label="Semicolons between the columns"
          about="Change this only if your spreadsheet puts everything in one column."
          value={usesSemicolons}
          onChange={setUsesSemicolons}
        />
        <Problem refusal={task.refusal} />
      </div>
    </Dialog>
  );
}
