import { number } from "../ui/format";

export interface Progress {
  done: number;
  /** Null in a game that has no end to reach. */
  total: number | null;
}

/** "1 probe", from the server's "probes". */
export const inUnit = (value: number, unit: string): string =>
  `${number(value)} ${Math.abs(value) === 1 ? unit.replace(/s$/, "") : unit}`;

export const describeProgress = ({ done, total }: Progress, unit: string): string =>
  total === null ? inUnit(done, unit) : `${number(done)} of ${inUnit(total, unit)}`;

/** How full a bar is. Without a total, it is measured against the one of `all` who is furthest. */
export const shareOf = ({ done, total }: Progress, all: Progress[]): number =>
  done / Math.max(1, total ?? Math.max(...all.map((other) => other.done)));
