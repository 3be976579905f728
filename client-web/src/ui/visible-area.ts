const shortRem = 30;

/**
 * Tells the style sheets how much of the page can be seen. On iOS a raised keyboard covers the page without making it
 * smaller, so no media query notices it.
 */
export function followVisibleArea(): void {
  const page = document.documentElement;
  const measure = (): void => {
    // Zooming in with two fingers must leave the layout alone.
    const height = visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
    page.style.setProperty("--visible-height", `${height}px`);
    page.style.setProperty("--visible-top", `${visualViewport?.scale === 1 ? visualViewport.offsetTop : 0}px`);
    page.classList.toggle("short", height < shortRem * parseFloat(getComputedStyle(page).fontSize));
    page.classList.toggle("typing", document.activeElement?.matches(".word") ?? false);
  };
  for (const change of ["resize", "scroll"]) visualViewport?.addEventListener(change, measure);
  for (const change of ["resize", "focusin", "focusout"]) addEventListener(change, measure);
  measure();
}
