import { Bot } from "./support/bot";
import { button, expect, heading, status } from "./support/fixtures";
import { inspectProjected } from "./support/projector";
import { thirtyNames } from "./support/school";
import { apiOf, lessonWith, test } from "./support/teacher";
import { answer, playThrough, textFor, twelveWords } from "./support/verba";

const wide = { hasQrCode: false };
const bog = { game: "bog", options: { board: "acdtcreovbioatwl", seconds: 600 } };
const listed = (page, name) => page.getByRole("list", { name, exact: true }).getByRole("listitem");

/** A lesson whose class has the list "Words", with its projector on the page. */
async function project({ page, server, api }, names, list = twelveWords) {
  const lesson = await lessonWith({ server, api }, names);
  await api("PUT", `classes/${lesson.classId}/vocabularies/Words`, list);
  await page.goto(`${server.url}/projector#${lesson.projector}`);
  const startVerba = (options) =>
    api("POST", `${lesson.path}/activity`, { game: "verba", options: { vocabulary: "Words", seed: 1, ...options } });
  const step = async () =>
    api("POST", `${lesson.path}/step`, { step: (await api("GET", lesson.path)).activity.stage.led.step });
  return { ...lesson, startVerba, step };
}

/** The names in each team. */
function membersOf({ teams, pupils }) {
  return teams.map((team) => team.pupils.map((id) => pupils.find((pupil) => pupil.id === id).name));
}

/** The numbers of the teams, from the front of the race. */
async function orderOfChariots(page) {
  const places = await page.locator(".chariot").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().x));
  return [...places.keys()].sort((one, other) => places[other] - places[one]);
}

test("teams find their names, race, and the winners are crowned", async ({ page, server, api }) => {
  const { path, bots, startVerba } = await project({ page, server, api }, thirtyNames);
  const lesson = await api("PATCH", path, { teams: 4 });
  const members = membersOf(lesson);
  await expect(listed(page, "The teams").locator(".members")).toHaveText(
    members.map((names) => names.toSorted((one, other) => one.localeCompare(other)).join(" ")),
  );
  await inspectProjected(page, "team-sheets");

  await startVerba({ questions: 6 });
  const botsOf = (team) => members[team].map((name) => bots[thirtyNames.indexOf(name)]);
  // The second team does best. The first answers more, but guesses.
  const moves = [[true, false, true, false, true], [true, true, true], [true], [false]];
  for (const [team, rights] of moves.entries()) {
    for (const isRight of rights) await Promise.all(botsOf(team).map((bot) => answer(bot, twelveWords, isRight)));
  }
  const lanes = listed(page, "The race of the teams");
  await expect(lanes.locator(".team-figure")).toHaveText([/^\d+/, "30", "10", ""]);
  await expect(page.getByRole("img", { name: "In the lead" })).toHaveCount(1);
  await expect(lanes.nth(1).getByRole("img", { name: "In the lead" })).toBeVisible();
  await expect(page.getByText("Best streak: 3")).toBeVisible();
  await expect(page.locator("main")).not.toContainText("Ada");
  await inspectProjected(page, "circus");
  expect(await orderOfChariots(page)).toEqual([1, 0, 2, 3]);
  expect(await page.evaluate(() => document.getAnimations().length), "with reduced motion").toBe(0);

  await api("PATCH", path, { standings: false });
  await expect(listed(page, "The teams")).toHaveCount(4);
  await expect(lanes).toHaveCount(0);
  await inspectProjected(page, "teams-hidden");
  await api("PATCH", path, { standings: true });

  await Promise.all(bots.map((bot) => playThrough(bot, twelveWords, () => botsOf(2).includes(bot))));
  await expect(listed(page, "The winners")).toHaveText([new RegExp(`${lesson.teams[1].name}.*${members[1][0]}`)]);
  await expect(listed(page, "The other teams")).toHaveCount(3);
  await expect(listed(page, "Worth another look").first()).toBeVisible();
  await inspectProjected(page, "winners", wide);

  await api("PATCH", path, { teams: 3 });
  await expect(page.getByText("Find your team")).toBeVisible();
  await inspectProjected(page, "three-teams");
});

test("eight teams of eight fit, in a game whose scores are secret", async ({ page, server, api }) => {
  const names = [...thirtyNames, ...thirtyNames.map((name) => `${name} Minor`), "<b>Livia", "Titus", "Maximiliana W"];
  const { code, path, bots } = await project({ page, server, api }, names);
  await api("PATCH", path, { teams: 8 });
  await Bot.join(server, "Iulia", code);
  await expect(listed(page, "The teams").getByText("Iulia")).toBeVisible();
  await expect(page.getByText("<b>Livia")).toBeVisible();
  await inspectProjected(page, "eight-teams");
  await api("POST", `${path}/activity`, bog);
  for (const [at, bot] of bots.entries()) {
    for (const word of ["vat", "brace", "debit"].slice(0, at % 4)) await bot.act({ type: "word", word });
  }
  await expect(page.getByText("Together: 93 words")).toBeVisible();
  await expect(page.getByText("words for each pupil")).toBeVisible();
  await inspectProjected(page, "eight-lanes");
  await api("DELETE", `${path}/activity`);
  await expect(listed(page, "The winners").first()).toBeVisible();
  await inspectProjected(page, "winners-of-eight");
});

test("where few probes win, the team with the lowest score is in front", async ({ page, server, api }) => {
  const names = ["Ada", "Amir", "Bea", "Caleb"];
  const { classId, path, projector, bots } = await project({ page, server, api }, names);
  const [, second] = membersOf(await api("PATCH", path, { teams: 2 }));
  await api("PUT", `classes/${classId}/target-lists/Two`, "fox\nhen");
  await api("POST", `${path}/activity`, { game: "target-word", options: { target_list: "Two" } });
  await Promise.all(bots.map((bot) => bot.sees(({ phase }) => phase === "playing")));
  // The targets are secret, so the server's answer is changed to that of a game in which each team has found one.
  const projection = await apiOf(server, projector)("GET", "projector");
  projection.teams.forEach((team, at) => Object.assign(team, { done: 0.5, score: [19, 16.5][at], rank: 2 - at }));
  await page.route("**/api/v1/projector", (route) => route.fulfill({ json: projection }));
  await expect(page.getByText("probes for each pupil")).toBeVisible();
  await expect.poll(() => orderOfChariots(page)).toEqual([1, 0]);
  await expect(page.locator("main")).not.toContainText(second[0]);
});

test("the class builds a monument together, and nobody is named", async ({ page, server, api }) => {
  const { path, bots, startVerba } = await project({ page, server, api }, ["Ada", "Amir", "Bea"]);
  await api("PATCH", path, { together: true, goal: 10 });
  await expect(page.getByText("We all play together")).toBeVisible();
  await startVerba({ questions: 4 });
  await expect(page.getByRole("img", { name: "The temple, 0% built" })).toBeVisible();
  await expect(page.locator(".laid-stone")).toHaveCount(0);
  await playThrough(bots[0], twelveWords, (_, step) => step === 0);
  await answer(bots[1], twelveWords);
  await expect(page.getByRole("img", { name: "The temple, 50% built" })).toBeVisible();
  await inspectProjected(page, "temple-half");
  for (const bot of bots.slice(1)) await playThrough(bot, twelveWords);
  await expect(heading(page, "Verba is over")).toBeVisible();
  await expect(heading(page, "We built the temple!")).toBeVisible();
  await expect(page.locator(".planned-stone")).toHaveCount(0);
  await expect(page.locator("main")).not.toContainText(/Ada|Amir|Bea/);
  await inspectProjected(page, "temple", wide);

  await api("POST", `${path}/activity`, bog);
  await api("PATCH", path, { goal: 3 });
  for (const bot of bots.slice(1)) await bot.act({ type: "word", word: "vat" });
  await expect(page.getByText("Together: 2 of 3 words")).toBeVisible();
  await inspectProjected(page, "aqueduct-half");
  await bots[0].act({ type: "word", word: "vat" });
  await expect(heading(page, "We built the aqueduct!")).toBeVisible();
  await inspectProjected(page, "aqueduct");
});

test("a race of Verba ends with the podium and the hardest words", async ({ page, server, api }) => {
  const { bots, startVerba } = await project({ page, server, api }, ["Ada", "Amir", "Bea"]);
  await startVerba({ kinds: ["meaning"], questions: 12 });
  const missing = (words) => (question) => words.includes(question.prompt);
  await playThrough(bots[0], twelveWords, missing(["rēx"]));
  await playThrough(bots[1], twelveWords, missing(["rēx", "via"]));
  await expect(page.getByText("Together: 24 right answers")).toBeVisible();
  await expect(listed(page, "In the lead")).toHaveText([/Ada/, /Amir/]);
  await expect(page.locator("main")).not.toContainText("king");
  await inspectProjected(page, "verba-race");
  await playThrough(bots[2], twelveWords, missing(["rēx", "via", "mīles", "audiō", "templum"]));
  await expect(listed(page, "Worth another look")).toHaveText(["rēx king", "via road", /./, /./, /./]);
  await expect(listed(page, "The podium")).toHaveText([/Ada/, /Amir/, /Bea/]);
  await inspectProjected(page, "verba-over", wide);
});

test("the teacher leads from the projector, by a button or a clicker", async ({ teacher: page, server, api }) => {
  const { path, bots, startVerba } = await project({ page, server, api }, ["Ada", "Amir", "Bea", "Caleb"]);
  await api("PATCH", path, { teams: 2 });
  await startVerba({ led: true, kinds: ["meaning"], questions: 3 });
  await bots[0].sees((view) => view.state?.question);
  const { question } = bots[0].view.state;
  await expect(heading(page, question.prompt)).toBeVisible();
  await expect(listed(page, "The choices")).toHaveText(question.choices.map((text, at) => `${at + 1} ${text}`));
  for (const [at, isRight] of [true, true, false].entries()) await answer(bots[at], twelveWords, isRight);
  await expect(page.getByText("3 of 4 answered")).toBeVisible();
  await expect(page.getByRole("img", { name: "Right" })).toHaveCount(0);
  await inspectProjected(page, "led-question", wide);

  await api("PATCH", path, { paused: true });
  await expect(page.getByText("Paused")).toBeVisible();
  await expect(page.locator("main")).not.toContainText(question.prompt);
  await expect(button(page, "Show the answer")).toHaveCount(0);
  await api("PATCH", path, { paused: false });

  await button(page, "Show the answer").click();
  const spread = listed(page, "How the class answered");
  await expect(spread.filter({ has: page.getByRole("img", { name: "Right" }) })).toHaveText(
    `${textFor(twelveWords, question)} 2`,
  );
  await expect(spread.filter({ hasText: textFor(twelveWords, question, false) })).toHaveText(/ 1$/);
  await expect(page.locator("main")).not.toContainText(/Ada|Amir|Bea|Caleb/);
  await inspectProjected(page, "led-answer", wide);

  // The focus is on the button for the first key, and away from it for the others.
  for (const [key, before, title, after] of [
    ["Space", "Next question", "Question 2 of 3", "Show the answer"],
    ["Enter", "Show the answer", "Question 2 of 3", "Next question"],
    ["ArrowRight", "Next question", "Question 3 of 3", "Show the answer"],
    ["PageDown", "Show the answer", "Question 3 of 3", "Finish"],
  ]) {
    await expect(button(page, before)).toBeEnabled();
    await page.keyboard.press(key);
    await expect(button(page, after)).toBeVisible();
    await expect(heading(page, title)).toBeVisible();
    await heading(page, title).click();
  }
  await expect(button(page, "Finish")).toBeEnabled();
  await button(page, "Full screen").click();
  await page.keyboard.press("Space");
  await expect(heading(page, "Verba is over")).toBeVisible();
});

test("a press just after the answer has appeared does not skip it", async ({ teacher: page, server, api }) => {
  const { path, bots, startVerba } = await project({ page, server, api }, ["Ada"]);
  await startVerba({ led: true });
  await expect(button(page, "Show the answer")).toBeEnabled();
  const steps = [];
  page.on("request", (request) => request.url().endsWith("/step") && steps.push(request));
  await page.evaluate(() => {
    const pressOnce = new MutationObserver(() => {
      if (!document.querySelector("[data-right]")) return;
      pressOnce.disconnect();
      dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
    });
    pressOnce.observe(document.body, { subtree: true, childList: true });
  });
  await answer(bots[0], twelveWords);
  await expect(button(page, "Next question")).toBeEnabled();
  expect(steps).toEqual([]);
  expect((await api("GET", path)).activity.stage.led.number).toBe(1);
});

test("with its own key alone the projector only shows, and a form has its table", async ({ page, server, api }) => {
  const { bots, startVerba, step } = await project({ page, server, api }, ["Ada", "Amir"]);
  const methods = new Set();
  page.on("request", (request) => methods.add(request.method()));
  await startVerba({ led: true, kinds: ["form"], answering: "type" });
  await expect(page.getByText("Type your answer.")).toBeVisible();
  await expect(button(page, "Show the answer")).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await bots[0].sees((view) => view.state?.question);
  await bots[0].act({ type: "answer", question: bots[0].view.state.question.id, text: "bottom" });
  await inspectProjected(page, "led-typing", wide);
  await step();
  await bots[0].sees((view) => view.state.last);
  await expect(page.getByRole("table").locator("mark")).toContainText(bots[0].view.state.last.answers[0]);
  await expect(page.locator("body")).not.toContainText("bottom");
  await inspectProjected(page, "led-table", wide);
  expect([...methods]).toEqual(["GET"]);
});

test("a key that is not this lesson's teacher's is told so", async ({ page, server, api }) => {
  await page.addInitScript(() => localStorage.setItem("ludus.teacher-key", JSON.stringify("not-a-key")));
  const { startVerba } = await project({ page, server, api }, ["Ada"]);
  await startVerba({ led: true });
  await button(page, "Show the answer").click();
  await expect(status(page, /key|token/)).toBeVisible();
  await expect(page.getByText("0 of 1 answered")).toBeVisible();
});

test("long meanings in any script fit", async ({ page, server, api }) => {
  const list = [
    "rēx, rēgis, m.\tder Alleinherrscher eines Königreichs mit uneingeschränkter Regierungsgewalt",
    "nāvis, nāvis, f.\tDonaudampfschifffahrtsgesellschaftsschiff",
    "via, -ae, f.\tالطريق الذي يسير عليه الناس من مدينة إلى أخرى",
    "hortus, -ī, m.\t花や木を植えて楽しむために家のまわりに作られた庭園",
    "mīles, mīlitis, m.\tвоеннослужащий римского легиона",
  ].join("\n");
  const { path, startVerba, step } = await project({ page, server, api }, ["Ada"], list);
  await api("PATCH", path, { locked: true });
  for (const kind of ["meaning", "latin", "parse"]) {
    await startVerba({ led: true, kinds: [kind] });
    await expect(listed(page, "The choices").first()).toBeVisible();
    await step();
    await expect(listed(page, "How the class answered").first()).toBeVisible();
    await inspectProjected(page, `led-long-${kind}`, wide);
    await api("DELETE", `${path}/activity`);
    await expect(heading(page, "Verba is over")).toBeVisible();
  }
});

test("four meanings of the greatest length fit, and so do five among the hardest", async ({ page, server, api }) => {
  const list = twelveWords.replace(/\t(.*)/g, (_, word) => `\t${`${word} `.repeat(70).slice(0, 199).trim()}`);
  const { path, bots, startVerba } = await project({ page, server, api }, ["Ada"], list);
  await startVerba({ led: true, kinds: ["meaning"] });
  await expect(listed(page, "The choices")).toHaveCount(4);
  await inspectProjected(page, "led-longest", wide);
  await api("DELETE", `${path}/activity`);
  await startVerba({ kinds: ["meaning"], questions: 5, answering: "type" });
  await bots[0].sees((view) => view.state?.total === 5);
  while (bots[0].view.state.question) {
    await bots[0].act({ type: "answer", question: bots[0].view.state.question.id, text: "" });
    await bots[0].send("ping");
  }
  await expect(listed(page, "Worth another look")).toHaveCount(5);
  await inspectProjected(page, "hardest-longest", wide);
});
