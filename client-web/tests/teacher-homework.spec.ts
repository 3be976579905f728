import { alert, button, dialog, expect, heading, link, status } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { makeClass } from "./support/school";
import { botWithCard, openClass, teachWords, test, visit } from "./support/teacher";
import { answer, twelveWords } from "./support/verba";

test.use({ timezoneId: "America/New_York" });

const row = (page, title) =>
  page.getByRole("listitem").filter({ has: page.getByRole("heading", { name: title, level: 4 }) });
const homeworkOf = async (api, id) => (await api("GET", `classes/${id}/assignments`)).assignments;
const choose = (page, name) => dialog(page).getByLabel(name, { exact: true }).check();

async function submit(page) {
  await button(page, "Set the homework").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

test("homework from the syllabus takes three clicks from the desk, and four with another day", async ({
  teacher,
  api,
}) => {
  const id = await makeClass(api, ["Ada", "Bea"]);
  await api("PATCH", `classes/${id}`, { syllabus: { chapters: ["1", "2", "3"], cases: ["nom", "acc"] } });
  // The clocks go forward on the Sunday after.
  await teacher.clock.setFixedTime("2047-03-06T21:30:00-05:00");
  const setFromDesk = async (...clicks) => {
    await link(teacher, "Your classes").click();
    for (const each of [link(teacher, "Set homework: Latin 7b"), ...clicks]) await each.click();
    await expect(status(teacher, "is set")).toBeFocused();
  };
  await teacher.reload();
  await setFromDesk(button(teacher, "Choose Verba"), button(teacher, "Set the homework"));
  await setFromDesk(
    button(teacher, "Choose Dracones"),
    teacher.getByLabel("Tomorrow"),
    button(teacher, "Set the homework"),
  );

  const [dracones, verba] = await homeworkOf(api, id);
  expect(verba).toMatchObject({
    title: "Verba: chapters 1 to 3",
    goal: { unit: "right", count: 20 },
    options: { chapters: ["1", "2", "3"] },
  });
  expect([dracones, verba].map(({ due }) => Date.parse(due))).toEqual(
    ["2047-03-07T08:00:00-05:00", "2047-03-13T08:00:00-04:00"].map(Date.parse),
  );
  await expect(row(teacher, "Verba")).toContainText("13 Mar 2047, 08:00 · 20 right answers");
  await inspect(teacher, "homework-set");
  await link(teacher, "Print their cards").click();
  await expect(button(teacher, "Make 2 cards")).toBeVisible();
});

test("every game can be set, with nobody to lead and no fixed deal, and set again as it was", async ({
  teacher,
  api,
}) => {
  const id = await openClass(teacher, api, "words", ["Ada"]);
  await api("PATCH", `classes/${id}`, { syllabus: { chapters: ["1", "2", "3", "4", "5", "6"] } });
  const titles = ["Target Word", "Bog", "Dracones", "Parimpar", "Verba"];
  for (const title of titles) {
    await visit(teacher, `class/${id}/homework?new`);
    await expect(teacher.getByText("Syllabus.")).toBeVisible();
    await button(teacher, `Choose ${title}`).click();
    if (title === "Bog" || title === "Parimpar") await teacher.getByLabel("Keep to the class’s syllabus").uncheck();
    await expect(dialog(teacher).getByLabel(/I lead|seed|deal|a turn|shared words|one for all/i)).toHaveCount(0);
    await expect(dialog(teacher)).not.toContainText("top ten");
    await submit(teacher);
  }
  await api("PATCH", `classes/${id}`, { syllabus: { chapters: ["1"] } });
  for (const title of titles) {
    await button(teacher, new RegExp(`^Set again: ${title}`)).click();
    await choose(teacher, "In two weeks");
    await submit(teacher);
  }
  const all = (await homeworkOf(api, id)).map(({ title, goal, options }) => ({ title, goal, options }));
  expect(all).toHaveLength(10);
  expect(all[0].options.turn_seconds).toBe(0);
  expect(all.slice(5)).toEqual(all.slice(0, 5));
});

test("refusals are shown in the form, and one form serves several classes", async ({ teacher, api }) => {
  const other = await api("POST", "classes", { name: "Latin 8" });
  const id = await openClass(teacher, api, "words", ["Ada"]);
  await teachWords(api, id, twelveWords);
  await link(teacher, "Homework").click();
  await expect(teacher.getByText("Syllabus.")).toBeVisible();
  await inspect(teacher, "homework-chooser");
  await button(teacher, "Choose Verba").click();
  await expect(teacher.getByLabel("Latin 8")).toBeVisible();
  await inspect(teacher, "homework-dialog");
  const isRefused = async (text) => {
    await button(teacher, "Set the homework").click();
    await expect(alert(dialog(teacher), text)).toBeVisible();
  };
  await choose(teacher, "Minutes");
  await teacher.getByLabel("How many").fill("ten");
  await isRefused("give a whole number");
  await teacher.getByLabel("How many").fill("121");
  await isRefused("from 1 to 120");
  await teacher.getByLabel("How many").fill("15");
  await choose(teacher, "Practise weak words and forms");
  await isRefused(/weak|mistake|wrong/);
  await teacher.getByLabel("Practise weak words and forms").uncheck();
  await teacher.getByLabel("Day", { exact: true }).fill("2020-02-03");
  await expect(dialog(teacher)).toContainText("That has passed");
  expect(await homeworkOf(api, id)).toEqual([]);

  await teacher.getByLabel("Title").fill("<i>Cārmina</i>");
  await teacher.getByLabel("Questions", { exact: true }).fill("100");
  await choose(teacher, "Latin 8");
  await submit(teacher);
  await expect(status(teacher, "“<i>Cārmina</i>” is set for this class and 1 other")).toBeVisible();
  await expect(status(teacher, "is set").getByRole("paragraph").nth(1)).toContainText("questions");
  await expect(teacher.getByRole("list", { name: "Past their date" })).toContainText("15 minutes");
  expect(await homeworkOf(api, other.id)).toMatchObject([
    { title: "<i>Cārmina</i>", goal: { unit: "minutes", count: 15 } },
  ]);
});

test("a pasted chapter becomes homework", async ({ teacher, api }) => {
  const id = await openClass(teacher, api, "homework", ["Ada"]);
  await button(teacher, "Choose Verba").click();
  await choose(teacher, "Paste a chapter of Latin words");
  await dialog(teacher).locator("textarea").fill(twelveWords);
  await submit(teacher);
  const [{ title, options }] = await homeworkOf(api, id);
  expect(title).toBe(`Verba: ${options.vocabulary}`);
});

test("the list counts the work, follows a new date, and says what deleting takes away", async ({
  teacher,
  api,
  server,
}) => {
  const id = await openClass(teacher, api, "words", ["Ada", "Bea", "Cy"]);
  await teachWords(api, id, twelveWords);
  const { cards } = await api("POST", `classes/${id}/cards`, {});
  const set = await api("POST", `classes/${id}/assignments`, {
    title: "Week 1",
    game: "verba",
    options: { kinds: ["meaning"] },
    goal: { unit: "right", count: 2 },
    due: "2020-02-03T13:00:00Z",
  });
  for (const [at, answers] of [2, 1].entries()) {
    const bot = await botWithCard(server, cards[at].code);
    await bot.send("assignment.start", { assignment: set.id });
    for (let given = 0; given < answers; given++) await answer(bot, twelveWords);
  }
  await link(teacher, "Homework").click();
  await expect(row(teacher, "Week 1")).toContainText("0 done · 1 late · 1 started · 1 not started");
  await expect(teacher.getByText("Pupils need a card")).toHaveCount(0);
  await expect(link(teacher, "Report on Week 1")).toHaveAttribute("href", `#/class/${id}/reports?assignment=${set.id}`);

  await button(teacher, "Change Week 1").click();
  await expect(teacher.getByLabel("Time")).toHaveValue("08:00");
  await teacher.getByLabel("Title").fill("Week 2");
  await choose(teacher, "In a week");
  await inspect(teacher, "homework-change");
  await button(teacher, "Save").click();
  await expect(row(teacher, "Week 2")).toContainText("1 done · 0 late");

  await button(teacher, "Delete Week 2").click();
  await expect(dialog(teacher)).toContainText("The marks and answers of 2 pupils go with it");
  await button(teacher, "Delete the homework").click();
  await expect(heading(teacher, "Set homework")).toBeVisible();
  expect(await homeworkOf(api, id)).toEqual([]);
});

test("an archived class shows its homework, and offers no change and no card", async ({ teacher, api }) => {
  const id = await openClass(teacher, api, "words", ["Ada"]);
  await api("POST", `classes/${id}/assignments`, { game: "bog", due: "2020-02-03T13:00:00Z" });
  await api("PATCH", `classes/${id}`, { archived: true });
  await visit(teacher, `class/${id}/homework?new`);
  await expect(link(teacher, "Marks for Bog")).toBeVisible();
  await expect(teacher.getByRole("main").getByRole("button")).toHaveCount(0);
  await link(teacher, "Cards").click();
  await expect(teacher.getByText("The cards of an archived class do not work.")).toBeVisible();
  await link(teacher, "Pupils").click();
  await button(teacher, "Edit Ada").click();
  await expect(dialog(teacher)).toContainText("Rename");
  await expect(heading(dialog(teacher), "Card")).toHaveCount(0);
});
