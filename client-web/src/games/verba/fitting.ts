import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const scales = [1, 0.93, 0.86, 0.8, 0.75, 0.7];

function fit(table: HTMLElement): void {
  table.style.setProperty("--above", `${table.getBoundingClientRect().top + scrollY}px`);
  const room = parseFloat(getComputedStyle(document.documentElement).getPropertyValue("--visible-height"));
  const fits = scales.some((scale) => {
    table.style.setProperty("--scale", String(scale));
    return table.getBoundingClientRect().bottom + scrollY <= room + 0.5;
  });
  // iOS pushes the page up to show the field, which is not needed once the whole table is above the keyboard.
  if (fits && table.querySelector("input:focus") && visualViewport?.scale === 1) scrollTo(0, 0);
}

/**
 * Makes the table's text as much smaller as it takes to show all of it, whenever `content` changes. No style sheet can
 * do that, since a meaning may have any length and script. What does not fit at the smallest size makes the page scroll.
 */
export function useFitting(table: RefObject<HTMLElement>, content: string): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const refit = (): void => void (table.current && fit(table.current));
    for (const change of ["resize", "focusin", "focusout"]) addEventListener(change, refit, listening);
    visualViewport?.addEventListener("resize", refit, listening);
    document.fonts.addEventListener("loadingdone", refit, listening);
    refit();
    return () => listening.abort();
  }, [table, content]);
}
