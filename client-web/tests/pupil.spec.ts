// A lesson as a pupil sees it in the browser.
import { Bot } from "./support/bot";
import { arrive, button, dialog, expect, figure, fromMenu, heading, playWord, status } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { lessonWith, test } from "./support/teacher";

const knownBoard = { game: "bog", options: { board: "acdtcreovbioatwl", seconds: 600 } };
const atTheDoor = (page) => heading(page, "Waiting for your teacher");

async function pupilCalled(api, lesson, name) {
  return (await api("GET", lesson.path)).pupils.find((pupil) => pupil.name === name).id;
}

async function firstKnock(api, lesson) {
  await expect.poll(async () => (await api("GET", lesson.path)).knocks.length).toBe(1);
  return `${lesson.path}/knocks/${(await api("GET", lesson.path)).knocks[0].id}`;
}

test("a pupil joins once, and is led from game to game until the lesson ends", async ({ page, server, api }) => {
  const lesson = await lessonWith({ server, api }, ["Ben"], ["Ada Byron", "Ben Okri"]);
  await arrive(page, `${server.url}/${lesson.code}`, "ada");
  await expect(heading(page, "You are in, Ada Byron!")).toBeVisible();
  await inspect(page, "pupil-waiting");

  await api("POST", `${lesson.path}/activity`, knownBoard);
  await playWord(page, "vat");
  await expect(status(page, "VAT scores")).toBeVisible();
  await api("PATCH", lesson.path, { paused: true });
  await expect(page.getByText("until your teacher goes on")).toBeVisible();
  await api("DELETE", `${lesson.path}/activity`);
  await expect(page.getByText("Your teacher starts the next game")).toBeVisible();
  await expect(button(page, /^(Play again|Lobby|Leave)$/)).toHaveCount(0);
  await inspect(page, "pupil-results");

  await api("POST", `${lesson.path}/activity`, { game: "target-word" });
  await page.reload();
  await expect(heading(page, "Target Word table 1")).toBeVisible();
  await api("DELETE", lesson.path);
  await expect(status(page, "The lesson is over")).toBeVisible();
  await expect(heading(page, "Salve")).toBeVisible();
});

test("a win in Target Word says that it is at the table", async ({ page, server, api }) => {
  const lesson = await lessonWith({ server, api }, ["Ben"]);
  await arrive(page, `${server.url}/${lesson.code}`, "Ada");
  await expect(heading(page, "You are in")).toBeVisible();
  await api("POST", `${lesson.path}/activity`, { game: "target-word", options: { targets: ["see", "cat"] } });
  await lesson.bots[0].sees((view) => view.phase === "playing");
  await lesson.bots[0].act({ type: "quit" });
  await playWord(page, lesson.bots[0].view.you === 0 ? "cat" : "see");
  await expect(heading(page, "You win at your table!")).toBeVisible();
});

test("the page of a pupil at the door goes on by itself when let in, even after a restart", async ({
  page,
  server,
  api,
}) => {
  const lesson = await lessonWith({ server, api }, [], ["Ada Byron"]);
  await arrive(page, `${server.url}/${lesson.code}`, "Adda");
  await expect(page.getByText("Adda is not on the class list")).toBeVisible();
  await inspect(page, "pupil-door");
  await server.crash();
  await server.start();
  await api("POST", `${await firstKnock(api, lesson)}/admit`, { pupil: await pupilCalled(api, lesson, "Ada Byron") });
  await expect(heading(page, "You are in, Ada Byron!")).toBeVisible();

  const own = `${lesson.path}/pupils/${await pupilCalled(api, lesson, "Ada Byron")}`;
  await api("POST", `${own}/remove`);
  await expect(atTheDoor(page)).toBeVisible();
  await api("POST", `${own}/readmit`);
  await expect(heading(page, "You are in")).toBeVisible();

  await api("POST", `${own}/move`);
  await Bot.join(server, "Ada", lesson.code);
  await expect(status(page, "moved you to another device")).toBeVisible();
});

test("a pupil at the door can correct the name, give up, or be turned away", async ({ page, server, api }) => {
  const lesson = await lessonWith({ server, api }, [], ["Ada Byron"]);
  const joinFromHome = async () => {
    await page.getByLabel("Room code").fill(lesson.code);
    await button(page, "Join").click();
    await expect(atTheDoor(page)).toBeVisible();
  };
  await arrive(page, `${server.url}/${lesson.code}`, "Adda");
  await button(page, "Stop waiting").click();
  await expect(heading(page, "Salve")).toBeVisible();
  expect((await api("GET", lesson.path)).knocks).toEqual([]);

  await joinFromHome();
  await api("DELETE", await firstKnock(api, lesson));
  await expect(status(page, "Your teacher has not let you in")).toBeVisible();

  await joinFromHome();
  await button(page, "Correct my name").click();
  await expect(page.getByLabel("Your name")).toHaveValue("Adda");
  await page.getByLabel("Your name").fill("Sh1thead");
  await button(page, "Join").click();
  await expect(page.getByText("That name cannot be used in a lesson")).toBeVisible();
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Join").click();
  await expect(heading(page, "You are in")).toBeVisible();
});

test("hidden standings leave no classmate's score, and no clock means no cost", async ({ page, server, api }) => {
  const lesson = await lessonWith({ server, api }, ["Ben"]);
  await arrive(page, `${server.url}/${lesson.code}`, "Ada");
  await api("PATCH", `classes/${lesson.classId}/pupils/${await pupilCalled(api, lesson, "Ada")}`, { untimed: true });
  await page.clock.install();
  await api("POST", `${lesson.path}/activity`, { game: "dracones", options: { seconds: 600 } });
  await expect(heading(page, "Standings")).toBeVisible();
  await expect(page.getByRole("timer")).toHaveCount(0);
  await page.clock.runFor(6000);
  await expect(figure(page, "Score")).toHaveText("0");

  await api("PATCH", lesson.path, { standings: false });
  await expect(page.getByText("Ben", { exact: true })).toHaveCount(0);
  await api("DELETE", `${lesson.path}/activity`);
  await api("POST", `${lesson.path}/activity`, knownBoard);
  await lesson.bots[0].act({ type: "word", word: "brace" });
  await api("DELETE", `${lesson.path}/activity`);
  await expect(heading(page, "Game over")).toBeVisible();
  await expect(page.getByRole("tab", { name: /Statistics|Transcript/ })).toHaveCount(0);
  await expect(heading(page, "Standings")).toHaveCount(0);
  await page.getByLabel("Search").fill("brace");
  await expect(status(page, "BRACE")).toContainText("You did not find it.");
  await expect(button(page, "Top tens")).toHaveCount(0);
});

test("time costs every seat in the standings alike, with or without extra time", async ({ page, server, api }) => {
  const lesson = await lessonWith({ server, api }, ["Ben"]);
  await page.clock.install();
  await arrive(page, `${server.url}/${lesson.code}`, "Ada");
  await api("PATCH", `classes/${lesson.classId}/pupils/${await pupilCalled(api, lesson, "Ada")}`, { untimed: true });
  await api("POST", `${lesson.path}/activity`, { game: "dracones" });
  await expect(heading(page, "Standings")).toBeVisible();
  await page.clock.fastForward(500_000);
  await expect(page.locator(".ranking b")).toHaveText([/^−10\d$/, /^−10\d$/]);
  await expect(page.locator(".ranking .medal")).toHaveText(["1", "1"]);
});

test("an erased pupil's name leaves the browser, and does not come back by itself", async ({
  page,
  context,
  server,
  network,
  api,
}) => {
  const lesson = await lessonWith({ server, api }, []);
  const offline = await context.newPage();
  for (const [tab, { url }, name] of [
    [page, server, "Ada"],
    [offline, network, "Noah"],
  ]) {
    await arrive(tab, `${url}/${lesson.code}`, name);
    await expect(heading(tab, "You are in")).toBeVisible();
  }
  network.cut();
  for (const name of ["Ada", "Noah"]) {
    await api("DELETE", `classes/${lesson.classId}/pupils/${await pupilCalled(api, lesson, name)}`);
  }
  network.mend();
  for (const tab of [page, offline]) {
    await expect(status(tab, "has erased this player")).toBeVisible();
    await expect(tab.getByLabel("Your name")).toHaveValue("");
    expect(await tab.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]))).not.toMatch(
      /Ada|Noah/,
    );
  }
  expect((await api("GET", lesson.path)).pupils).toEqual([]);
});

test("an erased classmate's name leaves a transcript that is open", async ({ page, server, api }) => {
  const lesson = await lessonWith({ server, api }, ["Ben"]);
  await arrive(page, `${server.url}/${lesson.code}`, "Ada");
  await api("POST", `${lesson.path}/activity`, knownBoard);
  await api("DELETE", `${lesson.path}/activity`);
  await page.getByRole("tab", { name: "Transcript" }).click();
  await expect(page.locator("pre")).toContainText("Ben");
  await api("DELETE", `classes/${lesson.classId}/pupils/${await pupilCalled(api, lesson, "Ben")}`);
  await expect(page.getByRole("main")).not.toContainText("Ben");
});

test("a classmate who starts again is listed once, and one who is sent out not at all", async ({
  page,
  server,
  api,
}) => {
  const lesson = await lessonWith({ server, api }, ["Ben", "Cy"]);
  await arrive(page, `${server.url}/${lesson.code}`, "Ada");
  await expect(heading(page, "You are in")).toBeVisible();
  await api("POST", `${lesson.path}/activity`, knownBoard);
  for (const [name, order] of [
    ["Ben", "remove"],
    ["Ben", "readmit"],
    ["Cy", "remove"],
  ]) {
    await api("POST", `${lesson.path}/pupils/${await pupilCalled(api, lesson, name)}/${order}`);
  }
  await expect(page.locator(".ranking bdi")).toHaveText(["Ada", "Ben"]);
  await api("DELETE", `${lesson.path}/activity`);
  await expect(page.getByRole("table", { name: "Results" }).locator("bdi")).toHaveText(["Ada", "Ben"]);
});

test("a listed lesson is joined from the room list, and its top tens are the class's", async ({
  page,
  server,
  api,
}) => {
  const lesson = await lessonWith({ server, api }, []);
  await api("PATCH", `classes/${lesson.classId}`, { listed: true });
  await arrive(page, server.url, "Ada");
  await expect(page.getByText("Latin 7b with Teacher")).toBeVisible();
  await button(page, `Join ${lesson.code}`).click();
  await expect(heading(page, "You are in")).toBeVisible();

  const asked = page.waitForResponse(new RegExp(`classes/${lesson.classId}/leaderboards/`));
  await button(page, "Top tens").click();
  expect((await asked).status()).toBe(200);
  await expect(heading(dialog(page), "Top tens of Latin 7b")).toBeVisible();
  await page.keyboard.press("Escape");
  await fromMenu(page, "Leave the lesson");
  await button(dialog(page), "Leave the lesson").click();
  await expect(heading(page, "Salve")).toBeVisible();
});
