import { Bot } from "./support/bot";
import { button, dialog, expect, heading, status } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { BotPupil } from "./support/pupils";
import { thirtyNames } from "./support/school";
import { deals, movesOf } from "./support/script";
import { confirm, knock, openLesson, pupilTile, pupilTiles, test } from "./support/teacher";

const board = "acdtcreovbioatwl";

test("a whole class is in sight, its troubles are named, and nobody moves", async ({ teacher, server, api }) => {
  const { bots, code, path } = await openLesson({ teacher, server, api }, thirtyNames.slice(1));
  await expect(pupilTiles(teacher)).toHaveCount(29);
  await inspect(teacher, "lesson-gathering");
  const places = () =>
    pupilTiles(teacher).evaluateAll((all) =>
      all.map((tile) => [tile.querySelector("bdi").textContent, tile.offsetLeft, tile.offsetTop]),
    );
  const before = await places();

  await api("POST", `${path}/activity`, { game: "dracones", options: { tiles: deals.dracones, seconds: 900 } });
  await expect(status(teacher, "Now playing")).toBeVisible();
  const [amir, bea, caleb, ...others] = bots.map((bot) => new BotPupil(bot));
  for (const pupil of [amir, bea]) await pupil.isIn("dracones");
  for (const move of movesOf("dracones", 0).filter(({ kind }) => kind === "wrong")) await amir.make(move);
  for (const move of movesOf("dracones", 1)) await bea.make(move);
  caleb.bot.socket.close();
  await Bot.join(server, "Ada", code);
  await knock(server, "Chloé", code);
  await expect(pupilTile(teacher, "Amir")).toContainText("stuck");
  await expect(pupilTile(teacher, "Bea")).toContainText("finished");
  await expect(pupilTile(teacher, "Caleb")).toContainText("offline");
  await expect(teacher.getByRole("list", { name: "Who needs help" })).toHaveText(/1 stuck.*1 offline/);
  await expect(teacher.getByRole("main").getByText("Chloé is already here")).toBeInViewport();
  expect((await places()).slice(0, 29)).toEqual(before);
  await expect(pupilTile(teacher, "Ada")).toBeInViewport({ ratio: 1 });

  // The server's own tests let 45 seconds pass on a fake clock. Here, whoever has not moved is idle at once.
  await teacher.route(`**/${path}`, async (route) => {
    const lesson = await api("GET", path);
    for (const pupil of lesson.pupils) if (pupil.status === "playing" && pupil.play.done === 0) pupil.status = "idle";
    await route.fulfill({ json: lesson });
  });
  await expect(pupilTile(teacher, "Omar")).toContainText("idle");
  for (const [at, pupil] of others.filter((pupil, at) => at % 9 !== 0).entries()) {
    for (const move of movesOf("dracones", 1).slice(0, 1 + (((at * at) % 7) % 4))) await pupil.make(move);
  }
  await expect(teacher.getByRole("list", { name: "Who needs help" })).toHaveText(/1 stuck.*4 idle.*1 offline/);
  await inspect(teacher, "lesson-playing");
  await teacher.unrouteAll({ behavior: "wait" });
  await confirm(teacher, "End the game");
  await expect(teacher.getByRole("list", { name: "The best" })).toContainText("Bea");
  await expect(pupilTile(teacher, "Bea")).toContainText("finished");
  await expect(pupilTile(teacher, "Omar")).toContainText("0 of 10 tiles");
  await inspect(teacher, "lesson-finished");
  await button(teacher, "Results").click();
  await expect(dialog(teacher).getByRole("row").nth(1)).toContainText("Bea");
  await expect(dialog(teacher).getByRole("row").last()).toHaveText(/Amir.*−\d+5$/);
  await inspect(teacher, "lesson-results");
});

test("those who knock are let in as new, as somebody on the roster, or on a new device", async ({
  teacher,
  server,
  api,
}) => {
  const { code, bots } = await openLesson({ teacher, server, api }, ["Ada"], ["Ada", "Amir", "Theodora"]);
  const [teddy, bea, stranger, adaAgain] = [
    await knock(server, "Teddy", code),
    await knock(server, "Bea", code),
    await knock(server, "Nemo", code),
    await knock(server, "Ada", code),
  ];
  await expect(heading(teacher, "Waiting for you 4")).toBeVisible();
  await inspect(teacher, "lesson-knocks");
  await button(teacher, "Pick from the class: Teddy").click();
  await inspect(teacher, "lesson-who");
  await button(dialog(teacher), "Theodora").click();
  await button(teacher, "Add as new: Bea").click();
  await button(teacher, "Leave Nemo outside").click();
  await button(teacher, "Move to the new device: Ada").click();
  for (const bot of [teddy, bea, adaAgain]) await bot.sees((view) => view?.code === code);
  await bots[0].sees((view) => view === null);
  expect(stranger.view).toBeNull();
  await expect(pupilTiles(teacher)).toHaveText(["Ada ready", "Amir not here", "Theodora ready", "Bea ready"]);

  await teacher.getByLabel("Lock the door").click();
  await expect.poll(async () => (await api("GET", `lessons/${code}`)).locked).toBe(true);
  const amir = await knock(server, "Amir", code);
  await button(teacher, "Let in: Amir").click();
  await amir.sees((view) => view?.code === code);
});

test("a name that fits two pupils is settled with one click", async ({ teacher, server, api }) => {
  const { code } = await openLesson({ teacher, server, api }, [], ["Sam Smith", "Sam Smythe"]);
  const sam = await knock(server, "Sam", code);
  await expect(teacher.getByRole("main").getByText("fits several pupils")).toBeVisible();
  await inspect(teacher, "lesson-namesakes");
  await button(teacher.locator(".inbox"), "Sam Smythe").click();
  await sam.sees((view) => view?.seats[view.you].name === "Sam Smythe");
});

test("for a typing error, the main button is the pupil who was meant", async ({ teacher, server, api }) => {
  const { code } = await openLesson({ teacher, server, api }, [], ["Ada Byron", "Amir Khan"]);
  const ada = await knock(server, "Ada Byrn", code);
  await expect(teacher.locator(".inbox")).toContainText("Is it Ada Byron?");
  await expect(teacher.locator(".inbox .main")).toHaveText(["Ada Byron"]);
  await teacher.locator(".inbox .main").click();
  await ada.sees((view) => view?.seats[view.you].name === "Ada Byron");
});

test("a pupil is renamed, moved, removed and readmitted, and names are handed out", async ({
  teacher,
  server,
  api,
}) => {
  const { code, bots } = await openLesson({ teacher, server, api }, ["Ada", "Amir"]);
  const ownName = (view) => view.seats[view.you].name;
  await button(teacher, "Start Bog").click();
  await pupilTile(teacher, "Ada").click();
  await teacher.getByLabel("Name", { exact: true }).fill("Amir");
  await button(teacher, "Rename").click();
  await expect(dialog(teacher).getByRole("alert")).toContainText("Amir");
  await inspect(teacher, "lesson-pupil");
  await teacher.getByLabel("Name", { exact: true }).fill("Livia");
  await button(teacher, "Rename").click();
  await bots[0].sees((view) => ownName(view) === "Livia");

  await pupilTile(teacher, "Livia").click();
  await button(teacher, "Move to a new device").click();
  await expect(status(teacher, "the next device that joins as “Livia”")).toBeVisible();
  const livia = await Bot.join(server, "Livia", code);
  await button(teacher, "Remove").click();
  await livia.sees((view) => view === null);
  await pupilTile(teacher, "Livia").filter({ hasText: "removed" }).click();
  await button(teacher, "Readmit").click();
  await livia.sees((view) => view !== null);

  await teacher.getByLabel("Hand out names").check();
  await bots[1].sees((view) => ownName(view) !== "Amir");
  await expect(pupilTile(teacher, "Amir")).toContainText(ownName(bots[1].view));
  await teacher.reload();
  await expect(teacher.getByLabel("Hand out names")).toBeChecked();
});

test("time is paused and added, and a pupil without the clock plays on after the class", async ({
  teacher,
  server,
  api,
}) => {
  const { bots, path } = await openLesson({ teacher, server, api }, ["Ada", "Amir"]);
  const [ada, amir] = bots;
  await pupilTile(teacher, "Ada").click();
  await teacher.getByLabel("Play without the clock").click();
  await teacher.keyboard.press("Escape");
  await expect(pupilTile(teacher, "Ada")).toContainText("no clock");

  await button(teacher, "Start Bog").click();
  await button(teacher, "Pause").dblclick({ delay: 100 });
  await amir.sees(({ paused }) => paused);
  await button(teacher, "+ 5 minutes").click();
  await expect(teacher.getByRole("timer")).toHaveText(/^(7:\d\d|8:00)$/);
  await expect(status(teacher, "Paused for everybody")).toBeVisible();
  await inspect(teacher, "lesson-paused");
  await confirm(teacher, "End the game");
  await expect(heading(teacher, "Bog is over")).toBeVisible();

  await api("POST", `${path}/activity`, { game: "bog", options: { board, seconds: 1 } });
  await expect(teacher.getByText("Extra time goes on for 1 pupil")).toBeVisible();
  await ada.act({ type: "word", word: "vat" });
  await expect(pupilTile(teacher, "Ada")).toContainText("1 word");
  await button(teacher, "Results").click();
  await expect(dialog(teacher).getByRole("row", { name: "Ada" })).toHaveText(/Ada 1 with extra time00$/);
  await teacher.keyboard.press("Escape");
  await inspect(teacher, "lesson-overtime");
  await confirm(teacher, "End the game");
  await ada.sees(({ phase }) => phase === "finished");
});

test("a game is set up with the class's lists and levels, and then with its weak forms", async ({
  teacher,
  server,
  api,
}) => {
  const { classId, code, path } = await openLesson({ teacher, server, api }, []);
  await api("PUT", `classes/${classId}/target-lists/Animals`, "wolf\nbear\nlion");
  await api("PUT", `classes/${classId}/vocabularies/Kings`, "rēx, rēgis, m.\nbonus, -a, -um");
  await button(teacher, "Start Bog").click();
  await expect(status(teacher, /pupil|nobody/i)).toBeVisible();
  await inspect(teacher, "lesson-empty");
  const ada = new BotPupil(await Bot.join(server, "Ada", code));

  await button(teacher, "Options for Target Word").click();
  await teacher.getByRole("radio", { name: "4" }).check();
  await teacher.getByLabel("Targets from").selectOption("Animals");
  await teacher.getByLabel("Seconds a turn").fill("soon");
  await button(teacher, "Start the game").click();
  await expect(dialog(teacher).getByRole("alert")).toContainText("Seconds a turn");
  await inspect(teacher, "lesson-options");
  await teacher.getByLabel("Seconds a turn").fill("0");
  await button(teacher, "Start the game").click();
  await confirm(teacher, "End the game");
  await ada.bot.sees(({ phase }) => phase === "finished");
  expect(["wolf", "bear", "lion"]).toContain(ada.bot.view.state.players[0].target);
  await expect(teacher.getByText('4 letters · the list "Animals"')).toBeVisible();
  await api("DELETE", `classes/${classId}/target-lists/Animals`);
  await teacher.reload();
  await expect(teacher.getByText(/^4 letters(?!.*Animals)/)).toBeVisible();

  await button(teacher, "Options for Parimpar").click();
  await teacher.getByRole("radio", { name: "8" }).check();
  await button(teacher, "Make my own").click();
  await teacher.getByLabel("Name", { exact: true }).fill("Chapter 2");
  await button(teacher, "Save the level").click();
  await button(teacher, "Start the game").click();
  await ada.bot.sees(({ state }) => state.level?.name === "Chapter 2");
  await confirm(teacher, "End the game");

  await button(teacher, "Options for Dracones").click();
  await expect(teacher.getByLabel("Vocabulary").locator("option")).toHaveText(["The built-in words", "Kings"]);
  await expect(dialog(teacher)).not.toContainText(/admin/i);
  await teacher.keyboard.press("Escape");
  await api("POST", `${path}/activity`, { game: "dracones", options: { tiles: deals.dracones } });
  await ada.isIn("dracones");
  for (const move of movesOf("dracones", 0)) await ada.make(move);
  await expect(heading(teacher, "Dracones is over")).toBeVisible();
  await button(teacher, "Practise weak forms in Dracones").click();
  await expect(teacher.getByText(/· weak forms/)).toBeVisible();
  expect((await api("GET", path)).activity.options.focus).toContain("gen/3");
});
