import type { Correction } from "../../protocol/lists";

/** A line of a vocabulary. A correction names it by its `source`. */
export interface Line {
  line: number;
  source: string;
}

/** What a teacher can do to the lines of a vocabulary. */
export interface Mending {
  isCorrected: (source: string) => boolean;
  correct: (corrections: Correction[]) => void;
  undo: (source: string) => void;
  /** Opens the dialog in which the line is corrected. */
  edit: (line: Line) => void;
}

export const leavingOut = (source: string): Correction => ({ source, entry: "" });

/** "noun: king". */
export const partAndMeaning = ({ part, meaning }: Pick<Correction, "part" | "meaning">): string =>
  [part, meaning].filter(Boolean).join(": ");
