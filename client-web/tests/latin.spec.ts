import { Bot } from "./support/bot";
import { Coach } from "./support/coach";
import { fileOf, manyNouns, utf16 } from "./support/files";
import {
  alert,
  arrive,
  button,
  dialog,
  expect,
  figure,
  follow,
  fromMenu,
  heading,
  joinAndStart,
  phone,
  status,
  stopClock,
  test,
  tileButton,
} from "./support/fixtures";
import { inspect } from "./support/inspect";
import { adminToken } from "./support/programs";

const noun = (text, x, y, z = 0) => ({ text, kind: "noun", x, y, z });
const adjective = (text, x, y, z = 0) => ({ text, kind: "adjective", x, y, z });
const table = (page) => page.getByRole("toolbar", { name: "The table" });
const tile = (page, text) => button(table(page), new RegExp(`^${text} `));

for (const [game, options] of [
  ["dracones", {}],
  ["parimpar", { level: 4 }],
]) {
  test(`a ranked deal of ${game} is played to its end`, async ({ page, server }) => {
    const host = await Bot.host(server, game, options);
    // Hints that are bought at the browser's own address would make its game unranked.
    const rival = await Bot.join(server, "Noah", host.room, "127.0.0.2");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await joinAndStart(page, server, host);
    const coach = new Coach(rival);
    while (rival.view.state.players[0].status === "playing") await follow(page, await coach.move());
    await expect(page.getByText(/^(You cleared the table|No match was left): .* with no mistakes/)).toBeVisible();
    await expect(heading(page, /You are number \d in the top ten/)).toBeVisible();
    await expect(page.getByRole("table", { name: "Top ten" })).toContainText("Ada");
    await button(page, "Top tens").click();
    await page.getByRole("radio", { name: "Today" }).check();
    await expect(dialog(page).getByRole("table")).toContainText("Ada");
  });
}

test("a game that fits itself to few words says so", async ({ page, server }) => {
  await page.setViewportSize(phone);
  const syllabus = { cases: ["nom", "acc"], numbers: ["sg"], declensions: [1, 2], pronouns: true };
  await joinAndStart(page, server, await Bot.host(server, "dracones", { syllabus, chapters: ["1"] }));
  await expect(page.getByText("Some spellings are on several tiles.")).toBeVisible();
  await inspect(page, "dracones-few-words");
});

test("Dracones pairs nouns with participles and pronouns, and explains them", async ({ page, server }) => {
  const tiles = [noun("reī pūblicae", 0, 0), adjective("amātās", 2, 0), adjective("huius", 4, 0)];
  await joinAndStart(page, server, await Bot.host(server, "dracones", { tiles, modifiers: ["participles"] }));
  await expect(page.getByText("Pair a noun with a word that describes it")).toBeVisible();
  await follow(page, [tiles[0], tiles[1]]);
  await expect(status(page, "They do not agree")).toContainText("participle");
  await inspect(page, "dracones-participle");
  await follow(page, [tiles[0], tiles[2]]);
  await expect(status(page, "Right")).toContainText("genitive singular feminine");
});

test("Dracones shows which tiles are free, and explains a wrong pair in place", async ({ page, server }) => {
  await stopClock(page);
  const tiles = [
    noun("rēgī", 0, 0),
    noun("dracō", 0, 0, 1),
    adjective("bonam", 2, 0),
    noun("puellam", 1, 1),
    adjective("magnus", 1, 2),
    adjective("fortī", 4, 2),
  ];
  await joinAndStart(page, server, await Bot.host(server, "dracones", { tiles }));
  await expect(page.locator("body")).not.toContainText("rēgī");
  await expect(tile(page, "puellam")).toHaveAccessibleName("puellam noun, blocked, row 2, column 1.5, height 1");
  await tile(page, "puellam").click();
  await expect(status(page, "blocked")).toBeVisible();

  await follow(page, [tiles[1], tiles[2]]);
  await expect(status(page, "They do not agree −20")).toContainText("case and gender");
  await expect(status(page, "They do not agree")).toContainText("accusative singular feminine");
  await expect(tile(page, "bonam")).toContainText("acc sg f");
  await tile(page, "magnus").click({ button: "right" });
  await expect(status(page, "Hint −3")).toContainText("magnus, magna, magnum");
  await button(page, "No more matches").dblclick({ delay: 60 });
  await expect(status(page, "Look again −5")).toBeVisible();
  await page.clock.resume();
  await page.reload();
  await expect(page.getByRole("group", { name: "Your hints" })).toContainText("magnus, magna, magnum");

  await follow(page, [tiles[1], tiles[4]]);
  await expect(page.getByRole("log")).toContainText("rēgī, noun and puellam, noun");
  await follow(page, [tiles[3], tiles[2]]);
  await follow(page, [tiles[0], tiles[5]]);
  await expect(page.getByText(/You cleared the table.*2 mistakes/)).toBeVisible();
  await expect(page.getByRole("tabpanel").getByRole("listitem")).toHaveText([/Wrong pair/, /Wrong “no more matches”/]);
});

test("a match is seen going, unless motion is reduced", async ({ page, server }) => {
  await stopClock(page);
  const tiles = [0, 2, 4].flatMap((x) => [noun("rēx", x, 0), adjective("bonus", x, 2)]);
  await joinAndStart(page, server, await Bot.host(server, "dracones", { tiles }));
  await page.evaluate(() => {
    window.started = [];
    addEventListener("animationstart", ({ animationName }) => window.started.push(animationName));
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await follow(page, tiles.slice(0, 2));
  await expect(figure(page, "Tiles")).toHaveText("4");
  await expect(page.locator(".leaving:visible")).toHaveCount(0);
  await page.clock.runFor(1000);
  expect(await page.evaluate(() => window.started)).toEqual([]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await follow(page, tiles.slice(2, 4));
  await expect.poll(() => page.evaluate(() => window.started)).toContain("depart");
});

test("the longest words are whole and readable on a phone, in our own font", async ({ page, context, server }) => {
  const words = ["perīculōsōrum", "mīrābilibus", "imperātōribus", "multitūdinum", "magnōrum", "rēgīnārum", "summīs"];
  const tiles = words.map((text, at) => ({
    ...([2, 3, 5].includes(at) ? noun : adjective)(text, (at % 5) * 2, at < 5 ? 0 : 2),
  }));
  await page.setViewportSize(phone);
  await joinAndStart(page, server, await Bot.host(server, "dracones", { tiles }));
  await page.evaluate(() => document.fonts.ready);
  const drawn = await page.locator(".latin").evaluateAll((all) =>
    all.map((word) => {
      const size = parseFloat(getComputedStyle(word).fontSize);
      return {
        size,
        lines: Math.round(word.offsetHeight / size),
        spills: word.scrollWidth > word.parentElement.clientWidth,
      };
    }),
  );
  expect(drawn).toHaveLength(words.length);
  expect(drawn.filter(({ size, lines, spills }) => size < 13 || lines > 2 || spills)).toEqual([]);

  const tools = await context.newCDPSession(page);
  await tools.send("DOM.enable");
  await tools.send("CSS.enable");
  const { root } = await tools.send("DOM.getDocument");
  for (const nodeId of (await tools.send("DOM.querySelectorAll", { nodeId: root.nodeId, selector: ".latin" }))
    .nodeIds) {
    const { fonts } = await tools.send("CSS.getPlatformFontsForNode", { nodeId });
    expect(new Set(fonts.map(({ isCustomFont }) => isCustomFont))).toEqual(new Set([true]));
  }
});

test("at a shared table, a choice is dropped at no cost when somebody takes its card", async ({ page, server }) => {
  const host = await Bot.host(server, "parimpar", { table: "shared", seed: 1 }, { watch: false });
  await joinAndStart(page, server, host);
  await button(page, "No more matches").click();
  await expect(status(page, "Look again −5")).toBeVisible();
  await button(page, "No more matches").click();
  await button(table(page), /in a group/).click();
  await expect(table(page).getByRole("button", { pressed: true })).toHaveCount(1);
  await new Coach(host).move();
  await expect(status(page, "Somebody has taken")).toBeVisible();
  await expect(table(page).getByRole("button", { pressed: true })).toHaveCount(0);
  await expect(figure(page, "Stack")).toHaveText("21");
  expect(host.view.state.players[1].points).toBe(-15);
});

test("at a shared table, lapsed help goes, and only those who took a group helped to clear it", async ({
  page,
  server,
}) => {
  await stopClock(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  const group = (...texts) => texts.map((text) => ({ text, colour: "red" }));
  const tiles = ["am", "port", "voc", "laud", "par"].flatMap((stem) => group(`${stem}ō`, `${stem}ās`, `${stem}at`));
  const host = await Bot.host(server, "parimpar", { table: "shared", tiles }, { watch: false });
  const take = (texts) =>
    host.act({
      type: "group",
      tiles: texts.map((text) => host.view.state.tiles.find((each) => each.text === text).id),
    });
  await joinAndStart(page, server, host);
  await button(page, "No more matches").click();
  await expect(status(page, "Look again −5")).toBeVisible();
  await page.clock.runFor(1000);
  await button(page, "No more matches").click();
  await expect(status(page, "There is a group with amō")).toBeVisible();
  for (const text of ["portō", "vocō"]) await tile(page, text).click();
  await page.clock.runFor(1000);

  await take(["amō", "amās", "amat"]);
  await expect(status(page, "There is a group")).toBeHidden();
  await tile(page, "parō").click();
  await expect(status(page, "Right +")).toBeVisible();
  await take(["portās", "vocās", "parās"]);
  await take(["portat", "vocat", "parat"]);
  await take(["laudō", "laudās", "laudat"]);
  await expect(page.getByText(/^You helped to clear the table/)).toBeVisible();
  expect(host.view.state.players[1].points).toBe(-15 + 20);
});

test("a level of one's own is saved, locked, played and dropped", async ({ page, server }) => {
  await arrive(page, server.url, "Ada");
  await button(page, "Set up a room for Parimpar").click();
  await page.getByRole("radio", { name: "8" }).check();
  await button(page, "Make my own").click();
  await page.getByLabel("Name", { exact: true }).fill("Past");
  await page.getByRole("checkbox", { name: "present" }).uncheck();
  await button(page, "Save the level").click();
  await expect(dialog(page).getByRole("alert")).toHaveText("Tick at least one under “Tenses”.");
  await page.getByRole("checkbox", { name: "imperfect" }).check();
  await button(page, "Save the level").click();
  await button(page, "Lock").click();
  await expect(status(page, "locked")).toBeVisible();
  await button(page, "Play alone").click();
  await expect(page.getByRole("main")).toContainText("Past: imperfect; indicative; active");

  await fromMenu(page, "Leave the room");
  await button(page, "Leave the room").click();
  await button(page, "Set up a room for Parimpar").click();
  await page.getByRole("radio", { name: "8" }).check();
  await button(page, "Unlock").click();
  await expect(button(page, "Drop")).toBeVisible();

  await page.getByRole("radio", { name: "2" }).check();
  await button(page, "Make my own").click();
  await dialog(page).getByRole("radio", { name: "8" }).check();
  await button(page, "Save the level").click();
  await expect(dialog(page)).toContainText("Level 8 is “Past”");
  await button(page, "Cancel").click();
  await button(dialog(page), "Close").click();
  await page.getByRole("radio", { name: "8" }).check();
  await expect(status(page, "Your own: Past")).toBeVisible();
  await button(page, "Drop").click();
  await button(page, "Drop the level").click();
  await expect(status(page, "still empty")).toBeVisible();
});

test("the mends of a list are stored or asked about, and it can be opened again", async ({ page, server }) => {
  const entries = page.getByLabel("Entries");
  const addList = async (text) => {
    await button(page, "Add a list").click();
    await page.getByLabel("Name of the list").fill("Chapter 4");
    await page.getByLabel("Admin token").fill(adminToken);
    await entries.fill(text);
    await button(page, "Store the list").click();
  };
  await arrive(page, server.url, "Ada");
  await button(page, "Set up a room for Dracones").click();
  await addList("puella, -ae, f.\nradix, radicis");
  await expect(status(page, "Stored and chosen: 1 noun")).toBeVisible();
  await entries.fill("puella, -ae, f.\nradix, radicis, f.");
  await expect(status(page, "not stored yet")).toBeVisible();
  for (let tries = 0; tries < 2; tries++) {
    await page.keyboard.press("Escape");
    await expect(heading(page, "Discard the changes?")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(heading(page, "Discard the changes?")).toBeHidden();
  }
  await button(page, "Store and close").click();
  await expect(entries).toBeHidden();

  await addList("rēx, rēgis, m.");
  await expect(heading(page, "Replace the list?")).toBeVisible();
  await button(page, "Cancel").click();
  await button(dialog(page), "Close").click();
  await button(page, "Discard the changes").click();
  await button(page, "Edit this list").click();
  await button(page, "Open the list").click();
  await expect(entries).toHaveValue("puella, -ae, f.\nradix, radicis, f.");
  await expect(status(page, "Stored and chosen: 2 nouns")).toBeVisible();
});

test("the admin's list takes its suggestions, and can be played without macrons", async ({ page, server }) => {
  await arrive(page, server.url, "Ada");
  await button(page, "Set up a room for Dracones").click();
  await button(page, "Add a list").click();
  await page.getByLabel("Name of the list").fill("Chapter 4");
  await page.getByLabel("Admin token").fill(adminToken);
  await page
    .getByLabel("Entries")
    .fill([...manyNouns(12), "gladiātrīx, -īcis", "bollux, bollucis, m.", "hircus, hirci, m."].join("\n"));
  await button(page, "Store the list").click();
  await page.getByLabel("Play without macrons").check();
  await button(page, "Store the list").click();
  await expect(status(page, "Stored and chosen: 14 nouns")).toBeVisible();
  await expect(dialog(page)).toContainText("played without them");
  await button(page, "Confirm 1 suggestion").click();
  await expect(status(page, "Stored and chosen: 15 nouns")).toBeVisible();
});

test("a teacher's list and a fixed deal are read from files as they were saved", async ({ page, server }) => {
  await arrive(page, server.url, "Ada");
  await button(page, "Set up a room for Dracones").click();
  await button(page, "Add a list").click();
  await page.getByLabel("Admin token").fill("wrong");
  await page
    .getByLabel("Or a file")
    .setInputFiles(fileOf("Chapter 4.txt", utf16("hircus, -ī, m. a <b>goat\r\nhirsūtus, -a, -um\r\nradix, radicis")));
  await expect(page.getByLabel("Name of the list")).toHaveValue("Chapter 4");
  await button(page, "Store the list").click();
  await expect(alert(page, "admin token")).toBeVisible();
  await page.getByLabel("Admin token").fill(adminToken);
  await button(page, "Store the list").click();
  await expect(status(page, "1 noun, 1 adjective and 0 verbs")).toBeVisible();
  await expect(page.getByText("Line 3: radix, radicis").first()).toBeVisible();
  await expect(page.getByLabel("Entries")).toHaveValue(/^hircus, -ī/);
  await button(page, "Done").click();
  await expect(page.getByLabel("Vocabulary")).toHaveValue("Chapter 4");

  const tiles = [noun("hircōs", 0, 0), adjective("hirsūtōs", 2, 0)];
  await page.getByText("More options").click();
  await page.getByLabel("A fixed deal").setInputFiles(fileOf("deal.json", utf16("[{")));
  await expect(page.getByText("That file is not JSON")).toBeVisible();
  await page.getByLabel("A fixed deal").setInputFiles(fileOf("deal.json", utf16(JSON.stringify(tiles))));
  await expect(status(page, "The deal has 2 tiles")).toBeVisible();
  await button(page, "Play alone").click();
  await button(page, "Hint").click();
  await tileButton(page, tiles[0]).click();
  await expect(status(page, "Hint −3")).toContainText("<b>goat");
});
