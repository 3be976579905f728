import type { VNode } from "preact";

const longestUnbroken = 6;

// Before the last consonant of a run, keeping together the pairs that start a Latin syllable.
const syllableStart = /(?:qu|[cpt]h|[bcdfgpt][lr]|[^aeiouyāēīōūȳ])[aeiouyāēīōūȳ]/g;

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

/** A tile's word. The style sheet sizes it by its longest unbroken part. */
export function LatinWord({ text }: { text: string | null }): VNode {
  const shown = breakable(text ?? "");
  const lines = shown.replace("\u00ad", "- ").split(" ");
  return (
    <span
      class="latin"
      lang="la"
      style={{ "--whole": (text ?? "").length, "--part": Math.max(...lines.map(({ length }) => length)) }}
    >
      {shown}
    </span>
  );
}
