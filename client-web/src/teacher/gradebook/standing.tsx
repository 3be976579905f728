import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { sum } from "../../ui/format";

export type GradedPupil = Http.Gradebook["pupils"][number];

/** Work that is not done by its due date is overdue, whether or not it was started. */
export type Standing = Http.Mark["status"] | "overdue";

// The signs are strokes on a square of 24, as icons are.
const looks: Record<Standing, { word: string; sign: string }> = {
  done: { word: "Done", sign: "M5 13l4.5 4.5L19 7" },
  late: { word: "Late", sign: "M12 3a9 9 0 1 0 .01 0M12 7v5l3.5 2" },
  started: { word: "Started", sign: "M8 5l11 7-11 7z" },
  not_started: { word: "Not started", sign: "M12 7a5 5 0 1 0 .01 0" },
  overdue: { word: "Overdue", sign: "M12 3L2 21h20zM12 10v4.5M12 17.8v.2" },
};

export const standings = Object.keys(looks) as Standing[];

export const standingOf = ({ status, overdue }: Http.Mark): Standing => (overdue ? "overdue" : status);

export const wordFor = (standing: Standing): string => looks[standing].word;

export function Sign({ standing }: { standing: Standing }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={looks[standing].sign} />
    </svg>
  );
}

export function SignAndWord({ standing }: { standing: Standing }): VNode {
  return (
    <span class="standing" data-standing={standing}>
      <Sign standing={standing} />
      {wordFor(standing)}
    </span>
  );
}

export const percentText = (percent: number | null): string => (percent === null ? "–" : `${percent}%`);

/** The percentage. Unfinished work that has none shows its way to the goal, as in "3/20". */
export function figureIn(mark: Http.Mark, { goal }: Http.Assignment): string {
  if (mark.percent !== null) return percentText(mark.percent);
  return mark.status === "started" ? `${mark.progress}/${goal.count}` : "";
}

/** Those who have no percentage are left out, and do not count as 0. */
export function meanText(percents: (number | null | undefined)[]): string {
  const known = percents.filter((percent) => typeof percent === "number");
  return percentText(known.length > 0 ? Math.round(sum(known) / known.length) : null);
}
