import type { VNode } from "preact";
import { StillStacks, type Tile } from "./stacks";

const covered = { y: 0, free: false, text: null, kind: null };
const tiles: Omit<Tile, "id">[] = [
  { ...covered, x: 0, z: 0 },
  { ...covered, x: 0, z: 1 },
  { ...covered, x: 2, z: 0 },
  { x: 0, y: 0, z: 2, free: true, text: "dracō", kind: "noun" },
  { x: 2, y: 0, z: 1, free: true, text: "ferōx", kind: "adjective" },
];

export default function Art(): VNode {
  return <StillStacks tiles={tiles} label="Two stacks of tiles" />;
}
