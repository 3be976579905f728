/**
 * When the control in focus is removed, a browser sends the focus back to the top of the page. This puts it on the
 * nearest part that is still there instead, from where Tab goes on.
 */
export function keepFocusNear(container: HTMLElement): void {
  let lineage: EventTarget[] = [];
  container.addEventListener("focusin", (event) => (lineage = event.composedPath()));
  new MutationObserver(() => {
    const survivor = lineage.find((part) => part instanceof HTMLElement && part.isConnected);
    if (document.activeElement !== document.body || survivor === lineage[0] || !(survivor instanceof HTMLElement))
      return;
    if (!survivor.hasAttribute("tabindex")) survivor.tabIndex = -1;
    survivor.focus({ preventScroll: true });
  }).observe(container, { childList: true, subtree: true });
}

/** A held Enter would press a button again and again, and some presses cost points. */
export function ignoreHeldEnter(container: HTMLElement): void {
  container.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement) event.preventDefault();
  });
}
