import { Bot } from "./support/bot";
import { button, dialog, expect, heading, status } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { beamers, inspectProjected, leastLetterShare, unreadable } from "./support/projector";
import { BotPupil } from "./support/pupils";
import { thirtyNames } from "./support/school";
import { deals, movesOf } from "./support/script";
import { apiOf, lessonWith, pictureOf, pupilTile, readableNames, test, visit } from "./support/teacher";

test("the projector shows 64 arrivals, the race, a pause, the podium and the end", async ({ page, server, api }) => {
  const { code, path, projector, bots } = await lessonWith({ server, api }, thirtyNames);
  await page.goto(`${server.url}/projector#${projector}`);
  await expect(page.getByRole("listitem")).toHaveCount(30);
  await inspectProjected(page, "class");
  const more = ["<b>Livia", "Titus", "Iulia", "Maximiliana Wilhelmina W"];
  for (const name of [...thirtyNames.map((name) => `${name} Minor`), ...more]) {
    bots.push(await Bot.join(server, name, code));
  }
  await expect(page.getByRole("listitem")).toHaveCount(64);
  await expect(page.getByText("<b>Livia")).toBeVisible();
  await inspectProjected(page, "arrivals");

  await api("POST", `${path}/activity`, { game: "bog", options: { board: "acdtcreovbioatwl", seconds: 600 } });
  const words = ["vat", "brace", "debit", "abet"];
  for (const [number, found] of [
    [63, 4],
    [1, 3],
    [2, 2],
    [3, 2],
    [4, 1],
  ]) {
    for (const word of words.slice(0, found)) await bots[number].act({ type: "word", word });
  }
  await expect(page.getByRole("listitem")).toHaveText([
    /^1 Maximiliana.* 4$/,
    "2 Amir 3",
    /^3 .* 2$/,
    /^3 .* 2$/,
    "5 Chloé 1",
  ]);
  await expect(page.getByText("Together: 12 words")).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText(/^[5-9]:\d\d$/);
  await expect(page.locator("body")).not.toContainText(/brace/i);
  await inspectProjected(page, "race");

  await api("PATCH", path, { paused: true, locked: true });
  await expect(page.getByText("Paused")).toBeVisible();
  await expect(page.getByText("The door is locked")).toBeVisible();
  await inspectProjected(page, "paused");

  await api("DELETE", `${path}/activity`);
  await expect(page.getByRole("listitem")).toHaveText([
    /Maximiliana.*1 6 points/,
    /Amir2 5 points/,
    /(BeaCaleb|CalebBea)3 3 points/,
  ]);
  await inspectProjected(page, "podium");

  await api("DELETE", path);
  await expect(heading(page, "The lesson is over")).toBeVisible();
  await inspect(page, "projector-over");
  await page.reload();
  await expect(heading(page, "No lesson here")).toBeVisible();
});

test("a race has one order and one score on the projector and the teacher's page", async ({
  teacher,
  context,
  server,
  api,
}) => {
  const { code, path, projector, bots } = await lessonWith({ server, api }, ["Ada", "Zoë", "Bea", "Amir"]);
  const page = await context.newPage();
  await page.goto(`${server.url}/projector#${projector}`);
  await api("POST", `${path}/activity`, { game: "dracones", options: { tiles: deals.dracones } });
  const [ada, zoe, bea] = bots.map((bot) => new BotPupil(bot));
  const rights = movesOf("dracones", 1);
  const [wrong] = movesOf("dracones", 0);
  // Ada takes the most tiles, and has the fewest points.
  for (const [pupil, moves] of [
    [ada, [...Array(5).fill(wrong), ...rights.slice(0, 2)]],
    [zoe, rights.slice(0, 1)],
    [bea, rights.slice(0, 1)],
  ]) {
    await pupil.isIn("dracones");
    for (const move of moves) await pupil.make(move);
  }
  await bots[3].act({ type: "quit" });
  await api("PATCH", path, { paused: true });
  // The clock has to stand while the figures are compared, and a paused projector shows none.
  const projection = { ...(await apiOf(server, projector)("GET", "projector")), paused: false };
  await page.route("**/api/v1/projector", (route) => route.fulfill({ json: projection }));
  const { leaders } = projection.activity;
  expect(leaders.map(({ rank }) => rank)).toEqual([1, 1, 3]);
  expect(leaders[2]).toMatchObject({ name: "Ada", done: 4 });
  await expect(page.getByRole("listitem")).toHaveText(
    leaders.map(({ rank, name, score }) => `${rank} ${name} ${score}`),
  );
  await visit(teacher, `lesson/${code}`);
  for (const each of [page, teacher]) await expect(each.getByText("0 of 4 finished, 1 stopped")).toBeVisible();
  await pictureOf(page, "projector-latin-race");
  await button(teacher, "Standings").click();
  await expect(dialog(teacher).locator("tbody tr")).toHaveText([
    ...leaders.map(({ rank, name, score }) => new RegExp(`^${rank}${name} ${score}\\d$`)),
    /Amir gave up/,
  ]);
});

test("a place in Target Word says that it is in the class", async ({ teacher, context, server, api }) => {
  const { classId, code, path, projector, bots } = await lessonWith({ server, api }, ["Ada"]);
  await api("PUT", `classes/${classId}/target-lists/One`, "fox");
  await api("POST", `${path}/activity`, { game: "target-word", options: { target_list: "One" } });
  await bots[0].sees(({ phase }) => phase === "playing");
  await bots[0].act({ type: "probe", word: "fox" });
  const page = await context.newPage();
  await page.goto(`${server.url}/projector#${projector}`);
  await expect(page.getByText("Best in the class, over all tables")).toBeVisible();
  await pictureOf(page, "projector-tables");
  await visit(teacher, `lesson/${code}`);
  await expect(teacher.getByRole("list", { name: "The best" })).toHaveText(/^In the class:1 Ada/);
  await pupilTile(teacher, "Ada").click();
  await expect(dialog(teacher)).toContainText("1st in the class");
});

test("namesakes stay apart where their names are cut", async ({ teacher, context, server, api }) => {
  const namesakes = ["Maximiliana Smith", "Maximiliana Smythe", "Alexandra Richardson", "Alexandra Richardsen"];
  const names = [...namesakes, ...thirtyNames, "Titus", "Iulia", "Livia"];
  const { code, path, projector, bots } = await lessonWith({ server, api }, names);
  const page = await context.newPage();
  await page.setViewportSize(beamers[0]);
  await page.goto(`${server.url}/projector#${projector}`);
  const expectApart = async (scope) => {
    const shown = scope.locator("bdi").filter({ hasText: /^(Maximiliana|Alexandra)/ });
    await expect(shown).toHaveCount(4);
    const readable = await readableNames(shown);
    expect(new Set(readable).size, readable.join()).toBe(4);
    for (const letters of readable) expect(letters).toMatch(/^(Ma|Al)/);
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expectApart(page);
  await pictureOf(page, "projector-namesakes");

  await api("POST", `${path}/activity`, { game: "bog", options: { board: "acdtcreovbioatwl", seconds: 600 } });
  for (const bot of bots.slice(0, 4)) await bot.act({ type: "word", word: "vat" });
  await visit(teacher, `lesson/${code}`);
  await expectApart(teacher);
  await pictureOf(teacher, "lesson-cut-names");
  await expect(page.getByText("Together: 4 words")).toBeVisible();
  await expectApart(page);
  await pictureOf(page, "projector-namesakes-race");
  await api("DELETE", `${path}/activity`);
  await expect(heading(page, "Bog is over")).toBeVisible();
  await expectApart(page);
  await pictureOf(page, "projector-namesakes-podium");
  expect(await page.evaluate(unreadable, leastLetterShare)).toEqual([]);
});

test("its link works without the teacher's key, and hidden standings name nobody", async ({
  teacher,
  context,
  server,
  api,
}) => {
  const { code, projector: key, bots } = await lessonWith({ server, api }, ["Ada", "Amir"]);
  await visit(teacher, `lesson/${code}`);
  await button(teacher, "Copy its link").click();
  await button(dialog(teacher), "Copy").click();
  await expect(status(teacher, "Copied")).toBeVisible();
  await inspect(teacher, "lesson-projector-link");
  const link = await teacher.getByLabel("Link", { exact: true }).inputValue();
  expect(link).toMatch(new RegExp(`^http://[^/]+/projector#${key}$`));
  await teacher.keyboard.press("Escape");

  const page = await context.newPage();
  const keysSent = new Set();
  page.on("request", (request) => keysSent.add(request.headers().authorization));
  await page.goto(`${server.url}/projector#${key}`);
  await teacher.getByLabel("Hide the standings").click();
  await button(teacher, "Options for Bog").click();
  await teacher.getByText("More options").click();
  await teacher.getByLabel("Letters of the board").fill("acdtcreovbioatwl");
  await button(teacher, "Start the game").click();
  await bots[0].sees(({ phase }) => phase === "playing");
  await bots[0].act({ type: "word", word: "vat" });
  await expect(page.getByText("Together: 1 word")).toBeVisible();
  await expect(page.locator("main")).not.toContainText("Ada");
  await inspectProjected(page, "hidden");
  for (const bot of bots) await bot.act({ type: "done" });
  await expect(page.getByText("Well played!")).toBeVisible();
  await expect(page.locator("main")).not.toContainText("Ada");
  await inspectProjected(page, "praise");
  await teacher.getByLabel("Hide the standings").click();
  await expect(page.getByRole("list", { name: "The podium" })).toContainText("Ada");
  expect([...keysSent].filter(Boolean)).toEqual([`Bearer ${key}`]);
});
