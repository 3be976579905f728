import {
  button,
  dialog,
  expect,
  figure,
  fromMenu,
  heading,
  phone,
  playWord,
  region,
  scoreInBog,
  status,
} from "./support/fixtures";
import { expectInSight, inspect } from "./support/inspect";
import { classWithCards, inDays, onOwnPage, signIn } from "./support/pupil-page";
import { test } from "./support/teacher";
import { twelveWords } from "./support/verba";
import { goOn, questionCard, respond, settled } from "./support/verba-page";

const meanings = { kinds: ["meaning"], questions: 5 };
const progress = (page) => page.locator(".goal-progress");
const tasks = (page) => region(page, "To do").getByRole("listitem");

async function answer(page, isRight = true) {
  await settled(page);
  await respond(page, isRight);
  if (!isRight) await settled(page).then(() => goOn(page));
}

test("homework goes on after a pause, a crash and a change of device", async ({ page, browser, server, api }) => {
  const { id, cards, set } = await classWithCards(api);
  const assignment = await set({ options: meanings, goal: { unit: "right", count: 3 } });
  await signIn(page, server, cards[0]);
  await button(page, "Start: First words").click();
  await expect(progress(page)).toHaveText("0 of 3 right");
  await answer(page);
  await expect(progress(page)).toHaveText("1 of 3 right");
  await inspect(page, "homework-verba");
  await button(page, "Finish later").click();
  await expect(progress(tasks(page))).toHaveText("1 of 3 right");
  await button(page, "Go on: First words").click();
  await expect(figure(page, "Done")).toHaveText("1/5");

  await server.crash();
  await expect(status(page, "Reconnecting")).toBeVisible();
  await server.start();
  await answer(page);
  await expect(progress(page)).toHaveText("2 of 3 right");

  const other = await browser.newPage();
  await signIn(other, server, cards[0]);
  await button(other, "Go on: First words").click();
  await onOwnPage(page);
  await expect(status(page, /device|elsewhere|somewhere/)).toBeVisible();
  await answer(other);
  await expect(progress(other)).toHaveText("Goal reached");
  await answer(other, false);
  while (!(await heading(other, "Homework done!").isVisible())) {
    await answer(other);
    await expect(questionCard(other).or(heading(other, "Homework done!"))).toBeVisible();
  }
  await expect(other.getByRole("group", { name: "Your mark" })).toContainText("80%");
  await expect(other.getByRole("tab")).toHaveText(["Your words"]);
  await inspect(other, "homework-done");
  await button(other, "Back to my page").click();
  await expect(region(other, "My marks")).toContainText("4 of 5 right at first try");
  const { pupils } = await api("GET", `classes/${id}/gradebook`);
  expect(pupils[0].marks[assignment.id]).toMatchObject({ status: "done", percent: 80 });
  await other.close();

  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(region(page, "My marks")).toContainText("80%");
  await page.goto(`${server.url}/#card=${cards[1].code}`);
  await button(page, /^No, other people/).click();
  await expect(button(page, "Start: First words")).toBeVisible();
  await expect(page.locator("body")).not.toContainText(/Ada|80%/);
});

test("each game is played alone, without a room's trappings", async ({ page, server, api }) => {
  const { id, cards, set } = await classWithCards(api);
  await api("PATCH", `classes/${id}`, { syllabus: null });
  const plays = {
    bog: () => scoreInBog(page),
    "target-word": () =>
      expect(page.getByRole("textbox"))
        .toBeVisible()
        .then(() => playWord(page, "cat")),
    dracones: () => expect(button(page, "Hint")).toBeVisible(),
    parimpar: () => expect(button(page, "Hint")).toBeVisible(),
  };
  const trappings = /unranked|top ten|standings|rematch|room [A-Z]{4}|pause|gave up/i;
  await signIn(page, server, cards[0]);
  for (const [game, play] of Object.entries(plays)) {
    const title = `A rather long title for ${game}`;
    await set({ game, title, due: inDays(3 - Object.keys(plays).indexOf(game) / 2) });
    await page.reload();
    await button(page, `Start: ${title}`).click();
    await play();
    await expect(heading(page, title)).toBeVisible();
    await expect(progress(page)).toHaveText("0 of 1 game");
    await expect(page.locator(".page")).not.toContainText(trappings);
    expect(new URL(page.url()).pathname).toBe("/");
    await inspect(page, `homework-${game}`);
    await page.setViewportSize({ ...phone, width: 320 });
    await expectInSight(page.locator(".masthead button, .play-bar :is(h1, .stat, .goal-progress span)"));

    await fromMenu(page, "End this game");
    await button(dialog(page), "End this game").click();
    await expect(heading(page, "Keep going!")).toBeVisible();
    await expect(page.locator(".page")).not.toContainText(trappings);
    await inspect(page, `homework-${game}-ended`);
    await button(page, "Play again").click();
    await button(page, "Finish later").click();
    await onOwnPage(page);
  }
});

test("practice is one button, and shows on the page", async ({ page, server, api }) => {
  await signIn(page, server, (await classWithCards(api)).cards[0], { isOwn: true });
  await expect(region(page, "To do")).toContainText("No homework is waiting");
  await inspect(page, "own-page-empty");
  await button(page, "Practise").click();
  await expect(page.locator(".verba-card")).toBeVisible();
  await expect(progress(page)).toHaveCount(0);
  await inspect(page, "practice");
  await button(page, "Finish later").click();
  await button(page, "Go on practising").click();
  await fromMenu(page, "End this game");
  await button(dialog(page), "End this game").click();
  await expect(heading(page, "Practice over")).toBeVisible();
  await button(page, "Back to my page").click();
  await expect(button(page, "Practise")).toBeVisible();
});

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("dates are friendly, and in the pupil's own zone", async ({ page, server, api }) => {
    const { cards, set } = await classWithCards(api);
    await page.clock.setFixedTime("2090-06-05T09:00:00+12:00");
    for (const due of ["06-20T09:00", "06-09T23:59", "06-06T08:30", "06-05T23:59"])
      await set({ due: `2090-${due}:00+12:00` });
    await signIn(page, server, cards[0]);
    await button(page, "Show all 4").click();
    await expect(tasks(page).locator(".due")).toHaveText([
      "Due today",
      "Due tomorrow at 08:30",
      "Due on Friday",
      /^Due on Tue,? 20 Jun at 09:00$/,
    ]);
  });
});

test("the page stays short with 100 assignments and 40 chapters", async ({ page, server, api }) => {
  const stems = [..."bcdfglmnpr"].flatMap((first) => [..."aeio"].map((vowel) => `${first}${vowel}lt`));
  const rest = stems.slice(1).map((stem, at) => `${stem}a, -ae, f.\tthing ${at}\t${at + 1}`);
  const list = ["Latin\tEnglish\tChapter", ...rest, ...twelveWords.split("\n").map((line) => `${line}\t40`)];
  const { id, cards, set } = await classWithCards(api, undefined, list.join("\n"));
  const games = ["verba", "bog", "target-word"];
  for (let week = 0; week < 99; week++) {
    const game = games[week % games.length];
    await set({ title: `Week ${week}`, game, due: inDays(week - 49.5), options: { syllabus: game === "verba" } });
  }
  const options = { ...meanings, chapters: [40] };
  await set({ title: "Tonight", due: inDays(0.1), options, goal: { unit: "right", count: 2 } });
  await api("POST", `classes/${id}/lessons`);
  await signIn(page, server, cards[0]);
  await expect(tasks(page).getByRole("heading")).toHaveText(["Week 48", "Week 49", "Tonight", "Week 50", "Week 51"]);
  await expect(tasks(page).first()).toContainText("You can still do it.");
  await button(page, "Start: Tonight").click();
  await answer(page);
  await answer(page);
  await button(page, "Finish later").click();
  await expect(region(page, "My marks")).toContainText("100%");
  const chapters = region(page, "My chapters").getByRole("listitem");
  await expect(chapters).toHaveCount(6);
  await expect(chapters.last()).toContainText("Chapter 40");
  await inspect(page, "own-page");

  await button(page, "Show all 40").click();
  await button(page, "Show all 50").click();
  await button(page, "Show all 49").click();
  await expect(chapters).toHaveCount(40);
  await expect(tasks(page)).toHaveCount(99);
  await page.setViewportSize({ ...phone, width: 320 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
