import type { Http } from "../../protocol/types";
import { dayOf } from "../../screens/top-ten";
import type { ClassRoute } from "../routes";
import { momentOf } from "./dates";
import type { Tally } from "./tally";

/** What a report is narrowed to. With neither, it covers all that the class has done. */
export type Narrowing = Pick<ClassRoute, "lesson" | "assignment">;

export const narrowingOf = ({ lesson, assignment }: Http.Report): Narrowing => ({
  lesson: lesson ?? undefined,
  assignment: assignment ?? undefined,
});

export const keyOf = ({ lesson, assignment }: Narrowing): string => `${lesson} ${assignment}`;

/** A lesson, an assignment, or all of the class's practice. Its tally has matches and answers together. */
export interface Occasion extends Tally {
  kind: "lesson" | "homework" | "practice";
  narrowing: Narrowing;
  label: string;
  /** What a downloaded file is called. */
  shortName: string;
  /** When most of the work was done. */
  at: string;
}

function ofLesson({ id, number, started_at, right, wrong, answers }: Http.Report["lessons"][number]): Occasion {
  return {
    kind: "lesson",
    narrowing: { lesson: id },
    // The number is that of the downloads.
    label: `Lesson ${number}: ${momentOf(started_at)}`,
    shortName: dayOf(started_at),
    at: started_at,
    right: right + (answers?.right ?? 0),
    wrong: wrong + (answers?.wrong ?? 0),
  };
}

function ofHomework({ id, title, due, worked_at, right, wrong }: Http.Report["homework"][number]): Occasion[] {
  const at = worked_at ?? due;
  if (!at) return [];
  const label = due ? `Homework due ${dayOf(due)}: ${title}` : "The pupils’ own practice";
  return [
    { kind: due ? "homework" : "practice", narrowing: { assignment: id }, label, shortName: title, at, right, wrong },
  ];
}

// Practice goes on all the time, so it is always the latest.
const timeOf = ({ kind, at }: Occasion): number => (kind === "practice" ? Number.MAX_SAFE_INTEGER : Date.parse(at));

/** Oldest first. */
export const occasionsIn = ({ lessons, homework }: Http.Report): Occasion[] =>
  [...lessons.map(ofLesson), ...homework.flatMap(ofHomework)].sort((one, other) => timeOf(one) - timeOf(other));

/** "this lesson", "this homework" or "practice", if the report is narrowed. */
export function nameOfNarrowing({ lesson, assignment, homework }: Http.Report): string | undefined {
  if (lesson !== null) return "this lesson";
  if (assignment === null) return undefined;
  return homework.find(({ id }) => id === assignment)?.due ? "this homework" : "practice";
}
