import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { ArrowGroup } from "../../ui/arrow-group";
import { classes } from "../../ui/format";
import { CubeFace, placeOf, Trail, Tray } from "./board";
import { afterSlide, afterTap, type Grid } from "./paths";

// A slide enters a cube only this near its middle, in widths of a cube, so that a diagonal misses its neighbours.
const reach = 0.42;

interface Gesture {
  pointer: number;
  path: number[];
  /** The cube that the pointer is on, if any. */
  over?: number;
  hasSlid: boolean;
}

interface Props {
  grid: Grid;
  path: number[];
  onPath: (path: number[]) => void;
  /** A finger has been lifted at the end of this path. */
  onTraced: (path: number[]) => void;
}

function cubeAt(board: Element, side: number, { clientX, clientY }: PointerEvent, within: number): number | undefined {
  const box = board.getBoundingClientRect();
  const x = ((clientX - box.x) / box.width) * side;
  const y = ((clientY - box.y) / box.height) * side;
  const isNear = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= within;
  return isNear && x >= 0 && y >= 0 && x < side && y < side ? Math.floor(y) * side + Math.floor(x) : undefined;
}

/** A board on which a word is traced in one slide, or built by pressing one cube after another. */
export function TracingBoard({ grid, path, onPath, onTraced }: Props): VNode {
  const surface = useRef<HTMLDivElement>(null);
  const gesture = useRef<Gesture | null>(null);
  const liftedAt = useRef(-Infinity);

  const press = (event: PointerEvent): void => {
    if (!surface.current || event.button !== 0 || !event.isPrimary) return;
    const cell = cubeAt(surface.current, grid.side, event, 1);
    if (cell === undefined) return;
    surface.current.setPointerCapture(event.pointerId);
    gesture.current = { pointer: event.pointerId, path: [cell], over: cell, hasSlid: false };
  };

  const slide = (event: PointerEvent): void => {
    const { current } = gesture;
    if (!surface.current || current?.pointer !== event.pointerId) return;
    const cell = cubeAt(surface.current, grid.side, event, reach);
    // A press near a cube's edge that drifts to its middle is still one press.
    const isFirstCube = !current.hasSlid && cell === current.path[0];
    if (cell !== undefined && cell !== current.over && !isFirstCube) {
      current.hasSlid = true;
      onPath((current.path = afterSlide(grid, current.path, cell)));
    }
    current.over = cell;
  };

  const lift = (event: PointerEvent): void => {
    const { current } = gesture;
    if (current?.pointer !== event.pointerId) return;
    gesture.current = null;
    liftedAt.current = event.timeStamp;
    if (current.hasSlid) onTraced(current.path);
    else onPath(afterTap(grid, path, current.path[0] ?? 0));
  };

  // A keyboard or a screen reader clicks without pressing. A pointer's own click has been dealt with.
  const click = (event: MouseEvent, cell: number): void => {
    if (event.detail === 0 || event.timeStamp - liftedAt.current > 500) onPath(afterTap(grid, path, cell));
  };

  return (
    <Tray grid={grid}>
      <div
        ref={surface}
        class="surface"
        onPointerDown={press}
        onPointerMove={slide}
        onPointerUp={lift}
        onPointerCancel={() => (gesture.current = null)}
        // The word field keeps the focus.
        onMouseDown={(event) => event.preventDefault()}
      >
        <ArrowGroup label="The board" class="cubes">
          {grid.faces.map((_, cell) => (
            <button
              key={cell}
              type="button"
              class={classes("cube", path.includes(cell) && "lit")}

              aria-pressed={path.includes(cell)}
              onClick={(event) => click(event, cell)}
            >
              <CubeFace grid={grid} cell={cell} path={path} />
              <span class="spoken">{placeOf(grid, cell)}</span>
            </button>
          ))}
          <Trail grid={grid} path={path} />
        </ArrowGroup>
      </div>
    </Tray>
  );
}
