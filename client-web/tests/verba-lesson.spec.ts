import { alert, arrive, button, dialog, expect, heading, link, phone, region, status } from "./support/fixtures";
import { expectInSight, inspect } from "./support/inspect";
import { copied, entries, shipwreck } from "./support/lists";
import { thirtyNames } from "./support/school";
import { confirm, openLesson, pupilTile, shownTeams, test, visit } from "./support/teacher";
import { answer, playThrough, textFor, twelveWords } from "./support/verba";
import { send } from "./support/verba-page";

/** From here on, the page counts each click, paste and typed key. */
async function countActions(page) {
  await page.evaluate(() => {
    window.actions = [];
    for (const type of ["click", "paste", "keypress"]) addEventListener(type, () => window.actions.push(type), true);
  });
  return () => page.evaluate(() => window.actions);
}

const namesInLibrary = async (api) => (await api("GET", "teacher/lists")).lists.map(({ name }) => name).sort();

async function startedOptions(teacher, api, path) {
  await button(teacher, "Start the game").click();
  await expect(status(teacher, "Now playing")).toBeVisible();
  const { options } = (await api("GET", path)).activity;
  await confirm(teacher, "End the game");
  return options;
}

test("a teacher pastes a chapter, and four actions have 30 pupils playing it in four teams", async ({
  teacher,
  context,
  server,
  api,
}) => {
  const { bots, code, path, projector: key } = await openLesson({ teacher, server, api }, thirtyNames.slice(1));
  const [ada, projector] = [await context.newPage(), await context.newPage()];
  await ada.setViewportSize(phone);
  await arrive(ada, `${server.url}/${code}`, "Ada");
  await projector.goto(`${server.url}/projector#${key}`);
  await expect(heading(teacher, "30 pupils here")).toBeVisible();
  const paste = await copied(context, shipwreck.page);
  const actions = await countActions(teacher);

  await test.step("from the first click until all have answered", async () => {
    await button(teacher, "4 teams").click();
    await button(teacher, "Paste a chapter for Verba").click();
    await expect(entries(teacher)).toBeFocused();
    await paste(teacher);
    await expect(status(teacher, "22 words read")).not.toContainText("to check");
    await button(teacher, "Start the game").click();

    // A bot fails on a question that the chapter cannot answer.
    for (const { result } of await Promise.all(bots.map((bot) => answer(bot, shipwreck.key)))) {
      expect(result).toBe("right");
    }
    await send(ada, true, shipwreck.key);
    await expect(pupilTile(teacher, "Ada")).toContainText("1 of 20");
  });
  expect(await actions()).toEqual(["click", "click", "paste", "click"]);

  expect((await shownTeams(teacher)).map(({ length }) => length).sort()).toEqual([7, 7, 8, 8]);
  const { teams, pupils } = await api("GET", path);
  expect(pupils.map(({ play }) => play.done)).toEqual(thirtyNames.map(() => 1));
  expect(teams.map(({ score }) => score)).toEqual([10, 10, 10, 10]);
  const lanes = projector.getByRole("list", { name: "The race of the teams" }).getByRole("listitem");
  await expect(lanes).toHaveText(teams.map(({ name }) => new RegExp(`${name}.*10`)));
  await expect(projector.getByText(new RegExp(`\\b(${thirtyNames.join("|")})\\b`))).toHaveCount(0);
  expect(await namesInLibrary(api)).toEqual(["Chapter 7"]);

  await Promise.all(bots.map((bot, at) => playThrough(bot, shipwreck.key, (question, step) => step < at % 5)));
  await expect(teacher.getByText("29 of 30 finished")).toBeVisible();
  await inspect(teacher, "verba-lesson-teams");
});

test("a pasted chapter shows its doubts, replaces no list, and serves the other games", async ({
  teacher,
  server,
  api,
}) => {
  await api("PUT", "teacher/vocabularies/chapter 7", twelveWords);
  const { path } = await openLesson({ teacher, server, api }, ["Ada"]);
  await button(teacher, "Paste a chapter for Verba").click();
  await button(teacher, "Start the game").click();
  await expect(alert(teacher, "Paste the words first.")).toBeVisible();
  await entries(teacher).fill("ancora, -ae, f. anchor\nunda, -ae, f. wave");
  await teacher.keyboard.press("Escape");
  await expect(dialog(teacher)).toContainText("not saved yet");
  await button(teacher, "Cancel").click();
  await button(teacher, "Start the game").click();
  await expect(alert(teacher, /five|5/)).toBeVisible();

  await entries(teacher).fill(`${shipwreck.page}\n\nNouns\nnāvicula – boat`);
  await expect(status(teacher, "22 words read")).toContainText("1 line to check.");
  await inspect(teacher, "verba-pasted");
  await button(teacher, /^Confirm, line/).click();
  await expect(status(teacher, "23 words read")).toBeVisible();
  expect(await startedOptions(teacher, api, path)).toMatchObject({ vocabulary: "Chapter 7 (2)" });
  expect(await namesInLibrary(api)).toEqual(["Chapter 7 (2)", "chapter 7"]);
  expect((await api("GET", "teacher/vocabularies/chapter 7")).text).toBe(twelveWords);
  await expect(teacher.getByText('the list "Chapter 7 (2)"')).toBeVisible();

  for (const game of ["Target Word", "Bog", "Dracones", "Parimpar"]) {
    await button(teacher, `Options for ${game}`).click();
    await teacher.getByLabel("Paste a chapter of Latin words").check();
    await entries(teacher).fill(shipwreck.page);
    await teacher.getByLabel("Name in your library").fill(`For ${game}`);
    expect(await startedOptions(teacher, api, path)).toMatchObject({ vocabulary: `For ${game}` });
  }
});

test("a pasted chapter takes the place of the syllabus's words for one game", async ({ teacher, server, api }) => {
  const { classId, path, bots } = await openLesson({ teacher, server, api }, ["Ada"]);
  await api("PATCH", `classes/${classId}`, { syllabus: { chapters: ["1-3"], declensions: [1, 2] } });
  const pasteChapter = async () => {
    await button(teacher, "Paste a chapter for Verba").click();
    await entries(teacher).fill(shipwreck.page);
    await teacher.getByLabel("Questions", { exact: true }).fill("44");
  };
  await pasteChapter();
  await button(teacher, "Start the game").click();
  await playThrough(bots[0], shipwreck.key);
  // Meanings need no grammar, so the third declension is asked too.
  expect(bots[0].view.state.learnt.map(({ prompt }) => prompt)).toContain("tempestās");

  await pasteChapter();
  await teacher.getByLabel("Parsing").check();
  await expect(teacher.getByLabel("Keep to the class’s syllabus")).toBeChecked();
  expect((await startedOptions(teacher, api, path)).syllabus.declensions).toEqual([1, 2]);
  await button(teacher, "Start Verba").click();
  await expect(status(teacher, "Now playing")).toBeVisible();
  expect((await api("GET", path)).activity.options.chapters).toEqual(["1", "2", "3"]);
});

test("the options offer grammar only with forms, and only that of the syllabus", async ({ teacher, server, api }) => {
  const { classId, path } = await openLesson({ teacher, server, api }, ["Ada"]);
  await api("PATCH", `classes/${classId}`, { syllabus: { chapters: ["1-3"], cases: ["nom", "acc"] } });
  const cases = teacher.getByRole("group", { name: "Cases" });
  await button(teacher, "Options for Verba").click();
  await expect(teacher.getByLabel("Race")).toBeChecked();
  await expect(cases).toBeHidden();
  await teacher.getByLabel("Parsing").check();
  await expect(cases.getByRole("checkbox")).toHaveCount(2);
  await cases.getByLabel("acc").check();
  await inspect(teacher, "verba-options");
  expect(await startedOptions(teacher, api, path)).toMatchObject({
    kinds: ["meaning", "latin", "parse"],
    cases: ["acc"],
  });

  await button(teacher, "Options for Verba").click();
  await expect(cases.getByLabel("acc")).not.toBeChecked();
  await cases.getByLabel("acc").check();
  await teacher.getByLabel("Parsing").uncheck();
  expect(await startedOptions(teacher, api, path)).not.toHaveProperty("cases");
  await inspect(teacher, "verba-chooser");
});

test("the options print as a test, with a pasted chapter too", async ({ teacher, server, api }) => {
  const { code } = await openLesson({ teacher, server, api }, []);
  await button(teacher, "Paste a chapter for Verba").click();
  await entries(teacher).fill(shipwreck.page);
  await teacher.getByLabel("Questions", { exact: true }).fill("44");
  await teacher.getByLabel("I lead from the projector").check();
  await button(teacher, "Print as a test").click();
  await expect(teacher.getByRole("main").getByText("helmsman").first()).toBeVisible();

  await visit(teacher, `lesson/${code}`);
  await button(teacher, "Options for Verba").click();
  await teacher.getByLabel("Vocabulary").selectOption("Chapter 7");
  await teacher.getByLabel("Questions", { exact: true }).fill("44");
  await link(teacher, "Print as a test").click();
  await expect(teacher.getByRole("main").getByText("helmsman").first()).toBeVisible();
});

test("a typed answer is accepted during the game, and a plan practises the words that were missed", async ({
  teacher,
  server,
  api,
}) => {
  await api("PUT", "teacher/vocabularies/Twelve", twelveWords);
  const { bots, code, path } = await openLesson({ teacher, server, api }, ["Ada", "Amir"]);
  await button(teacher, "Options for Verba").click();
  await teacher.getByLabel("Typing").check();
  await teacher.getByLabel("Into Latin").uncheck();
  await teacher.getByLabel("Vocabulary").selectOption("Twelve");
  await button(teacher, "Start the game").click();
  await bots[0].sees((view) => view?.state?.question);
  await bots[0].act({ type: "answer", question: bots[0].view.state.question.id, text: "thingamy" });
  await teacher.getByText("Marked wrong (1)").click();
  await inspect(teacher, "verba-lesson-typed");
  await button(teacher, /^Accept.*thingamy/).click();
  await expect(pupilTile(teacher, "Ada")).toContainText("10 points");

  await Promise.all(bots.map((bot) => playThrough(bot, twelveWords, ({ prompt }) => /^(rēx|via)$/.test(prompt))));
  await visit(teacher, `lesson/${code}?weak=verba`);
  await expect(teacher.getByText("Next: Verba, on the class’s weak words and forms.")).toBeVisible();
  await expect(heading(teacher, "Verba is over")).toBeVisible();
  await button(teacher, "Start Verba").click();
  await expect(status(teacher, "Now playing")).toBeVisible();
  const { focus, vocabulary } = (await api("GET", path)).activity.options;
  expect(vocabulary).toBe("Twelve");
  expect(focus.join(" ")).toMatch(/^meaning:(rēx|via)/);
});

test.describe("on a phone", () => {
  test.use({ viewport: phone, hasTouch: true, isMobile: true });

  test("a teacher leads with one button, and sees no answer before the class", async ({ teacher, server, api }) => {
    await api("PUT", "teacher/vocabularies/Twelve", twelveWords);
    const { bots } = await openLesson({ teacher, server, api }, ["Ada", "Amir", "Bea"]);
    const [ada, amir] = bots;
    const stage = region(teacher, "The question");
    await button(teacher, "Options for Verba").tap();
    await teacher.getByLabel("I lead from the projector").check();
    await expect(teacher.getByLabel("Seconds")).toBeHidden();
    await teacher.getByLabel("Vocabulary").selectOption("Twelve");
    await teacher.getByLabel("Questions", { exact: true }).fill("3");
    await button(teacher, "Start the game").tap();

    await answer(ada, twelveWords);
    await answer(amir, twelveWords);
    const { question } = ada.view.state;
    await expect(stage).toContainText("2 of 3 have answered");
    await expectInSight(stage.locator("button, .leading-prompt"));
    await expect(stage.locator(".leading-prompt")).toContainText(question.prompt);
    await expect(stage).not.toContainText(new RegExp(`(^|\\s)${textFor(twelveWords, question)}(\\W|$)`));
    await button(stage, "Reveal").dblclick({ delay: 100 });
    await expect(stage).toContainText(`Answer: ${textFor(twelveWords, question)}`);
    await expect(stage).toContainText("Question 1 of 3");
    await inspect(teacher, "verba-led");
    await teacher.setViewportSize(phone);

    await button(stage, "Next").tap();
    await expect(stage).toContainText("Question 2 of 3");
    await button(teacher, "Pause").tap();
    await expect(stage).toContainText("The question is hidden.");
    await expect(button(stage, "Reveal")).toBeDisabled();
    await button(teacher, "Resume").tap();
    await expect(stage).toContainText("0 of 3 have answered");

    await Promise.all(bots.map((bot) => answer(bot, twelveWords, bot !== amir)));
    await expect(stage).toContainText("2 right, 1 wrong");
    for (;;) {
      const [step] = await Promise.all([teacher.waitForResponse(/\/step$/), button(stage, "Next").tap()]);
      if ((await step.json()).activity.phase !== "playing") break;
      await Promise.all(bots.map((bot) => bot.send("ping").then(() => answer(bot, twelveWords))));
    }
    await expect(heading(teacher, "Verba is over")).toBeVisible();
  });
});
