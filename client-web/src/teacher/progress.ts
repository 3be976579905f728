import { inUnit } from "../protocol/games";
import { number } from "../ui/format";

export interface Progress {
  done: number;
  /** Null in a game that has no end to reach. */
  total: number | null;
}

export const describeProgress = ({ done, total }: Progress, unit: string): string =>
  total === null ? inUnit(done, unit) : `${number(done)} of ${inUnit(total, unit)}`;

/** How full a bar is. Without a total, it is measured against the one of `all` who is furthest. */
export const shareOf = ({ done, total }: Progress, all: Progress[]): number =>
  done / Math.max(1, total ?? Math.max(...all.map((other) => other.done)));
