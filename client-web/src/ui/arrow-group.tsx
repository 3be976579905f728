import type { ComponentChildren, CSSProperties, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export type Point = [x: number, y: number];

const directions: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

// A button that is picked rises by a few pixels, and is still in its row.
const leastStepPx = 20;

function centreOnScreen(element: HTMLElement): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The button that is nearest to a point; with a direction, the nearest that lies that way. */
function nearest(
  buttons: HTMLElement[],
  centreOf: typeof centreOnScreen,
  [x, y]: Point,
  direction?: Point,
): HTMLElement | undefined {
  const distanceTo = (button: HTMLElement): number => {
    const [toX, toY] = centreOf(button);
    if (!direction) return Math.hypot(toX - x, toY - y);
    const ahead = (toX - x) * direction[0] + (toY - y) * direction[1];
    const aside = Math.abs((toX - x) * direction[1] + (toY - y) * direction[0]);
    if (direction[0] !== 0 && aside >= leastStepPx) return Infinity;
    return ahead < leastStepPx ? Infinity : ahead * 3 + aside;
  };
  const distances = buttons.map(distanceTo);
  const least = Math.min(...distances);
  return least < Infinity ? buttons[distances.indexOf(least)] : undefined;
}

interface Props {
  label: string;
  class: string;
  style?: CSSProperties;
  children: ComponentChildren;
  onKeyDown?: (event: KeyboardEvent) => void;
  /** Where a button lies for the arrows, if that is not where it is drawn. */
  centreOf?: typeof centreOnScreen;
}

/**
 * Buttons that are one stop for Tab, and among which the arrow keys move as they lie on the screen. When the one in
 * focus goes, its nearest neighbour takes over. As a toolbar, a screen reader hands it the arrow keys.
 */
export function ArrowGroup({ label, children, onKeyDown, centreOf = centreOnScreen, ...look }: Props): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const current = useRef<{ button: HTMLElement; at: Point }>();
  const hadFocus = ref.current?.contains(document.activeElement);
  const shownButtons = (): HTMLElement[] =>
    [...(ref.current?.querySelectorAll("button") ?? [])].filter((button) => button.offsetParent);

  const makeStop = (stop: HTMLElement): void => {
    for (const button of ref.current?.querySelectorAll("button") ?? []) button.tabIndex = button === stop ? 0 : -1;
    current.current = { button: stop, at: centreOf(stop) };
  };

  useLayoutEffect(() => {
    const buttons = shownButtons();
    const last = current.current;
    const stop = last
      ? (buttons.find((button) => button === last.button) ?? nearest(buttons, centreOf, last.at))
      : buttons[0];
    if (!stop) return;
    makeStop(stop);
    if (hadFocus && document.activeElement === document.body) stop.focus({ preventScroll: true });
  });

  const move = (event: KeyboardEvent): void => {
    onKeyDown?.(event);
    const buttons = shownButtons();
    const from = event.target as HTMLElement;
    const direction = directions[event.key];
    let next = { Home: buttons[0], End: buttons.at(-1) }[event.key];
    // At the end of a row, left and right go on in the next, so that they alone reach every button.
    if (direction)
      next = nearest(buttons, centreOf, centreOf(from), direction) ?? buttons[buttons.indexOf(from) + direction[0]];
    if (event.altKey || event.metaKey || !(direction ?? next)) return;
    event.preventDefault();
    next?.focus();
  };

  return (
    <div
      ref={ref}
      role="toolbar"
      aria-label={label}
      onKeyDown={move}
      onFocusIn={({ target }) => target instanceof HTMLButtonElement && makeStop(target)}
      {...look}
    >
      {children}
    </div>
  );
}
