const longestUnbroken = 6;

// Before the last consonant of a run, keeping together the pairs that start a Latin syllable.
const syllableStart = /(?:qu|[cpt]hr?|[bcdfgpt][lr]|[^aeiouyāēīōūȳ])[aeiouyāēīōūȳ]/g;

/** The word with one place, near its middle, where a narrow tile may break it. The ending stays whole. */
export function breakable(word: string): string {
  if (word.length <= longestUnbroken || word.includes(" ")) return word;
  const imbalance = (at: number): number => Math.abs(at + 1 - (word.length - at));
  const [best] = Array.from(word.matchAll(syllableStart), ({ index }) => index).sort(
    (a, b) => imbalance(a) - imbalance(b),
  );
  const at = best ?? Math.floor(word.length / 2);
  return `${word.slice(0, at)}\u00ad${word.slice(at)}`;
}
