import { readFile } from "node:fs/promises";
import { Bot } from "./support/bot";
import {
  arrive,
  button,
  codeOf,
  dialog,
  expect,
  fromMenu,
  heading,
  joinAndStart,
  playWord,
  status,
  test,
} from "./support/fixtures";

const column = (page, parity, name) => page.getByRole("list", { name: `${parity} probes of ${name}` }).getByRole("img");

async function openRoom(page, server, targets) {
  await arrive(page, server.url, "Ada");
  await button(page, "Set up a room for Target Word").click();
  await page.getByText("More options").click();
  await page.getByLabel("Targets", { exact: true }).fill(targets);
  await button(page, "Open the room").click();
  await expect(button(page, "Start the game")).toBeVisible();
}

test("a game against a computer, its review, its transcript and a rematch", async ({ page, server }) => {
  await openRoom(page, server, "see, cat");
  await button(page, "+ Computer, hard").click();
  await expect(page.getByText("2 of 3")).toBeVisible();
  // The options form must keep the targets, which no view shows, and leave the turn's length to the server.
  await button(page, "Options").click();
  await expect(page.getByLabel("Seconds a turn")).toHaveValue("");
  await button(page, "Save").click();
  await expect(dialog(page)).toBeHidden();
  await button(page, "Start the game").click();

  const field = page.getByRole("textbox");
  await expect(field).toHaveAttribute("autocorrect", "off");
  await expect(field).toHaveAttribute("autocapitalize", "none");
  await expect(field).toHaveAttribute("spellcheck", "false");
  await playWord(page, "qrs");
  await expect(status(page, "QRS is not in the dictionary")).toBeVisible();
  for (const word of ["day", "SAY", "ten"]) {
    await page.keyboard.type(`${word}\n`);
    await expect(page.getByRole("list", { name: "probes of Ada" }).getByRole("img", { name: word })).toBeVisible();
  }
  await expect(column(page, "odd", "Ada")).toHaveText(["ten", "say"]);
  await expect(column(page, "even", "Ada")).toHaveText(["day"]);
  await playWord(page, "see");
  await expect(page.getByText("You found SEE in 4 probes")).toBeVisible();

  await expect(page.getByRole("img", { name: /^Words left after each probe: 388, \d+, \d+, \d+, 1$/ })).toBeVisible({
    timeout: 60_000,
  });
  await page.getByRole("tab", { name: "Transcript" }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as text").click()]);
  expect(await readFile(await download.path(), "utf8")).toMatch(/SAY[^]*SEE/);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("pre")).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });

  await button(page, "Play again").click();
  await expect(heading(page, "Ada 0 probes")).toBeVisible();
});

test("a browser and a terminal play in one room", async ({ page, server }) => {
  await openRoom(page, server, "see cat");
  const terminal = server.terminal("Noah", "join", codeOf(page));
  await expect(page.getByText("2 of 3")).toBeVisible();
  await button(page, "Start the game").click();
  await playWord(page, "say");
  await terminal.printed(/Ada.*SAY.*odd/i);
  terminal.type("cot");
  await expect(column(page, "even", "Noah")).toHaveText(["cot"]);
  await expect(page.getByRole("log")).toContainText("Noah: cot is even.");
  await playWord(page, "see");
  terminal.type("cut");
  terminal.type("cat");
  await expect(heading(page, "You win!")).toBeVisible();
  await expect(page.getByRole("table", { name: "Results" }).getByRole("row")).toHaveText([/Name/, /Ada 2/, /Noah 3/]);
  await terminal.printed(/found CAT in 3 probes/i);
});

test("an early probe waits for its turn, and can be taken back or replaced", async ({ page, server }) => {
  const host = await Bot.host(server, "target-word", { targets: ["cat", "see"] }, { watch: false });
  await joinAndStart(page, server, host);
  await playWord(page, "day");
  await button(page, "Take it back").click();
  await playWord(page, "may");
  await playWord(page, "say");
  await expect(status(page, /^SAY is waiting/)).toBeVisible();
  await host.act({ type: "probe", word: "dog" });
  await expect(status(page, "SAY is odd")).toBeVisible();
  await expect(column(page, "even", "Ada")).toHaveCount(0);
  await fromMenu(page, "Give up");
  await button(page, "Give up").click();
  await expect(heading(page, "You gave up after 1 probe. It was SEE.")).toBeVisible();
});

test("a turn that passes says so, and so does a wait for somebody who has gone", async ({ page, server }) => {
  const host = await Bot.host(server, "target-word", { targets: ["cat", "see"], turn_seconds: 1 }, { watch: false });
  await joinAndStart(page, server, host);
  await expect(status(page, "turn has passed: the time ran out")).toBeVisible();
  await playWord(page, "see");
  await expect(page.getByText("The others are still playing.")).toBeVisible();
  host.socket.close();
  await expect(page.getByText("Magistra is away. The game ends unless")).toBeVisible();
});

test("a word that is typed after a click in the notes is a probe", async ({ page, server }) => {
  await joinAndStart(page, server, await Bot.host(server, "target-word", { targets: ["see"] }));
  const notes = page.getByRole("toolbar", { name: "Notes" });
  await button(notes, "D").first().focus();
  await button(notes, "D").first().click();
  await page.keyboard.type("sa");
  await button(notes, "M").first().click();
  await page.keyboard.type("y\n");
  await expect(status(page, "SAY is odd")).toBeVisible();
  await expect(button(notes, /crossed out|pinned/)).toHaveText(["d", "m"]);
});

test("two people share one device, through a reload and a closed tab", async ({ page, context, server }) => {
  await openRoom(page, server, "see cat");
  await button(page, "+ A person at this device").click();
  await page.keyboard.type("Noah\n");
  await expect(dialog(page)).toBeHidden();
  await button(page, "Start the game").click();
  await playWord(page, "say");
  await expect(heading(page, "Noah’s turn")).toBeVisible();
  await expect(status(page, "SAY is odd")).toBeVisible();
  await page.reload();
  await expect(heading(page, "Noah’s turn")).toBeVisible();
  const link = page.url();
  await page.close();

  const again = await context.newPage();
  await arrive(again, link, "Ada");
  await expect(heading(again, "Noah 0 probes")).toBeVisible();
  await expect(button(again, /^Noah.*menu$/)).toBeVisible();
  await playWord(again, "cat");
  await expect(heading(again, "Ada’s turn")).toBeVisible();
  await playWord(again, "see");
  await expect(heading(again, "Noah wins")).toBeVisible();
  await button(again, "Leave").click();
  await expect(heading(again, "Salve, Ada")).toBeVisible();
});

test("an option that the server refuses is explained in the form", async ({ page, server }) => {
  await arrive(page, server.url, "Ada");
  await button(page, "Set up a room for Target Word").click();
  for (const seconds of ["soon", "601", "1.5"]) {
    await page.getByLabel("Seconds a turn").fill(seconds);
    await button(page, "Play alone").click();
    await expect(page.getByRole("alert").filter({ hasText: "Seconds a turn" })).toBeVisible();
  }
  await page.getByLabel("Seconds a turn").fill(" 30 ");
  await page.getByRole("radio", { name: "5" }).check();
  await button(page, "Play alone").click();
  await expect(page.getByPlaceholder("A word of 5 letters")).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText(/^0:[123]\d$/);
});

test("in Latin, u is v in probes and notes, and the target shows its meaning", async ({ page, server }) => {
  await arrive(page, server.url, "Ada");
  await button(page, "Set up a room for Target Word").click();
  await dialog(page).getByRole("radio", { name: "Latin" }).check();
  await page.getByText("More options").click();
  await page.getByLabel("Targets", { exact: true }).fill("via");
  await button(page, "Open the room").click();
  await button(page, "Start the game").click();

  await playWord(page, "uir");
  await expect(status(page, "VIR is even")).toBeVisible();
  const first = page.getByRole("group", { name: "Position 1" });
  await expect(first.getByRole("button")).toHaveCount(24);
  await first.getByRole("button", { name: "U or V" }).click();
  await expect(column(page, "even", "Ada").locator(".crossed")).toHaveText("v");

  await playWord(page, "viā");
  await expect(page.getByText(/You found VIA \(via, viae, f\.: .+\) in 2 probes/)).toBeVisible();
  await page.getByRole("tab", { name: "Review" }).click();
  await expect(page.getByRole("list", { name: "Meaning" })).toContainText("via, viae, f.");
});
