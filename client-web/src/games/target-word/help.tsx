import type { VNode } from "preact";
import type { TargetWord } from "../../protocol/types";
import { Letters } from "../../ui/controls";
import { Table } from "../../ui/table";

const examples = {
  english: {
    target: "see",
    probes: [
      ["day", "none", "even"],
      ["say", "S", "odd"],
      ["ten", "the middle E", "odd"],
      ["set", "S and E", "even"],
      ["see", "all", "found"],
    ],
    lesson: "DAY is even and SAY is odd, so the target starts with D or S. If MAY is even too, it must be S.",
  },
  latin: {
    target: "via",
    probes: [
      ["sed", "none", "even"],
      ["mea", "A", "odd"],
      ["dea", "A", "odd"],
      ["vir", "V and I", "even"],
      ["via", "all", "found"],
    ],
    lesson: "MEA and DEA are both odd, so the target starts with neither M nor D.",
  },
} as const;

export function Example({ options }: { options: Partial<TargetWord.Options> }): VNode {
  const { target, probes, lesson } = examples[options.language ?? "english"];
  const rows = probes.map(([word, same, answer]) => ({
    key: word,
    cells: [
      <Letters word={word} markOf={(letter, at) => (target[at] === letter ? "pinned" : "")} />,
      same,
      <span class={`answer ${answer}`}>{answer}</span>,
    ],
  }));
  return (
    <>
      <h3>An example, where the target is {target.toUpperCase()}</h3>
      <Table label="Example" columns={[["Probe"], ["Same letters", "wide"], ["Answer"]]} rows={rows} />
      <p>Change one letter at a time to learn the most. {lesson}</p>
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
