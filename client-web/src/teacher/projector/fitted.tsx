import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../ui/format";

const smallestScale = 0.2;
const step = 0.93;

const overflows = (part: Element): boolean =>
  part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;

function fit(box: HTMLElement): void {
  // Words stay whole for as long as they can be read from the back of the room.
  for (const [wrap, least] of [
    ["normal", 0.55],
    ["anywhere", smallestScale],
  ] as const) {
    box.style.overflowWrap = wrap;
    for (let scale = 1; scale >= least; scale *= step) {
      box.style.setProperty("--fit", String(scale));
      if (![box, ...box.querySelectorAll("li")].some(overflows)) return;
    }
  }
}

/** A box whose text shrinks until it fits. It measures, since no count of letters tells the width of every script. */
export function Fitted({ class: name, children }: { class?: string; children: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const fittedText = useRef<string | null>(null);
  useLayoutEffect(() => {
    if (!box.current || box.current.textContent === fittedText.current) return;
    fittedText.current = box.current.textContent;
    fit(box.current);
  });
  useLayoutEffect(() => {
    const refit = (): void => void (box.current && fit(box.current));
    const observer = new ResizeObserver(refit);
    if (box.current) observer.observe(box.current);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, []);
  return (
    <div ref={box} class={classes("fitted", name)}>
      {children}
    </div>
  );
}
