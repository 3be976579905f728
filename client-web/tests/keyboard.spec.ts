import { Bot } from "./support/bot";
import { Coach } from "./support/coach";
import { button, dialog, expect, heading, joinAndStart, status, test, tileButton } from "./support/fixtures";

const mostPresses = 60;

/** Presses keys until the target has the focus. */
async function reach(page, target, keys = ["Tab"]) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < mostPresses; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press(keys[Math.min(presses, keys.length - 1)]);
  }
  await expect(target).toBeFocused();
}

async function use(page, target) {
  await reach(page, target);
  await page.keyboard.press("Enter");
}

test("from the front page through a game of Target Word, with its notes, help and results", async ({
  page,
  server,
}) => {
  await page.goto(server.url);
  await expect(page.getByLabel("Your name")).toBeFocused();
  await page.keyboard.type("Ada\n");
  await expect(heading(page, "Salve")).toBeFocused();
  await use(page, button(page, "Set up a room for Target Word"));
  await reach(page, page.getByRole("radio", { name: "3" }));
  await page.keyboard.press("ArrowRight");
  await use(page, page.getByText("More options"));
  await reach(page, page.getByLabel("Targets", { exact: true }));
  await page.keyboard.type("lamp\n");
  await use(page, button(page, "Start the game"));
  await expect(page.getByRole("textbox")).toBeFocused();

  await page.keyboard.press("?");
  await expect(dialog(page)).toContainText("your secret word of 4 letters");
  await expect(dialog(page).getByRole("timer")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("textbox")).toBeFocused();

  const position = (number) => page.getByRole("group", { name: `Position ${number}` });
  await reach(page, button(position(1), "A"));
  await page.keyboard.press("z");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Shift+A");
  await expect(button(position(1), "Z, crossed out")).toBeVisible();
  await expect(button(position(2), "A, pinned")).toBeFocused();
  await page.keyboard.press("Backspace");
  await expect(button(position(2), "A")).toBeFocused();

  await reach(page, page.getByRole("textbox"), ["Shift+Tab"]);
  await page.keyboard.type("lamp\n");
  await expect(heading(page, "Well played")).toBeFocused();
  await reach(page, page.getByRole("tab", { name: "Review" }));
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("pre")).toContainText("LAMP");
  await use(page, button(page, "Leave"));
  await expect(heading(page, "Salve")).toBeFocused();
});

test("Bog's cubes, and the words after the round", async ({ page, server }) => {
  await joinAndStart(page, server, await Bot.host(server, "bog", { board: "acdtcreovbioatwl", seconds: 0 }));
  await reach(page, button(page, "A row 1, column 1"));
  for (const key of ["ArrowDown", "ArrowDown", "Space", "ArrowDown", "Space", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await reach(page, button(page, "Play"), ["Shift+Tab"]);
  await page.keyboard.press("Enter");
  await expect(status(page, "VAT scores")).toBeVisible();
  await use(page, button(page, "I have finished"));
  await use(page, button(page, "Finish now"));
  const words = page.getByRole("toolbar", { name: "Words" }).getByRole("button");
  await reach(page, words.first());
  await page.keyboard.press("ArrowRight");
  const [word] = (await words.nth(1).textContent()).split(" ");
  await expect(status(page, word)).toContainText(/in row \d, column \d/);
});

test("the arrows stop at a high stack between low ones", async ({ page, server }) => {
  const tile = (text, kind, x, z) => ({ text, kind, x, y: 0, z });
  const stack = [0, 1, 2, 3].map((z) => tile("rēx", "noun", 2, z));
  const tiles = [tile("bonus", "adjective", 0, 0), ...stack, tile("magnus", "adjective", 4, 0)];
  await joinAndStart(page, server, await Bot.host(server, "dracones", { tiles }));
  await reach(page, button(page, /^bonus /));
  for (const [key, name] of [
    ["ArrowRight", /^rēx /],
    ["ArrowDown", /^rēx /],
    ["ArrowRight", /^magnus /],
    ["ArrowLeft", /^rēx /],
  ]) {
    await page.keyboard.press(key);
    await expect(button(page, name)).toBeFocused();
  }
});

for (const [game, options] of [
  ["dracones", { layout: "small", seed: 1 }],
  ["parimpar", { seed: 1 }],
]) {
  test(`the tiles of ${game}, where the focus outlives each match`, async ({ page, server }) => {
    const host = await Bot.host(server, game, options);
    const rival = await Bot.join(server, "Noah", host.room);
    await joinAndStart(page, server, host);
    const coach = new Coach(rival);
    const table = page.getByRole("toolbar", { name: "The table" });
    await reach(page, table.getByRole("button").first());
    for (let move = 0; move < 4; move++) {
      for (const tile of await coach.move()) {
        await reach(page, tileButton(page, tile), ["Home", "ArrowRight"]);
        await page.keyboard.press("Space");
      }
      await expect(status(page, "Right +")).toBeVisible();
      await expect(table.locator(":focus")).toHaveCount(1);
    }
    const focused = await table.locator(":focus").elementHandle();
    await host.send("room.pause");
    await expect(heading(page, "Paused")).toBeVisible();
    await host.send("room.resume");
    await expect(heading(page, "Paused")).toBeHidden();
    expect(await focused.evaluate((tile) => tile === document.activeElement)).toBe(true);
    await page.keyboard.press("h");
    await expect(status(page, "Hint −3")).toBeVisible();
  });
}
