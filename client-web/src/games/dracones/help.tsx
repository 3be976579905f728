import type { VNode } from "preact";
import { StillStacks, type Tile } from "./stacks";

const example: Omit<Tile, "id">[] = [
  { x: 0, y: 0, z: 0, free: false, text: null, kind: null },
  { x: 0, y: 0, z: 1, free: true, text: "dracō", kind: "noun" },
  { x: 2, y: 0, z: 0, free: true, text: "bonam", kind: "adjective" },
  { x: 1, y: 1, z: 0, free: false, text: "puellam", kind: "noun" },
  { x: 1, y: 2, z: 0, free: true, text: "magnus", kind: "adjective" },
];

export function Example(): VNode {
  return (
    <>
      <p>Free tiles are the bright ones. The dots on a tile give its height.</p>
      <h3>An example</h3>
      <div class="example">
        <StillStacks
          tiles={example}
          label="Dracō and bonam in the first row, puellam in the second, magnus in the third"
        />
        <p>
          <i lang="la">Dracō</i> and <i lang="la">magnus</i> are both nominative singular masculine: a pair.{" "}
          <i lang="la">Puellam</i> agrees with <i lang="la">bonam</i>, but is blocked above and below. Once{" "}
          <i lang="la">magnus</i> has gone, it is free.
        </p>
      </div>
    </>
  );
}
