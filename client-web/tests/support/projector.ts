import { expect } from "./fixtures";
import { inspect } from "./inspect";
import { pictureOf } from "./teacher";

export const beamers = [
  { width: 1024, height: 768 },
  { width: 1920, height: 1080 },
];
export const leastLetterShare = 0.02;

/** The texts that are too small for the back of the room, or are not wholly on the screen and in their box. */
export function unreadable(leastShare) {
  return [...document.querySelectorAll("main *")]
    .filter((part) => !part.closest(".art") && [...part.childNodes].some((node) => node.nodeValue?.trim()))
    .filter((part) => {
      const { top, left, right, bottom } = part.getBoundingClientRect();
      const box = (part.closest(".fitted") ?? document.querySelector("main")).getBoundingClientRect();
      const isSmall = parseFloat(getComputedStyle(part).fontSize) < innerHeight * leastShare;
      const isCut = part.closest(".fitted") && (top < box.top - 2 || right > box.right + 2 || bottom > box.bottom + 2);
      return isSmall || isCut || top < 0 || left < 0 || right > innerWidth || bottom > innerHeight;
    })
    .map((part) => part.textContent);
}

/** Checks that all can be read on both projectors, with the way in. Where words need the width, that has no QR code. */
export async function inspectProjected(page, name, { hasQrCode = true } = {}) {
  await inspect(page, `projector-${name}`);
  for (const size of beamers) {
    await page.setViewportSize(size);
    if (hasQrCode) await expect(page.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".big-code")).toBeInViewport({ ratio: 1 });
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    await pictureOf(page, `projector-${name}-${size.width}`);
    expect.soft(await page.evaluate(unreadable, leastLetterShare), `${name} at ${size.width}`).toEqual([]);
  }
}
