import { Coach } from "./support/coach";
import {
  alert,
  arrive,
  button,
  dialog,
  expect,
  figure,
  follow,
  heading,
  laptop,
  link,
  phone,
  region,
  status,
} from "./support/fixtures";
import { inspect } from "./support/inspect";
import { confirm, openClass, openLesson, pictureOf, test, visit } from "./support/teacher";

const sample = (page, kind) => page.getByRole("group", { name: `Sample of ${kind}` }).getByRole("listitem");
const tick = (page, group, name) => page.getByRole("group", { name: group }).getByLabel(name, { exact: true });
const trial = (page, game) =>
  region(page, "Games")
    .getByRole("listitem")
    .filter({ has: heading(page, game) });

const primer =
  "Latin\tChapter\ntaeda, taedae, f.\t1\nvacca, vaccae, f.\t1\nhircus, hircī, m.\t1\ncarbō, carbōnis, m.\t2";

test("a teacher ticks a syllabus, sees its sample follow, and starts each game with one click", async ({
  teacher,
  context,
  server,
  api,
}) => {
  await teacher.setViewportSize(laptop);
  const { classId, code, path, bots } = await openLesson({ teacher, server, api }, ["Scout"]);
  await visit(teacher, `class/${classId}/pupils`);
  await link(teacher, "Syllabus").click();
  await expect(teacher.getByText("This class has no syllabus yet.")).toBeVisible();
  await expect(region(teacher, "Games").getByText("Ready")).toHaveCount(5);
  await inspect(teacher, "syllabus-new");

  await tick(teacher, "Numbers", "plural").uncheck();
  await expect(sample(teacher, "nouns").filter({ hasText: / pl\b/ })).toHaveCount(0);
  await expect(sample(teacher, "nouns").filter({ hasText: " gen " })).toHaveCount(0);
  await tick(teacher, "Cases", "genitive").press("Space");
  await expect(sample(teacher, "nouns").filter({ hasText: " gen " }).first()).toBeVisible();
  await tick(teacher, "Tenses", "present").uncheck();
  await expect(trial(teacher, "Parimpar")).toContainText("Not yet");
  await expect(sample(teacher, "verbs")).toHaveCount(0);
  await tick(teacher, "Tenses", "present").check();
  await button(teacher, "Next chapter").click();
  await teacher.getByLabel("British").click();
  await expect(teacher.getByRole("group", { name: "Cases", exact: true })).toContainText(
    "nominativevocativeaccusative",
  );
  await expect(status(teacher, "Saved.")).toBeVisible();
  expect((await api("GET", `classes/${classId}`)).syllabus).toMatchObject({
    chapters: ["1", "2"],
    cases: ["nom", "gen", "acc"],
    numbers: ["sg"],
    tenses: ["pres"],
  });
  await expect(trial(teacher, "Parimpar")).toContainText("Ready");
  await teacher.evaluate(() => scrollTo(0, 0));
  await pictureOf(teacher, "syllabus");

  const pupil = await context.newPage();
  await arrive(pupil, `${server.url}/${code}`, "Ada");
  await button(teacher, "Back to the lesson").click();
  await expect(teacher.getByText("the built-in list, chapters 1 and 2")).toBeVisible();
  for (const title of ["Verba", "Target Word", "Bog", "Parimpar", "Dracones"]) {
    await button(teacher, `Start ${title}`).click();
    await expect(status(teacher, "Now playing")).toBeVisible();
    const { options } = (await api("GET", path)).activity;
    expect(options).toMatchObject({ chapters: ["1", "2"], case_order: "british", syllabus: { numbers: ["sg"] } });
    expect(options.level).toBeUndefined();
    if (title !== "Dracones") await confirm(teacher, "End the game");
  }
  await bots[0].sees((view) => view?.game === "dracones");
  await follow(pupil, await new Coach(bots[0]).move());
  await expect(figure(pupil, "Score")).toHaveText(/^[1-9]\d$|^100$/);
  await confirm(teacher, "End the game");
  await expect(button(teacher, "Play Bog in English")).toBeVisible();
  await inspect(teacher, "syllabus-lesson");
  await button(teacher, "Play Bog in English").click();
  await expect(status(teacher, "Now playing")).toBeVisible();
  expect((await api("GET", path)).activity.options.language).toBeUndefined();
});

test("the options narrow the syllabus or leave it for one game, and the next game has this week's", async ({
  teacher,
  server,
  api,
}) => {
  const { classId, path } = await openLesson({ teacher, server, api }, ["Ada"]);
  const change = (syllabus) => api("PATCH", `classes/${classId}`, { syllabus });
  const started = async () => {
    await expect(status(teacher, "Now playing")).toBeVisible();
    const { options } = (await api("GET", path)).activity;
    await api("DELETE", `${path}/activity`);
    await expect(heading(teacher, "Dracones is over")).toBeVisible();
    return options;
  };
  await change({ chapters: ["1-3"], cases: ["nom", "acc", "abl"] });

  await button(teacher, "Options for Dracones").click();
  await expect(teacher.getByLabel("Keep to the class’s syllabus")).toBeChecked();
  await teacher.getByText("Take only a part of it").click();
  await tick(teacher, "Cases", "abl").uncheck();
  await teacher.getByLabel("To chapter").selectOption("2");
  await tick(teacher, "Layout", "Small").check();
  await inspect(teacher, "syllabus-options");
  await button(dialog(teacher), "Start the game").click();
  expect(await started()).toMatchObject({ chapters: ["1", "2"], cases: ["nom", "acc"], layout: "small" });

  await button(teacher, "Options for Dracones").click();
  await teacher.getByLabel("Keep to the class’s syllabus").uncheck();
  await button(dialog(teacher), "Start the game").click();
  expect(await started()).not.toHaveProperty("syllabus");

  await change({ chapters: ["1-4"] });
  await button(teacher, "Start Dracones").click();
  expect(await started()).toMatchObject({
    chapters: ["1", "2", "3", "4"],
    cases: ["nom", "acc", "abl"],
    layout: "small",
  });

  await visit(teacher, `class/${classId}/top-tens`);
  await teacher.getByLabel("Game", { exact: true }).selectOption("Dracones");
  await expect(teacher.getByLabel("Settings").getByRole("option")).toHaveText([
    /chapters 1 to 4/,
    "The standard game",
    /chapters 1 and 2/,
  ]);
  await inspect(teacher, "syllabus-top-tens");
});

test("on a phone, a class starts from its own list, and its teacher learns when that has gone", async ({
  teacher,
  api,
}) => {
  await teacher.setViewportSize(phone);
  await teacher.emulateMedia({ colorScheme: "dark" });
  const id = await openClass(teacher, api, "pupils");
  await api("PUT", `classes/${id}/vocabularies/Primer`, primer);
  await teacher.reload();
  await link(teacher, "Syllabus").click();
  await button(teacher, "Use this syllabus").click();
  await expect(status(teacher, "Saved.")).toBeVisible();
  await expect(teacher.getByText("taeda, vacca, hircus")).toBeVisible();
  await expect(trial(teacher, "Dracones")).toContainText("Adjectives are added");
  expect(await teacher.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);

  await api("DELETE", `classes/${id}/vocabularies/Primer`);
  await link(teacher, "Pupils").click();
  await expect(alert(teacher, 'list "Primer" has been removed')).toBeVisible();
  await link(teacher, "Change the syllabus").click();
  await teacher.getByLabel("Word list").selectOption("The built-in words");
  await expect(region(teacher, "Games").getByText("Ready")).toHaveCount(5);
  await confirm(teacher, "Remove the syllabus");
  await expect(teacher.getByText("This class has no syllabus yet.")).toBeVisible();
});
