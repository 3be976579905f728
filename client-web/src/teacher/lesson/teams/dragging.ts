import { useLayoutEffect, useState } from "preact/hooks";
import { useLatest } from "../../../ui/hooks";

// A hand that clicks moves the mouse a little.
const leastDragPx = 6;

interface Grip {
  pupil: string;
  x: number;
  y: number;
}

export interface Drag {
  pupil: string;
  /** How far the pupil's tile is from its place, as a value of `translate`. */
  offset: string;
  /** The team under the pointer. */
  over?: number;
}

function teamAt({ clientX, clientY }: PointerEvent): number | undefined {
  // The tile that is dragged lies on top, and belongs to its old team.
  const team = document.elementsFromPoint(clientX, clientY).find((part) => part.matches(".team"));
  return team instanceof HTMLElement ? Number(team.dataset.team) : undefined;
}

/** Letting go of a tile would also open its dialog. */
function swallowNextClick(): void {
  const swallow = (event: Event): void => event.stopPropagation();
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}

/**
 * Drags a pupil's tile with the mouse. A finger scrolls the page instead. It follows the pointer itself, since Firefox
 * starts no drag of its own on a button.
 */
export function useDragging(drop: (pupil: string, team: number) => void): {
  drag?: Drag;
  grab: (pupil: string, event: PointerEvent) => void;
} {
  const [grip, setGrip] = useState<Grip>();
  const [drag, setDrag] = useState<Drag>();
  const latestDrop = useLatest(drop);
  useLayoutEffect(() => {
    if (!grip) return;
    let state: "held" | "dragged" | "cancelled" = "held";
    const follow = (event: PointerEvent): void => {
      const [right, down] = [event.pageX - grip.x, event.pageY - grip.y];
      if (state === "held" && Math.hypot(right, down) >= leastDragPx) state = "dragged";
      if (state === "dragged") setDrag({ pupil: grip.pupil, offset: `${right}px ${down}px`, over: teamAt(event) });
    };
    const cancel = ({ key }: KeyboardEvent): void => {
      if (key !== "Escape") return;
      state = "cancelled";
      setDrag(undefined);
    };
    const letGo = (event: PointerEvent): void => {
      const team = state === "dragged" && event.type === "pointerup" ? teamAt(event) : undefined;
      if (state !== "held") swallowNextClick();
      if (team !== undefined) latestDrop.current(grip.pupil, team);
      setGrip(undefined);
      setDrag(undefined);
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("pointermove", follow, { signal });
    addEventListener("keydown", cancel, { signal });
    addEventListener("pointerup", letGo, { signal });
    addEventListener("pointercancel", letGo, { signal });
    return () => listening.abort();
  }, [grip, latestDrop]);
  const grab = (pupil: string, { pointerType, button, pageX, pageY }: PointerEvent): void => {
    if (pointerType === "mouse" && button === 0) setGrip({ pupil, x: pageX, y: pageY });
  };
  return { drag, grab };
}
