import type { VNode } from "preact";
import { Board } from "./board";
import { gridOf } from "./paths";

const grid = gridOf(["wet", "aod", "srn"].map((row) => Array.from(row)));

export default function Art(): VNode {
  return <Board grid={grid} path={[0, 4, 7, 5]} />;
}
