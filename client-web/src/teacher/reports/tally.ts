import type { Http } from "../../protocol/types";
import { count, number, percent } from "../../ui/format";

export interface Tally {
  right: number;
  wrong: number;
}

export type Answers = NonNullable<Http.Report["totals"]["answers"]>;

export const triesOf = ({ right, wrong }: Tally): number => right + wrong;

export const shareWrong = (tally: Tally): number => tally.wrong / Math.max(1, triesOf(tally));

/** "38%", or a dash where nothing was tried. */
export const percentWrong = (tally: Tally): string => (triesOf(tally) > 0 ? percent(shareWrong(tally)) : "–");

/** An accuracy and a share wrong add up to 100%, however they round. */
export const percentRight = (tally: Tally): string => percent(1 - Math.round(shareWrong(tally) * 100) / 100);

/** "4.2 s". */
export const timeForAnAnswer = ({ median_ms }: Answers): string => `${(median_ms / 1000).toFixed(1)} s`;

export const hasMatches = (totals: Http.Report["totals"]): boolean =>
  triesOf(totals) + totals.hints + totals.missed > 0;

/** "12 of 32". */
export const wrongOfTries = (tally: Tally): string => `${number(tally.wrong)} of ${number(triesOf(tally))}`;

/** "12 of 32 wrong, 3 hints". */
export const describeTally = (tally: Tally & { hints: number }): string =>
  [triesOf(tally) > 0 && `${wrongOfTries(tally)} wrong`, tally.hints > 0 && count(tally.hints, "hint", "hints")]
    .filter(Boolean)
    .join(", ");
