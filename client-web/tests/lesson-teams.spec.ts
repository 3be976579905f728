import { Bot } from "./support/bot";
import { alert, button, dialog, expect, heading, phone, status } from "./support/fixtures";
import { expectInSight, inspect } from "./support/inspect";
import { thirtyNames } from "./support/school";
import { confirm, openLesson, pupilTile, pupilTiles, shownTeams, test } from "./support/teacher";

const six = thirtyNames.slice(0, 6);
const bog = { game: "bog", options: { board: "acdtcreovbioatwl", seconds: 600 } };

const sizes = async (page) => (await shownTeams(page)).map(({ length }) => length).sort();
const teamOf = async (page, name) => (await shownTeams(page)).findIndex((team) => team.includes(name));
const nextPoll = (page, path) => page.waitForResponse((response) => response.url().endsWith(path));

async function deal(teacher, teams) {
  await button(teacher, `${teams} teams`).click();
  await expect(teacher.getByRole("list", { name: "Pupils of" })).toHaveCount(teams);
}

async function pointAt(page, part) {
  const { x, y, width, height } = await part.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
}

test("one click deals a class into teams, which stay in sight and in place while the scores come", async ({
  teacher,
  server,
  api,
}) => {
  const { bots, code, path } = await openLesson({ teacher, server, api }, thirtyNames.slice(1));
  await deal(teacher, 8);
  await inspect(teacher, "lesson-eight-teams");
  await deal(teacher, 4);
  await expect(teacher.getByRole("log")).toContainText(/The teams are \S+ with [78] pupils/);
  await Bot.join(server, "Ada", code);
  await expect.poll(() => sizes(teacher)).toEqual([7, 7, 8, 8]);
  await inspect(teacher, "lesson-teams");
  await expectInSight(pupilTiles(teacher));
  const places = () =>
    pupilTiles(teacher).evaluateAll((all) => all.map((tile) => [tile.dataset.pupil, tile.offsetLeft, tile.offsetTop]));
  await api("POST", `${path}/activity`, bog);
  await expect(status(teacher, "Now playing")).toBeVisible();
  const before = await places();

  await bots[0].sees((view) => view?.game === "bog");
  await bots[0].act({ type: "word", word: "brace" });
  await button(teacher, "Deal again").click();
  await expect(dialog(teacher)).toContainText("in the middle of a game");
  await button(teacher, "Cancel").click();
  await confirm(teacher, "End the game");
  await expect(heading(teacher, "Bog is over")).toBeVisible();
  const best = (await api("GET", path)).teams[await teamOf(teacher, "Amir")];
  expect(best.score).toBeCloseTo(2 / best.pupils.length, 0);
  await expect(teacher.getByRole("list", { name: "The best teams" })).toContainText(`${best.name} ${best.score}`);
  await expect(teacher.locator(".team-head", { hasText: best.name })).toContainText(`1st · ${best.score}`);
  expect(await places()).toEqual(before);
  await inspect(teacher, "lesson-teams-finished");
  await button(teacher, "Results").click();
  const rows = dialog(teacher).getByRole("table", { name: "Teams" }).getByRole("row");
  await expect(rows).toHaveCount(5);
  await expect(rows.nth(1)).toContainText(best.name);
  await inspect(teacher, "lesson-teams-results");
  await teacher.keyboard.press("Escape");

  const dealt = await shownTeams(teacher);
  await button(teacher, "Deal again").click();
  await expect.poll(() => shownTeams(teacher)).not.toEqual(dealt);
  await button(teacher, "No teams").click();
  await expect.poll(() => shownTeams(teacher)).toEqual([]);
  await expect(pupilTiles(teacher)).toHaveCount(30);
});

test("a pupil is dragged to another team, however long the drag lasts", async ({ teacher, server, api }) => {
  const { path } = await openLesson({ teacher, server, api }, six);
  await deal(teacher, 3);
  const from = await teamOf(teacher, "Ada");
  const to = (from + 1) % 3;
  const dragTo = async (part) => {
    await pointAt(teacher, pupilTile(teacher, "Ada"));
    await teacher.mouse.down();
    await pointAt(teacher, part);
  };

  await dragTo(teacher.locator(".team-head").nth(to));
  await teacher.keyboard.press("Escape");
  await teacher.mouse.up();
  await dragTo(heading(teacher, "Pick a game"));
  await teacher.mouse.up();
  await nextPoll(teacher, path);
  expect(await teamOf(teacher, "Ada")).toBe(from);

  await dragTo(teacher.locator(".team-head").nth(to));
  await nextPoll(teacher, path);
  await nextPoll(teacher, path);
  await expect(teacher.locator(".team").nth(to)).toHaveClass(/is-target/);
  await teacher.mouse.up();
  await expect.poll(() => teamOf(teacher, "Ada")).toBe(to);
  await expect(dialog(teacher)).toBeHidden();
  const { teams, pupils } = await api("GET", path);
  expect(teams[to].pupils).toContain(pupils.find(({ name }) => name === "Ada").id);
});

test("the keyboard makes teams and moves a pupil, who keeps the focus", async ({ teacher, server, api }) => {
  const { path } = await openLesson({ teacher, server, api }, six);
  await button(teacher, "2 teams").press("ArrowRight");
  await teacher.keyboard.press("Enter");
  await expect.poll(() => sizes(teacher)).toEqual([2, 2, 2]);
  const { teams } = await api("GET", path);
  const from = await teamOf(teacher, "Ada");
  const expectAdaIn = async (team, size) => {
    const said = `Ada is now in ${teams[team % 3].name}, which has ${size} pupils.`;
    await expect(teacher.getByRole("log").locator("p").last()).toHaveText(said);
    await expect.poll(() => teamOf(teacher, "Ada")).toBe(team % 3);
    await expect(pupilTile(teacher, "Ada")).toBeFocused();
  };

  await pupilTile(teacher, "Ada").press("Shift+ArrowRight");
  await teacher.keyboard.press("Shift+ArrowRight");
  await expectAdaIn(from + 2, 3);
  await teacher.keyboard.press("Shift+ArrowLeft");
  await expectAdaIn(from + 1, 3);
  await teacher.keyboard.press("Enter");
  await button(dialog(teacher), `Move to ${teams[from].name}`).press("Enter");
  await expectAdaIn(from, 2);
});

test.describe("on a phone", () => {
  test.use({ viewport: phone, hasTouch: true, isMobile: true });

  test("two taps move a pupil", async ({ teacher, server, api }) => {
    const { path } = await openLesson({ teacher, server, api }, six, [...six, "Zoë"]);
    await button(teacher, "2 teams").tap();
    await expect.poll(() => sizes(teacher)).toEqual([3, 3]);
    await expect(teacher.getByRole("list", { name: "Pupils in no team" })).toHaveText("Zoë not here");
    const to = 1 - (await teamOf(teacher, "Ada"));
    await pupilTile(teacher, "Ada").tap();
    await inspect(teacher, "lesson-pupil-in-team");
    await teacher.setViewportSize(phone);
    await button(dialog(teacher), `Move to ${(await api("GET", path)).teams[to].name}`).tap();
    await expect.poll(() => teamOf(teacher, "Ada")).toBe(to);
  });
});

test("the whole class works towards a goal, and nobody is ranked", async ({ teacher, server, api }) => {
  const { bots, path } = await openLesson({ teacher, server, api }, six);
  const setGoal = async (text) => {
    await teacher.getByRole("textbox", { name: "Goal" }).fill(text);
    await button(teacher, "Set the goal").click();
  };
  await deal(teacher, 2);
  await button(teacher, "Whole class together").click();
  await expect.poll(() => shownTeams(teacher)).toEqual([]);
  await setGoal("lots");
  await expect(alert(teacher, "A goal is a whole number up to 100,000.")).toBeVisible();
  await setGoal("3");
  await expect(status(teacher, "The next game’s goal is 3.")).toBeVisible();
  await teacher.reload();
  await expect(teacher.getByRole("textbox", { name: "Goal" })).toHaveValue("3");

  await api("POST", `${path}/activity`, bog);
  const find = async (bot, word) => {
    await bot.sees((view) => view?.game === "bog");
    await bot.act({ type: "word", word });
  };
  await find(bots[5], "brace");
  await find(bots[5], "vat");
  await expect(teacher.getByText("2 of 3 words towards the goal")).toBeVisible();
  await inspect(teacher, "lesson-goal");
  await setGoal("");
  await expect(teacher.getByText(/^2 of \d\d+ words towards the goal/)).toBeVisible();
  await setGoal("3");
  await find(bots[1], "vat");
  await expect(teacher.getByText("Goal of 3 reached")).toBeVisible();

  await confirm(teacher, "End the game");
  await button(teacher, "Results").click();
  await expect(dialog(teacher)).toContainText("Goal of 3 reached: 3 words together");
  await expect(dialog(teacher).locator("bdi")).toHaveText(six);
  await expect(teacher.locator(".medal")).toHaveCount(0);
  await inspect(teacher, "lesson-goal-results");
});
