import type { VNode } from "preact";
import { Letters } from "../../ui/controls";
import { Table } from "../../ui/table";

const target = "see";
const example = [
  ["day", "none", "even"],
  ["say", "S", "odd"],
  ["ten", "the middle E", "odd"],
  ["set", "S and E", "even"],
  ["see", "all", "found"],
] as const;

export function Example(): VNode {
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
      <h3>An example, where the target is SEE</h3>
      <Table label="Example" columns={[["Probe"], ["Same letters", "wide"], ["Answer"]]} rows={rows} />
      <p>
        Change one letter at a time to learn the most. DAY is even and SAY is odd, so the target starts with D or S. If
        MAY is even too, it must be S.
      </p>
    </>
  );
}

export function Controls(): VNode {
  return (
    <>
      <p>A probe that you enter early waits for your turn, and a second takes its place.</p>
      <h3>Your notes</h3>
      <p>
        Only you see them. Press a letter once to cross it out in that position, again to pin it, and again to clear it.
        With a keyboard, Tab to the notes and move with the arrows: typing a letter crosses it out, Shift and a letter
        pins it, and <kbd>Backspace</kbd> clears the position.
      </p>
    </>
  );
}
