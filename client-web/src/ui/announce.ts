const mostKept = 6;

// A screen reader speaks only what is added to a region that was already there.
const region = document.body.appendChild(document.createElement("div"));
region.className = "spoken";
region.setAttribute("role", "log");

/** Says something to a screen reader that others can see for themselves. */
export function announce(text: string): void {
  region.appendChild(document.createElement("p")).textContent = text;
  if (region.childElementCount > mostKept) region.firstElementChild?.remove();
}
