import type { ComponentChild, VNode } from "preact";
import { classes } from "../../ui/format";
import { type Grid, isLatin } from "./paths";

export const faceText = (face: string): string => face.charAt(0).toUpperCase() + face.slice(1);

export const placeOf = ({ side }: Grid, cell: number): string =>
  `row ${Math.floor(cell / side) + 1}, column ${(cell % side) + 1}`;

export function CubeFace({ grid, cell, path }: { grid: Grid; cell: number; path: number[] }): VNode {
  const face = grid.faces[cell] ?? "";
  const steps = path.flatMap((at, index) => (at === cell ? index + 1 : []));
  return (
    <>
      <span class="face">
        {faceText(face)}
        {face === "u" && isLatin(grid) && <small>/V</small>}
      </span>
      {steps.length > 0 && (
        <span class="step" aria-hidden="true">
          {steps.join(",")}
        </span>
      )}
    </>
  );
}

export function Trail({ grid: { side }, path }: { grid: Grid; path: number[] }): VNode {
  const points = path.map((cell) => `${(cell % side) + 0.5},${Math.floor(cell / side) + 0.5}`);
  return (
    <svg class="trail" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <polyline points={points.join(" ")} />
    </svg>
  );
}

export function Tray({ grid, children }: { grid: Grid; children: ComponentChild }): VNode {
  return (
    <div class="tray" style={{ "--side": grid.side }}>
      {children}
    </div>
  );
}

/** A board to look at, with a path drawn on it. */
export function Board({ grid, path = [] }: { grid: Grid; path?: number[] }): VNode {
  const rows = grid.faces.map((face, cell) => faceText(face) + ((cell + 1) % grid.side === 0 ? ";" : ""));
  return (
    <Tray grid={grid}>
      <div class="cubes" role="img" aria-label={`The board, row by row: ${rows.join(" ")}`}>
        {grid.faces.map((_, cell) => (
          <span key={cell} class={classes("cube", path.includes(cell) && "lit")}>
            <CubeFace grid={grid} cell={cell} path={path} />
          </span>
        ))}
        <Trail grid={grid} path={path} />
      </div>
    </Tray>
  );
}
