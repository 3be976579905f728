import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { dayOf } from "../../screens/top-ten";
import { Select } from "../../ui/choices";
import { Grid } from "./grid";
import { runsOf } from "./runs";
import { PrintedSheets } from "./sheets";

// A browser grows slow with more marks than this at once.
const mostMarksShown = 3000;
const fewestAssignmentsShown = 8;

/** The assignment that was asked for, or else the next that is due, or else the last. */
function assignmentToOpenAt({ assignments }: Http.Gradebook, chosen?: number): Http.Assignment | undefined {
  return (
    assignments.find(({ id }) => id === chosen) ??
    assignments.find(({ due }) => Date.parse(due) > Date.now()) ??
    assignments.at(-1)
  );
}

const datesOf = (part: Http.Assignment[]): string =>
  `Due ${[part[0], part.at(-1)].map((each) => each && dayOf(each.due)).join(" to ")}`;

/** A year's marks. A very big gradebook is on the screen in parts, but is printed whole. */
export function Marks({ book, chosen }: { book: Http.Gradebook; chosen?: number }): VNode {
  const parts = useMemo(
    () => runsOf(book.assignments, Math.max(fewestAssignmentsShown, Math.floor(mostMarksShown / book.pupils.length))),
    [book],
  );
  const opening = assignmentToOpenAt(book, chosen);
  const [wanted, setWanted] = useState(() => parts.findIndex((part) => part.some((each) => each === opening)));
  const shown = Math.min(wanted, parts.length - 1);
  const assignments = parts[shown] ?? [];
  const opensAt = assignments.findIndex((each) => each === opening);
  return (
    <>
      {parts.length > 1 && (
        <div class="report-bar">
          <Select
            label="Assignments"
            choices={parts.map((part, place) => [place, `Part ${place + 1}: ${datesOf(part)}`] as const)}
            value={shown}
            onChange={setWanted}
          />
        </div>
      )}
      <PrintedSheets book={book} />
      <Grid key={shown} book={book} assignments={assignments} opensAt={Math.max(0, opensAt)} chosen={chosen} />
    </>
  );
}
