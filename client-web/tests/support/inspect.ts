import axe from "axe-core";
import { expect, laptop, phone } from "./fixtures";

const screenshots = process.env.LUDUS_SCREENSHOTS;
const projector = { width: 1920, height: 1080 };

// Each size and each theme is checked once. For pictures, every mixture is.
const looks = [
  ["phone", phone, "dark"],
  ["laptop", laptop, "light"],
];
if (screenshots)
  looks.unshift(
    ["phone", phone, "light"],
    ["laptop", laptop, "dark"],
    ["projector", projector, "light"],
    ["sideways", { width: 740, height: 360 }, "light"],
  );

async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const options = {
    runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
    resultTypes: ["violations"],
    preload: false,
  };
  const results = await page.evaluate((chosen) => window.axe.run(chosen), options);
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

/** Checks the screen for accessibility and for fit, on a phone and a laptop, by day and by night. */
export async function inspect(page, name) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.getByText("Loading…")).toHaveCount(0);
  for (const [device, size, colorScheme] of looks) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
    if (screenshots) {
      const fullPage = ["phone", "laptop"].includes(device) && (await page.getByRole("dialog").count()) === 0;
      await page.screenshot({ path: `${screenshots}/${name}-${device}-${colorScheme}.png`, fullPage });
    }
    const tooWide = await page.evaluate(() =>
      [...document.querySelectorAll("html, dialog, .card, .cloth")]
        .filter((part) => part.scrollWidth > part.clientWidth + 1)
        .map((part) => `${part.tagName}.${part.className}`),
    );
    expect.soft(tooWide, `${name} fits a ${device}`).toEqual([]);
    expect.soft(await violations(page), `${name} on a ${device}, ${colorScheme}`).toEqual([]);
  }
}

/** Each part must be wholly on the screen, with nothing drawn over it. */
export async function expectInSight(parts) {
  await expect(parts.first()).toBeVisible();
  const outOfSight = (all) =>
    all.flatMap((part) => {
      const { left, right, top, bottom, width, height } = part.getBoundingClientRect();
      const isOnScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      const isOnTop = [0.25, 0.5, 0.75].every((share) =>
        part.contains(document.elementFromPoint(left + width * share, top + height * share)),
      );
      return isOnScreen && isOnTop ? [] : `${part.className}: ${part.textContent}`;
    });
  await expect.poll(() => parts.evaluateAll(outOfSight)).toEqual([]);
}
