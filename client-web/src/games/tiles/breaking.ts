import { sum } from "../../ui/format";

const longestUnbroken = 6;

// Before the last consonant of a run, keeping together the pairs that start a Latin syllable.
const syllableStart = /(?:qu|[cpt]hr?|[bcdfgpt][lr]|[^aeiouyāēīōūȳ])[aeiouyāēīōūȳ]/g;

/** About how wide the text is on a tile, in em. */
export function widthOf(text: string): number {
  const widthOfLetter = (letter: string): number => {
    if ("iīl ".includes(letter)) return 0.3;
    if ("frt-".includes(letter)) return 0.42;
    return letter === "m" ? 0.88 : 0.59;
  };
  return sum(Array.from(text, widthOfLetter));
}

/** The two lines, as even as can be, on which a narrow tile may show a form; or the one line of a short form. */
export function linesOf(form: string): string[] {
  if (form.includes(" ") || form.length <= longestUnbroken) return form.split(" ");
  const breaks = Array.from(form.matchAll(syllableStart), ({ index }) => [
    `${form.slice(0, index)}-`,
    form.slice(index),
  ]);
  return [[form], ...breaks].reduce((best, lines) => (widest(lines) < widest(best) ? lines : best));
}

export const widest = (lines: string[]): number => Math.max(...lines.map(widthOf));
