import type { VNode } from "preact";

export function Controls(): VNode {
  return (
    <>
      <h3>With a keyboard</h3>
      <p>
        Tab to the table, and move with the arrows. <kbd>Enter</kbd> or <kbd>Space</kbd> picks a tile, <kbd>Esc</kbd>{" "}
        puts the picked ones back, and <kbd>H</kbd> or a right click asks for a hint.
      </p>
    </>
  );
}
