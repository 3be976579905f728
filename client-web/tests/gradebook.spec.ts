import { Bot } from "./support/bot";
import { button, dialog, expect, heading, laptop, link } from "./support/fixtures";
import { expectInSight, inspect } from "./support/inspect";
import { makeClass, savedBy, thirtyNames } from "./support/school";
import { test, visit } from "./support/teacher";
import { answer, playThrough, twelveWords } from "./support/verba";

const grid = (page) => page.getByRole("grid", { name: "Marks" });
const rowOf = (page, name) => grid(page).locator("tr", { has: page.locator("th", { hasText: name }) });
const cellsOf = (page, name) => rowOf(page, name).locator("td");

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();

async function classWithWords(api, names) {
  const id = await makeClass(api, names);
  await api("PUT", `classes/${id}/vocabularies/Twelve`, twelveWords);
  return id;
}

const setWork = (api, id, title, days) =>
  api("POST", `classes/${id}/assignments`, {
    title,
    game: "verba",
    options: { vocabulary: "Twelve", kinds: ["meaning"], answering: "type", questions: 12 },
    due: inDays(days),
  });

async function atWork(server, { code }, { id }) {
  const bot = await Bot.arrive(server, "Somebody");
  await bot.send("class.enter", { code });
  await bot.send("assignment.start", { assignment: id });
  return bot;
}

/** Ada does one assignment late and one in time, Ben begins the second, and Cy has no card. */
async function smallClass(api, server) {
  const id = await classWithWords(api, ["Ada", "Ben"]);
  const [ada, ben] = (await api("POST", `classes/${id}/cards`, {})).cards;
  await api("POST", `classes/${id}/roster`, "Cy");
  const past = await setWork(api, id, "Last week", -3);
  const next = await setWork(api, id, "Next week", 3);
  await playThrough(await atWork(server, ada, past), twelveWords);
  await playThrough(await atWork(server, ada, next), twelveWords, ({ prompt }) => prompt === "via");
  const begun = await atWork(server, ben, next);
  await answer(begun, twelveWords);
  await answer(begun, twelveWords, false);
  return id;
}

async function bigClass(api, pupils, assignments) {
  const id = await classWithWords(api, pupils);
  for (let week = 1; week <= assignments; week++)
    await setWork(api, id, `Week ${week}: nouns and verbs`, (week - assignments + 3) * 7 - 1);
  return id;
}

test("the gradebook has each pupil's status and share right, and a mark opens the mistakes", async ({
  teacher,
  api,
  server,
}) => {
  await visit(teacher, `class/${await smallClass(api, server)}/gradebook`);
  await expect(cellsOf(teacher, "Class mean")).toHaveText(["100% 1/3 done", "92% 1/3 done", "96%", ""]);
  await expect(cellsOf(teacher, "Ada")).toHaveText(["100% Late", "92% Done", "96%", "0 of 7"]);
  await expect(cellsOf(teacher, "Ben")).toHaveText(["Overdue", "50% Started", "–", "0 of 7"]);
  await expect(cellsOf(teacher, "Cy No card")).toHaveText(["Overdue", "Not started", "–", "0 of 7"]);
  await expect(teacher.getByText("1 pupil has no card")).toBeVisible();
  await inspect(teacher, "gradebook");

  await button(teacher, "92% Done").click();
  await expect(heading(dialog(teacher), "Ada")).toBeVisible();
  await expect(dialog(teacher).getByText("92% right at first try: 11 of 12")).toBeVisible();
  await expect(dialog(teacher).getByRole("list", { name: "Mistakes" })).toHaveText(
    "Give the meaning: viaGivenkingExpectedroadMixed up with rēx: king",
  );
  await inspect(teacher, "gradebook-mistakes");
  await teacher.keyboard.press("Escape");

  await button(teacher, "Download").click();
  const file = await savedBy(button(teacher, "Download gradebook"));
  expect(file.name).toBe("Latin 7b - gradebook.csv");
  expect(file.text).toContain('\r\n"Ada","late",100,"done",92,96,0\r\n');
});

test("an empty gradebook leads on, and an earlier year keeps its marks", async ({ teacher, api, server }) => {
  const { id: empty } = await api("POST", "classes", { name: "Latin 9" });
  await visit(teacher, `class/${empty}/gradebook`);
  await expect(link(teacher, "Add pupils")).toBeVisible();

  const id = await smallClass(api, server);
  await api("POST", `classes/${id}/move-up`, { name: "Latin 8b" });
  await visit(teacher, `class/${id}/gradebook`);
  await expect(link(teacher, "Set homework")).toHaveAttribute("href", new RegExp(`^#/class/${id}/homework`));
  await inspect(teacher, "gradebook-empty");
  await teacher.getByLabel("School year").selectOption("Latin 7b");
  await expect(cellsOf(teacher, "Ada")).toHaveText(["100% Late", "92% Done", "96%"]);
  await expect(teacher.getByText("no card")).toHaveCount(0);
});

test("35 pupils by 40 assignments work by keyboard, on a phone and on paper", async ({ teacher, api }, info) => {
  const names = [...thirtyNames, "Anastasia Featherstonehaugh-Cholmondeley", "Ζωή", "محمد", "李明", "Иван"];
  await visit(teacher, `class/${await bigClass(api, names, 40)}/gradebook`);
  const headingOf = (week) => grid(teacher).locator("thead th", { hasText: `Week ${week}:` });
  const focused = teacher.locator(":focus");

  for (const size of [laptop, { width: 320, height: 560 }]) {
    await teacher.setViewportSize(size);
    await teacher.reload();
    await link(teacher, "Make cards").focus();
    await teacher.keyboard.press("Tab");
    await expect(grid(teacher).locator("[tabindex='0']")).toHaveCount(1);
    for (const key of ["PageDown", "PageDown", "ArrowUp", "ArrowLeft", "ArrowLeft"]) await teacher.keyboard.press(key);
    await expectInSight(focused);
    await expectInSight(headingOf(36));
    await expectInSight(grid(teacher).locator("tr:focus-within > th"));

    await teacher.keyboard.press("Enter");
    await expect(dialog(teacher).getByText("Week 36:")).toBeVisible();
    await teacher.keyboard.press("Escape");
    await expect(focused).toHaveText("Overdue");
    for (const key of ["Control+End", "Home", "ArrowRight"]) await teacher.keyboard.press(key);
    await expectInSight(focused);
    await expectInSight(headingOf(1));
  }

  // This is the width of A4 within its margins.
  await teacher.setViewportSize({ width: 688, height: 1000 });
  const path = `${process.env.LUDUS_SCREENSHOTS ?? info.outputDir}/gradebook.pdf`;
  expect((await teacher.pdf({ format: "A4", path })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(5);
  await teacher.emulateMedia({ media: "print" });
  await teacher.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(teacher.getByRole("columnheader", { name: "Week" })).toHaveCount(40);
  expect(await teacher.evaluate(() => document.documentElement.scrollWidth)).toBe(688);
});

test("a very big gradebook comes in parts, and a link opens it at its assignment", async ({ teacher, api }) => {
  const names = Array.from({ length: 200 }, (_, place) => `Pupil ${place + 1}`);
  const id = await bigClass(api, names, 20);
  const { assignments } = await api("GET", `classes/${id}/assignments`);
  await visit(teacher, `class/${id}/gradebook?assignment=${assignments[13].id}`);
  const weeks = grid(teacher).locator("thead th", { hasText: "Week" });
  await expect(weeks).toHaveCount(15);
  await expectInSight(weeks.nth(13));
  await teacher.getByRole("combobox", { name: "Assignments" }).selectOption({ index: 1 });
  await expect(weeks).toHaveCount(5);
});
