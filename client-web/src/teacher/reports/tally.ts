import { count, number, percent } from "../../ui/format";

export interface Tally {
  right: number;
  wrong: number;
  hints: number;
}

export const triesOf = ({ right, wrong }: Tally): number => right + wrong;

export const shareWrong = (tally: Tally): number => tally.wrong / Math.max(1, triesOf(tally));

/** "38%", or a dash where nothing was tried. */
export const percentWrong = (tally: Tally): string => (triesOf(tally) > 0 ? percent(shareWrong(tally)) : "–");

/** "12 of 32". */
export const wrongOfTries = (tally: Tally): string => `${number(tally.wrong)} of ${number(triesOf(tally))}`;

/** "12 of 32 wrong, 3 hints". */
export const describeTally = (tally: Tally): string =>
  [triesOf(tally) > 0 && `${wrongOfTries(tally)} wrong`, tally.hints > 0 && count(tally.hints, "hint", "hints")]
    .filter(Boolean)
    .join(", ");
