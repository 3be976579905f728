import type { VNode } from "preact";
import type { TargetWord } from "../../protocol/types";
import { Letters } from "../../ui/controls";
import { duration } from "../../ui/format";
import { Table } from "../../ui/table";

const target = "see";
const example = [
  ["day", "none", "even"],
  ["say", "S", "odd"],
  ["ten", "the middle E", "odd"],
  ["set", "S and E", "even"],
  ["see", "all", "found"],
] as const;

export function Help({ length, strict = true, turn_seconds, target_list }: TargetWord.Options): VNode {
  const rows = example.map(([word, same, answer]) => ({
    key: word,
    cells: [
      <Letters word={word} markOf={(letter, at) => (target[at] === letter ? "pinned" : "")} />,
      same,
      <span class={`answer ${answer}`}>{answer}</span>,
    ],
  }));
  return (
    <>
      <p class="lead">
        Find your secret word{length && ` of ${length} letters`}, the target, in as few tries as you can.
      </p>
      <p>
        On your turn, play a <b>probe</b>: {strict ? "a real word" : "any letters, word or not,"} of the same length.
        Count the positions where it has the same letter as your target. You are told only whether that count is{" "}
        <b>even</b> or <b>odd</b>. No match at all is even, and a right letter in the wrong position counts for nothing.
      </p>
      <h3>An example, where the target is SEE</h3>
      <Table label="Example" columns={[["Probe"], ["Same letters", "wide"], ["Answer"]]} rows={rows} />
      <p>
        Change one letter at a time to learn the most. DAY is even and SAY is odd, so the target starts with D or S. If
        MAY is even too, it must be S.
      </p>
      <p>
        Each player hunts a different word.{" "}
        {target_list
          ? `It is from the list “${target_list}”.`
          : "It is a common one, and may be a plural or a form of a verb."}{" "}
        A probe that is refused costs nothing. One that you enter early waits for your turn, and a second takes its
        place.{turn_seconds ? ` A turn passes after ${duration(turn_seconds)}, at no cost in probes.` : ""}
      </p>
      <h3>Your notes</h3>
      <p>
        Only you see them. Press a letter once to cross it out in that position, again to pin it, and again to clear it.
        With a keyboard, Tab to the notes and move with the arrows: typing a letter crosses it out, Shift and a letter
        pins it, and <kbd>Backspace</kbd> clears the position.
      </p>
    </>
  );
}
