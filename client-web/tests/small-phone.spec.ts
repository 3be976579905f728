// Each game on the smallest screen, with no scrolling.
import { Bot } from "./support/bot";
import { Coach } from "./support/coach";
import { button, expect, joinAndStart, phone, playWord, status, test, tileButton } from "./support/fixtures";
import { expectInSight } from "./support/inspect";

test.use({ viewport: phone, hasTouch: true, isMobile: true, contextOptions: { reducedMotion: "reduce" } });

const neededIn = (page, parts) => page.locator(`.play-bar, ${parts}`);

test("Target Word", async ({ page, server }) => {
  await joinAndStart(page, server, await Bot.host(server, "target-word", { length: 6, targets: ["garden"] }));
  for (const word of ["banter", "carted", "golden"]) await playWord(page, word);
  await expect(status(page, "GOLDEN is")).toBeVisible();
  await expectInSight(neededIn(page, ".word-form, .feedback, .column li"));
});

test("Bog", async ({ page, server }) => {
  await joinAndStart(page, server, await Bot.host(server, "bog", { board: "acdtxcreoxvbioxatwlxxxxxx" }));
  await playWord(page, "vab");
  await expect(button(status(page, "VAB"), /It is a real word/)).toBeVisible();
  await expectInSight(neededIn(page, ".word-form, .feedback, .cube"));
});

for (const [game, options] of [
  ["dracones", { seed: 7 }],
  ["parimpar", { seed: 3, level: 7 }],
]) {
  test(`${game}, with a mistake and its explanation`, async ({ page, server }) => {
    const host = await Bot.host(server, game, options);
    const rival = await Bot.join(server, "Noah", host.room);
    await joinAndStart(page, server, host);
    const needed = neededIn(page, ".answer-line, .cloth button, .moves button");
    await expectInSight(needed);
    for (const tile of await new Coach(rival).mistake()) await tileButton(page, tile).tap();
    await expect(page.locator(".gist")).toContainText("−20 Look at");
    await expectInSight(needed);

    await button(page, "Why?").tap();
    await expectInSight(page.locator(".explanation, .explanation button"));
    await button(page, "Close the explanation").tap();
    await expectInSight(needed);
  });
}

test("the dots, the label and the word of a tile keep apart", async ({ page, server }) => {
  await joinAndStart(page, server, await Bot.host(server, "dracones", { seed: 7 }));
  await page.evaluate(() => document.fonts.ready);
  const crowded = await page.locator("button.tile").evaluateAll((tiles) =>
    tiles.flatMap((tile) => {
      const dots = getComputedStyle(tile, "::after");
      const [label, word] = [".kind", ".latin"].map((part) => tile.querySelector(part));
      const fits = word.offsetTop + word.offsetHeight <= tile.clientHeight + 1;
      return fits && parseFloat(dots.top) + parseFloat(dots.height) <= label.offsetTop + 1 ? [] : tile.textContent;
    }),
  );
  expect(crowded).toEqual([]);
});

test("eighteen cards of Parimpar", async ({ page, server }) => {
  const forms = ["amātus erat", "portātī erant"];
  const tiles = Array.from({ length: 21 }, (_, at) => ({ text: forms[at % 2], colour: "red" }));
  await joinAndStart(page, server, await Bot.host(server, "parimpar", { tiles }));
  for (const cards of [15, 18]) {
    await button(page, "No more matches").tap();
    await expect(page.locator(".cloth button")).toHaveCount(cards);
  }
  await expectInSight(neededIn(page, ".answer-line, .cloth button, .cloth .latin, .moves button"));
});
