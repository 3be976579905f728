import { Bot } from "./support/bot";
import {
  arrive,
  button,
  dialog,
  expect,
  figure,
  fromMenu,
  heading,
  joinAndStart,
  status,
  stopClock,
  test,
} from "./support/fixtures";
import { inspect } from "./support/inspect";
import { playThrough, textFor, twelveWords } from "./support/verba";
import {
  choices,
  field,
  goOn,
  hostVerba,
  questionCard,
  questionOn,
  respond,
  settled,
  startVerba,
  streak,
  untilNextCard,
  verdictCard,
} from "./support/verba-page";

const wordsUnder = (page, name) => page.getByRole("list", { name }).getByRole("listitem");

test("a game alone, with a streak, a word that is learnt and one that is not", async ({ page, server }) => {
  await startVerba(page, server, { questions: 7 });
  await inspect(page, "verba-question");
  for (let answered = 1; answered <= 5; answered++) {
    const { prompt, text } = await respond(page);
    await expect(status(page, `${prompt}: ${text}`)).toContainText("+10");
    await expect(streak(page)).toHaveText(String(answered));
    await expect(figure(page, "Done")).toHaveText(`${answered}/7`);
  }
  await expect(status(page, "Euge!")).toBeVisible();
  await inspect(page, "verba-streak");

  const learnt = await respond(page, false);
  await expect(verdictCard(page)).toContainText("−5");
  await expect(verdictCard(page).locator(".pair")).toContainText(textFor(twelveWords, learnt));
  await expect(verdictCard(page)).toContainText(`You said ${learnt.text}`);
  await expect(streak(page)).toHaveText("0");
  await inspect(page, "verba-wrong");
  await goOn(page);
  const missed = await respond(page, false);
  await goOn(page);
  await expect(questionCard(page)).toContainText("Once more");
  expect((await respond(page)).prompt).toBe(learnt.prompt);
  await respond(page, false);
  await goOn(page);
  // The same question follows at once, so its answer must be out of sight.
  await expect(page.locator(".verba-news")).not.toContainText(textFor(twelveWords, missed));
  await respond(page, false);

  await expect(heading(page, "Well played!")).toBeVisible();
  await expect(page.getByText("You knew 5 of 7 at once and learnt 1 more. You scored 40 points.")).toBeVisible();
  await expect(page.locator(".verba-words h3")).toHaveText([/5 Known/, /1 Learnt/, /1 Still to learn/]);
  await expect(wordsUnder(page, "Learnt in this game")).toContainText(learnt.prompt);
  await expect(wordsUnder(page, "Still to learn")).toContainText(`You said ${missed.text}`);
  await inspect(page, "verba-ending");
});

test("typed answers keep the field in focus, and only the button gives a question up", async ({ page, server }) => {
  await startVerba(page, server, { answering: "type", kinds: ["meaning"], questions: 6 });
  for (const [name, value] of Object.entries({ autocorrect: "off", autocapitalize: "none", spellcheck: "false" })) {
    await expect(field(page)).toHaveAttribute(name, value);
  }
  await field(page).evaluate((input) => input.addEventListener("blur", () => (window.wasLeft = true)));
  await respond(page);
  await expect(field(page)).toHaveValue("");
  await page.keyboard.type(" \n\n");
  await page.keyboard.press("Escape");
  await respond(page);
  await expect(streak(page)).toHaveText("2");

  await untilNextCard(page, () => page.keyboard.type("<b>why?\n"));
  await expect(verdictCard(page)).toContainText("You said <b>why?");
  await settled(page);
  await untilNextCard(page, () => page.keyboard.press("Enter"));
  await button(page, "I don’t know").click();
  await expect(verdictCard(page)).toContainText("Here it is");
  await expect(verdictCard(page)).not.toContainText("You said");
  await goOn(page);
  await expect(figure(page, "Score")).toHaveText("20");
  expect(await page.evaluate(() => window.wasLeft)).toBeUndefined();
  await inspect(page, "verba-typed");
});

test("the Enter that ends a composed word sends nothing", async ({ page, server }) => {
  await startVerba(page, server, { answering: "type", kinds: ["meaning"] });
  const right = textFor(twelveWords, await questionOn(page));
  await page.keyboard.type("x");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Input.dispatchKeyEvent", {
    type: "keyDown",
    key: "Enter",
    text: "\r",
    windowsVirtualKeyCode: 229,
  });
  await field(page).fill(right);
  await page.keyboard.press("Enter");
  await expect(figure(page, "Score")).toHaveText("10");
});

test("half a reading is kept to be finished, and a wrong form shows its table", async ({ page, server }) => {
  await startVerba(page, server, { answering: "type", kinds: ["parse"], cases: ["gen"] });
  await page.keyboard.type("genitive\n");
  await expect(status(page, "Add the number")).toBeVisible();
  await expect(field(page)).toHaveValue("genitive");
  const form = await questionCard(page).getByRole("heading").textContent();
  await field(page).fill("accusative singular");
  await page.keyboard.press("Enter");
  await expect(verdictCard(page).getByRole("row", { name: /^gen/ }).locator("mark")).toHaveText(form);
  await inspect(page, "verba-table");
});

test("the keyboard is enough, and neither a double press nor a held key answers twice", async ({ page, server }) => {
  await startVerba(page, server, { questions: 4 });
  const keyFor = async (isRight) => {
    await settled(page);
    const question = await questionOn(page);
    return String(question.choices.indexOf(textFor(twelveWords, question, isRight)) + 1);
  };
  const held = await keyFor(true);
  await untilNextCard(page, () => page.keyboard.down(held));
  await settled(page);
  await page.keyboard.down(held);
  await page.keyboard.up(held);

  const wrong = await keyFor(false);
  await stopClock(page);
  await page.keyboard.press(wrong);
  await expect(verdictCard(page)).toBeVisible();
  await page.keyboard.press("Enter");
  await page.clock.runFor(1000);
  await expect(verdictCard(page)).toBeVisible();
  await untilNextCard(page, () => page.keyboard.press("Enter"));
  await page.keyboard.press("1");
  await choices(page).first().click({ force: true });
  await page.clock.resume();

  await questionCard(page).click();
  for (let tabs = Number(await keyFor(true)); tabs > 0; tabs--) await page.keyboard.press("Tab");
  await untilNextCard(page, () => page.keyboard.press("Space"));
  await expect(figure(page, "Score")).toHaveText("15");
  await expect(figure(page, "Done")).toHaveText("2/4");
});

test("a pause hides the question, and a reload finds it with what was typed", async ({ page, server }) => {
  const host = await startVerba(page, server, { answering: "type", seconds: 600 });
  await expect(figure(page, "Time left")).toBeVisible();
  await respond(page);
  const { prompt } = await questionOn(page);
  await page.keyboard.type("ha");
  await host.send("room.pause");
  await expect(heading(page, "Paused")).toBeVisible();
  await expect(questionCard(page)).toHaveCount(0);
  await inspect(page, "verba-paused");
  await host.send("room.resume");
  await expect(field(page)).toBeFocused();
  await page.reload();
  await expect(heading(questionCard(page), prompt)).toBeVisible();
  await expect(field(page)).toHaveValue("ha");
  await expect(streak(page)).toHaveText("1");
});

test("a race names its leaders, and nobody else on any screen", async ({ page, context, server }) => {
  const host = await hostVerba(server, { questions: 4 });
  const bots = [];
  for (const name of ["Noah", "Priya", "Omar", "Slowcoach"]) bots.push(await Bot.join(server, name, host.room));
  await joinAndStart(page, server, host);
  const watcher = await context.newPage();
  await watcher.goto(`${server.url}/${host.room}`);
  await watcher.getByLabel("Your name").fill("Wanda");
  await watcher.keyboard.press("Enter");
  await button(watcher, "Watch instead").click();
  await expect(watcher.getByText("Nobody has scored")).toBeVisible();

  for (const [at, bot] of bots.slice(0, 3).entries()) await playThrough(bot, twelveWords, (_, step) => step < at);
  for (const tab of [page, watcher]) await expect(tab.locator(".ranking bdi")).toHaveText(["Noah", "Priya"]);
  await expect(questionCard(watcher)).toHaveCount(0);
  await inspect(watcher, "verba-watched");
  await inspect(page, "verba-race");
  await respond(page);
  await fromMenu(page, "Give up");
  await button(dialog(page), "Give up").click();
  await expect(wordsUnder(page, "Known at once")).toHaveCount(1);
  await inspect(page, "verba-waiting");

  await playThrough(bots[3], twelveWords, () => true);
  await expect(page.getByRole("table", { name: "Results" }).locator("bdi")).toHaveText(["Noah", "Priya"]);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Game over");
  await expect(watcher.locator(".ranking bdi")).toHaveText(["Noah", "Priya"]);
  for (const tab of [page, watcher]) await expect(tab.getByRole("main")).not.toContainText("Slowcoach");
  await expect(watcher.getByRole("tab")).toHaveText(["Leaders", "Hardest"]);
  await page.getByRole("tab", { name: "Transcript" }).click();
  await expect(page.locator("pre")).toContainText("Ada");
  await expect(page.locator("pre")).not.toContainText("Slowcoach");
  await page.getByRole("tab", { name: "Hardest" }).click();
  await expect(wordsUnder(page, "The hardest questions")).toHaveCount(4);
  await inspect(page, "verba-results");
});

test("the form leaves the grammar open until it is ticked, and each way of answering has a top ten", async ({
  page,
  server,
}) => {
  await arrive(page, server.url, "Ada");
  await expect(page.locator(".game-card")).toHaveCount(5);
  await button(page, "Top tens").click();
  await expect(dialog(page).getByRole("option", { name: "Verba" })).toHaveText(["Verba", "Verba, typed"]);
  await page.keyboard.press("Escape");

  await button(page, "Set up a room for Verba").click();
  await page.getByText("More options").click();
  await expect(page.getByLabel("Lead from the projector")).toHaveCount(0);
  const cases = page.getByRole("group", { name: "Cases" });
  await expect(cases).toContainText("With none ticked");
  await inspect(page, "options-verba");
  await page.getByLabel("Typing").check();
  await cases.getByLabel("genitive").check();
  await cases.getByLabel("genitive").uncheck();
  await button(page, "Open the room").click();
  await expect(page.getByText("This game counts for the top ten")).toBeVisible();
  await button(page, "Options").click();
  await button(page, "Save").click();
  await button(page, "Start the game").click();
  await expect(field(page)).toBeFocused();
});
