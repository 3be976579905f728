import { alert, button, expect, link, region, status } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { lessonWith, openClass, pagesOf, test, visit } from "./support/teacher";
import { playThrough, textFor, twelveWords } from "./support/verba";

/** The questions of a version, as a pupil reads them. */
const questionsOn = (page, version) =>
  region(page, `Version ${version}`)
    .locator(".paper-question")
    .evaluateAll((all) =>
      all.map((one) => ({
        kind: one.querySelector(".paper-prompt [lang=la]") ? "meaning" : "latin",
        prompt: one.querySelector(".paper-prompt").textContent,
        choices: [...one.querySelectorAll(":scope > ol > li > :last-child")].map((choice) => choice.textContent),
      })),
    );

const isReady = (page) => expect(button(page, "Print")).toBeEnabled();

async function openPaper(teacher, api, options, list = twelveWords) {
  const id = await openClass(teacher, api, "pupils");
  await api("PUT", `classes/${id}/vocabularies/Words`, list);
  const query = new URLSearchParams({ options: JSON.stringify({ vocabulary: "Words", ...options }) });
  await visit(teacher, `class/${id}/paper?${query}`);
  await isReady(teacher);
  return id;
}

test("a class's page leads to a test in two orders, whose key is right", async ({ teacher, api }) => {
  const id = await openClass(teacher, api, "pupils");
  await api("PUT", `classes/${id}/vocabularies/Words`, twelveWords);
  await link(teacher, "Paper").click();
  await teacher.getByRole("combobox").first().selectOption("Words");
  await teacher.getByLabel("Questions", { exact: true }).fill("10");
  await expect(status(teacher, "The test has 10 questions.")).toBeVisible();
  await isReady(teacher);
  const [a, b] = [await questionsOn(teacher, "A"), await questionsOn(teacher, "B")];
  expect(b.map(({ prompt }) => prompt).sort()).toEqual(a.map(({ prompt }) => prompt).sort());
  expect(a.filter(({ prompt }, at) => prompt === b[at].prompt)).toEqual([]);
  for (const [version, questions] of Object.entries({ A: a, B: b })) {
    await expect(region(teacher, `Version ${version}`).getByRole("heading", { level: 3 })).toHaveCount(2);
    await expect(teacher.getByRole("list", { name: `Answers to version ${version}` }).getByRole("listitem")).toHaveText(
      questions.map((question, at) => {
        const right = textFor(twelveWords, question);
        return new RegExp(`^${at + 1}. ${"abcd"[question.choices.indexOf(right)]} ${question.prompt}: ${right}( / |$)`);
      }),
    );
  }
  await inspect(teacher, "paper");

  await teacher.reload();
  await isReady(teacher);
  expect([await questionsOn(teacher, "A"), await questionsOn(teacher, "B")]).toEqual([a, b]);
  await button(teacher, "Other questions").click();
  await expect.poll(() => questionsOn(teacher, "A")).not.toEqual(a);
  await teacher.goBack();
  await expect(link(teacher, "Pupils")).toHaveAttribute("aria-current", "page");
});

test("each version and the key start a sheet, and only sheets are printed", async ({ teacher, api }) => {
  await teacher.emulateMedia({ colorScheme: "dark" });
  await openPaper(teacher, api, { questions: 4, seed: 1 });
  for (const format of ["A4", "Letter"]) expect(await pagesOf(teacher, format, "paper-short")).toBe(3);
  await teacher.getByRole("checkbox", { name: "Version A" }).uncheck();
  expect(await pagesOf(teacher, "A4", "paper-b-and-key")).toBe(2);
  await teacher.evaluate(() => (window.print = () => (document.title = "printed")));
  await button(teacher, "Print").click();
  await expect(teacher).toHaveTitle("printed");

  await teacher.emulateMedia({ media: "print" });
  const printed = await teacher.locator(".page").innerText();
  expect(printed.split(/\s+/)).toEqual((await teacher.locator(".sheet").allInnerTexts()).join(" ").split(/\s+/));
  expect(printed).toMatch(/Name\s+Date\s+Mark\s+\/ 4/);
  await expect(region(teacher, "Version B")).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(teacher.locator(".paper-question").first()).toHaveCSS("break-inside", "avoid");
});

test("twenty questions fit one page, to choose or to write", async ({ teacher, api }) => {
  await openPaper(teacher, api, { seed: 2 });
  for (const format of ["A4", "Letter"]) expect(await pagesOf(teacher, format, "paper-choosing")).toBe(3);
  await teacher.getByRole("radio", { name: "Writing" }).check();
  await expect(region(teacher, "Version A").locator(".is-written")).toHaveCount(20);
  for (const format of ["A4", "Letter"]) expect(await pagesOf(teacher, format, "paper-writing")).toBe(3);
});

test("the key lists every right reading of a form", async ({ teacher, api }) => {
  const nouns = twelveWords.split("\n").slice(0, 8).join("\n");
  await openPaper(teacher, api, { kinds: ["parse", "form"], answering: "type", questions: 200, seed: 3 }, nouns);
  const lines = teacher.getByRole("list", { name: "Answers to version A" }).getByRole("listitem");
  const ambiguous = lines.filter({ hasText: /(īs|ibus): / }).first();
  await expect(ambiguous).toContainText("dative plural");
  await expect(ambiguous).toContainText("ablative plural");
  await expect(region(teacher, "Version A").getByText("Give the case and number")).toHaveCount(1);
  expect(await pagesOf(teacher, "A4", "paper-forms")).toBeGreaterThan(3);
});

test("options that make no test are explained, and nothing stale can be printed", async ({ teacher, api }) => {
  const id = await openPaper(teacher, api, {});
  await teacher.getByLabel("Questions", { exact: true }).fill("500");
  await expect(alert(teacher, /Questions.*200/)).toBeVisible();
  await expect(button(teacher, "Print")).toBeDisabled();
  await expect(region(teacher, "Version A")).toHaveCount(0);
  await visit(teacher, `class/${id}/paper?options={"questions":3`);
  await expect(status(teacher, "The test has 20 questions.")).toBeVisible();
});

test("a test keeps to the syllabus, or takes a list beside it", async ({ teacher, api }) => {
  const id = await openClass(teacher, api, "pupils");
  await api("PUT", `classes/${id}/vocabularies/Words`, twelveWords);
  await api("PATCH", `classes/${id}`, { syllabus: { chapters: ["1", "2"], cases: ["nom", "acc"] } });
  await visit(teacher, `class/${id}/paper?options={"kinds":["parse"],"seed":4}`);
  await isReady(teacher);
  await expect(region(teacher, "Version A")).toContainText("accusative");
  await expect(region(teacher, "Version A")).not.toContainText(/genitive|dative|ablative/);
  await inspect(teacher, "paper-syllabus");
  await pagesOf(teacher, "Letter", "paper-parsing");
  await teacher.getByLabel("Keep to the class’s syllabus").uncheck();
  await expect(region(teacher, "Version A")).toContainText("genitive");
});

test("a test on weak words outlasts a reload, though the class plays on", async ({ teacher, server, api }) => {
  const { classId, path, bots } = await lessonWith({ server, api }, ["Ada", "Amir", "Bea"]);
  await api("PUT", `classes/${classId}/vocabularies/Words`, twelveWords);
  const playMissing = async (words) => {
    const options = { vocabulary: "Words", kinds: ["meaning"], questions: 12 };
    await api("POST", `${path}/activity`, { game: "verba", options });
    for (const bot of bots) await playThrough(bot, twelveWords, ({ prompt }) => words.includes(prompt));
  };
  await playMissing(["hortus"]);
  await visit(teacher, `class/${classId}/paper?weak=yes&options={"kinds":["meaning"],"questions":3}`);
  await isReady(teacher);
  const questions = await questionsOn(teacher, "A");
  expect(questions.map(({ prompt }) => prompt)).toContain("hortus");
  await playMissing(["rēx", "via", "mīles"]);
  await teacher.reload();
  await isReady(teacher);
  expect(await questionsOn(teacher, "A")).toEqual(questions);
});
