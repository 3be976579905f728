import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

type Place = [row: number, column: number];

const rowsInAPage = 10;

function placeAfter({ key, ctrlKey }: KeyboardEvent, [row, column]: Place): Place | undefined {
  const places: Partial<Record<string, Place>> = {
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    PageUp: [row - rowsInAPage, column],
    PageDown: [row + rowsInAPage, column],
    Home: [ctrlKey ? 0 : row, 0],
    End: [ctrlKey ? Infinity : row, Infinity],
  };
  return places[key];
}

const nearestOf = <T extends Element>(items: HTMLCollectionOf<T> | undefined, at: number): T | undefined =>
  items?.[Math.max(0, Math.min(at, items.length - 1))];

function placeOf(target: EventTarget | null): Place | undefined {
  const cell = target instanceof Element ? target.closest<HTMLTableCellElement>("th, td") : null;
  return cell?.parentElement instanceof HTMLTableRowElement ? [cell.parentElement.rowIndex, cell.cellIndex] : undefined;
}

interface GridKeys {
  onKeyDown: (event: KeyboardEvent) => void;
  onFocusIn: (event: FocusEvent) => void;
}

/**
 * Makes the table in that element one stop for Tab, in which the keys of a spreadsheet move from cell to cell. A cell's
 * button, which must have a tabIndex of -1, takes the focus in its place. Moving draws nothing again.
 */
export function useGridKeys(holder: RefObject<HTMLElement>, first: Place): GridKeys {
  const stop = useRef<{ place: Place; element?: HTMLElement }>({ place: first });

  const moveStop = (place: Place): HTMLElement | undefined => {
    const cell = nearestOf(nearestOf(holder.current?.querySelector("table")?.rows, place[0])?.cells, place[1]);
    const element = cell?.querySelector("button") ?? cell;
    stop.current.element?.setAttribute("tabindex", "-1");
    element?.setAttribute("tabindex", "0");
    stop.current = { place, element };
    return element;
  };

  // The stop's row or column may have gone.
  useLayoutEffect(() => {
    if (!stop.current.element?.isConnected) moveStop(stop.current.place);
  });

  return {
    onKeyDown: (event) => {
      const from = placeOf(event.target);
      const to = from && !event.altKey && !event.metaKey && placeAfter(event, from);
      if (!to) return;
      event.preventDefault();
      const element = moveStop(to);
      element?.focus({ preventScroll: true });
      element?.scrollIntoView({ block: "nearest", inline: "nearest" });
    },
    onFocusIn: ({ target }) => {
      const place = placeOf(target);
      if (place) moveStop(place);
    },
  };
}
