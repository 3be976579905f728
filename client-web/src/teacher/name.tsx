import type { VNode } from "preact";

// Any place for a name shows this many of its first letters.
const alwaysShown = 4;
const longestWordKept = 7;
const lettersAroundDifference = 2;

function lettersInCommon(letters: string[], other: string): number {
  const others = Array.from(other);
  const differing = letters.findIndex((letter, at) => letter !== others[at]);
  return differing < 0 ? letters.length : differing;
}

/** Splits a name around the word, or the few letters, that tell it from its nearest namesake. */
function splitAtDifference(name: string, among: string[]): string[] | undefined {
  const letters = Array.from(name);
  const common = Math.max(
    0,
    ...among.filter((other) => other !== name).map((other) => lettersInCommon(letters, other)),
  );
  if (common < alwaysShown) return undefined;
  const telling = Math.min(letters[common] === " " ? common + 1 : common, letters.length - 1);
  const wordStart = letters.lastIndexOf(" ", telling) + 1;
  const wordEnd = [...letters, " "].indexOf(" ", telling);
  const isShort = wordEnd - wordStart <= longestWordKept;
  const start = isShort ? wordStart : Math.max(wordStart, telling - lettersAroundDifference);
  const end = isShort ? wordEnd : Math.min(wordEnd, telling + 1 + lettersAroundDifference);
  return [letters.slice(0, start), letters.slice(start, end), letters.slice(end)].map((part) => part.join(""));
}

/** A name on one line. Where room is short it is cut, but never in the part that tells it from the others. */
export function Name({ name, among }: { name: string; among: string[] }): VNode {
  const parts = splitAtDifference(name, among);
  if (!parts) {
    return (
      <bdi class="who" title={name}>
        {name}
      </bdi>
    );
  }
  return (
    <bdi class="who namesake" title={name} role="img" aria-label={name}>
      {parts.map((part, at) => (
        <span key={at}>{part}</span>
      ))}
    </bdi>
  );
}
