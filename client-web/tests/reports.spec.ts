import { Bot } from "./support/bot";
import { button, dialog, expect, heading, region } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { BotLesson, makeClass, savedBy, thirtyNames } from "./support/school";
import { confirm, test, visit } from "./support/teacher";

const total = (page, label) => page.locator(".totals > div", { hasText: label }).getByRole("definition");
const pupilRows = (page) => page.getByRole("table", { name: "Pupil by pupil" }).locator("tbody tr");
const choose = (page, label, option) => page.getByRole("combobox", { name: label }).selectOption(option);

// It finds the moves for the others, and is erased with all its hints before a report is read.
const scout = "Explorator";

async function eraseScout(api, id) {
  const { pupils } = await api("GET", `classes/${id}`);
  await api("DELETE", `classes/${id}/pupils/${pupils.find(({ name }) => name === scout).id}`);
}

/** In one lesson of six pairs, Noah slips before the first two and takes one hint, and Zoë slips before all. */
async function shortLesson(api, server) {
  const id = await makeClass(api);
  const lesson = await BotLesson.open(api, server, id, [scout, "Ada", "Noah", "Zoë"]);
  const mistakes = await lesson.playLatin(
    "dracones",
    { seed: 1 },
    { matches: 6, slips: (pupil, step) => step < [0, 2, 6][pupil], asks: (pupil, step) => pupil === 1 && step === 0 },
  );
  await eraseScout(api, id);
  return { id, lesson, mistakes };
}

/** Four lessons of thirty pupils, who get better. */
async function term(api, server) {
  const id = await makeClass(api, [scout, ...thirtyNames]);
  for (const week of [0, 1, 2, 3]) {
    const lesson = await BotLesson.open(api, server, id, [scout, ...thirtyNames]);
    const script = {
      matches: 8,
      slips: (pupil, step) => (pupil * 7 + step * step * 3) % 17 < 7 - 2 * week + (pupil % 5),
      asks: (pupil, step) => (pupil + step * 5) % (9 + step) === 0,
    };
    await lesson.playLatin("dracones", { seed: week }, script);
    await lesson.playLatin("parimpar", { seed: week, level: 3 + week }, { ...script, matches: 4 });
    await lesson.end();
  }
  await eraseScout(api, id);
  return id;
}

/** Does what Firefox before 121 does to a style sheet. */
function dropRulesWithHas() {
  const clean = (group) => {
    for (const [at, rule] of [...Array.from(group.cssRules).entries()].reverse()) {
      if (rule.selectorText?.includes(":has(")) group.deleteRule(at);
      else if (rule instanceof CSSMediaRule) clean(rule);
    }
  };
  for (const sheet of document.styleSheets) clean(sheet);
}

async function expectGrid(page, label, { rows, columns, cells }) {
  const shown = await page
    .getByRole("table", { name: label })
    .evaluate((table) =>
      [...table.querySelectorAll("td.tried")].map((cell) => [
        `${cell.parentElement.cells[0].textContent}, ${table.rows[0].cells[cell.cellIndex].textContent}`,
        /\d+ of \d+/.exec(cell.textContent.replaceAll(/,(?=\d)/g, ""))?.[0] ?? "0 of 0",
        Number(/(\d+) hint/.exec(cell.textContent)?.[1] ?? 0),
      ]),
    );
  const nameOf = (headings, wanted) => headings.find(({ id }) => id === wanted).name;
  const counted = cells.map(({ row, column, right, wrong, hints }) => [
    `${nameOf(rows, row)}, ${nameOf(columns, column)}`,
    `${wrong} of ${right + wrong}`,
    hints,
  ]);
  expect(counted.length).toBeGreaterThan(5);
  expect(shown.sort()).toEqual(counted.sort());
}

test("a report without Latin says what would fill it", async ({ teacher, api, server }) => {
  const id = await makeClass(api);
  await visit(teacher, `class/${id}/reports`);
  await expect(teacher.getByText("Nothing to report yet")).toBeVisible();
  await inspect(teacher, "report-empty");

  const lesson = await BotLesson.open(api, server, id, ["Ada", "Noah"]);
  await lesson.start("bog");
  await lesson.stop();
  await teacher.reload();
  await expect(teacher.getByText("has not played Dracones, Parimpar or Verba yet")).toBeVisible();
  await choose(teacher, "Lessons", { index: 1 });
  await expect(teacher.getByRole("table", { name: "Results of activity 1, Bog" })).toContainText("Noah");
});

test("a report shows the mistakes that were made, and leads to each pupil's", async ({ teacher, api, server }) => {
  const { id, lesson, mistakes } = await shortLesson(api, server);
  await visit(teacher, `class/${id}/reports?lesson=${lesson.id}`);
  await expect(total(teacher, "Right matches")).toHaveText("18");
  await expect(total(teacher, "Wrong matches")).toHaveText("8");
  await expect(total(teacher, "Hints")).toHaveText("1");
  const commonest = region(teacher, "The commonest wrong pairs").getByRole("listitem").first();
  expect(mistakes).toContainEqual(await commonest.locator("[lang=la]").allTextContents());
  await expect(pupilRows(teacher)).toHaveText([/^Ada0%/, /^Noah25%/, /^Zoë50%/]);
  await teacher.getByRole("radio", { name: "Most wrong" }).check();
  await expect(pupilRows(teacher)).toHaveText([/^Zoë/, /^Noah/, /^Ada/]);

  await pupilRows(teacher).getByRole("link", { name: "Noah" }).click();
  await expect(heading(teacher, /^Noah Lesson 1/)).toBeVisible();
  await expect(total(teacher, "Wrong matches")).toHaveText("2");
  await expect(region(teacher, "Forms most asked about").getByRole("listitem")).toHaveCount(1);
  await teacher.goBack();
  await expect(total(teacher, "Wrong matches")).toHaveText("8");
});

test("a report has the numbers of its download, and calls nobody finished whom the clock stopped", async ({
  teacher,
  api,
  server,
}) => {
  await (await BotLesson.open(api, server, await makeClass(api), ["Ada"])).end();
  const { id } = await api("POST", "classes", { name: "Latin 8a" });
  const lesson = await BotLesson.open(api, server, id, ["Ada", "Noah"]);
  await lesson.start("dracones", { seconds: 1 });
  await lesson.bots[0].sees(({ phase }) => phase === "finished");
  await visit(teacher, `class/${id}/reports?lesson=${lesson.id}`);
  await expect(heading(teacher, /^The whole class Lesson 1:/)).toBeVisible();
  await expect(region(teacher, "Results")).toContainText("0 of 2 pupils finished");
  await expect(region(teacher, "Results").locator("tbody tr")).toHaveText([/^1\w+ out of time/, /^1\w+ out of time/]);
  await button(teacher, "Download").click();
  const [header, row] = (await savedBy(button(teacher, "Download results"))).text.replaceAll('"', "").split("\r\n");
  expect(row.split(",")[header.split(",").indexOf("Lesson")]).toBe("1");
});

test("a term of thirty pupils is charted, on a screen and on paper", async ({ teacher, api, server }, info) => {
  const id = await term(api, server);
  const report = await api("GET", `classes/${id}/report`);
  await visit(teacher, `class/${id}/reports`);
  await expect(region(teacher, "What to teach next").getByRole("listitem")).toHaveCount(report.weak.length);
  await expectGrid(teacher, "Case by declension", report.nouns);
  await expectGrid(teacher, "Tense and voice by conjugation", report.verbs);
  const columns = region(teacher, "Over time").getByRole("link");
  await expect(columns).toContainText(report.lessons.map(({ right, wrong }) => `${wrong} of ${right + wrong}`));
  await inspect(teacher, "report-term");

  await columns.last().click();
  await expect(heading(teacher, /^The whole class Lesson 4/)).toBeVisible();
  await expect(region(teacher, "Results").getByRole("table")).toHaveCount(2);
  await inspect(teacher, "report-lesson");

  // The width that A4 leaves between the margins. Paper is white whatever the screen's theme.
  await teacher.setViewportSize({ width: 688, height: 1000 });
  await teacher.emulateMedia({ media: "print", colorScheme: "dark" });
  await teacher.evaluate(dropRulesWithHas);
  await expect(teacher.getByRole("banner")).toBeHidden();
  await expect(teacher.getByRole("button")).toHaveCount(0);
  await expect(teacher.getByRole("combobox")).toHaveCount(0);
  const cut = await teacher.locator(".scroller").evaluateAll((parts) => parts.filter((part) => part.scrollWidth > 694));
  expect(cut).toEqual([]);
  const path = `${process.env.LUDUS_SCREENSHOTS ?? info.outputDir}/report-lesson.pdf`;
  const pages = (await teacher.pdf({ format: "A4", path })).toString("latin1").match(/\/Type \/Page\b/g);
  expect(pages.length).toBeLessThanOrEqual(5);
  await teacher.emulateMedia({ media: "screen" });

  await choose(teacher, "Pupils", "Priya");
  await choose(teacher, "Lessons", "All lessons");
  await expect(heading(teacher, "Priya All lessons")).toBeVisible();
  await expect(region(teacher, "Results").locator("tbody tr")).toHaveCount(8);
  await inspect(teacher, "report-pupil");
});

test("one click starts a game on the weak forms", async ({ teacher, api, server }) => {
  const { id, lesson } = await shortLesson(api, server);
  const { weak } = await api("GET", `classes/${id}/report`);
  await visit(teacher, `class/${id}/reports`);
  await button(teacher, "Practise these in Dracones").click();
  await expect(teacher).toHaveURL(new RegExp(`#/lesson/${lesson.code}$`));
  const { activity } = await api("GET", `lessons/${lesson.code}`);
  expect(activity).toMatchObject({ number: 2, game: "dracones", phase: "playing" });
  expect(activity.options.focus).toEqual(weak.map(({ cell }) => cell));

  await teacher.goBack();
  await button(teacher, "Practise these in Dracones").click();
  await expect(teacher).toHaveURL(/\?weak=dracones$/);
  expect((await api("GET", `lessons/${lesson.code}`)).activity.number).toBe(2);
});

test("without pupils, that click opens a lesson with the game ready, on that report's forms", async ({
  teacher,
  api,
  server,
}) => {
  const { id, lesson } = await shortLesson(api, server);
  await lesson.end();
  const later = await BotLesson.open(api, server, id, [scout, "Ada"]);
  await later.playLatin("dracones", { seed: 2 }, { matches: 4, slips: () => true });
  await later.end();
  const weakIn = async (query) => (await api("GET", `classes/${id}/report${query}`)).weak.map(({ cell }) => cell);
  const weak = await weakIn(`?lesson=${lesson.id}`);
  expect(weak).not.toEqual(await weakIn(""));

  await visit(teacher, `class/${id}/reports?lesson=${lesson.id}`);
  await button(teacher, "Practise these in Dracones").click();
  await expect(teacher.getByText("Next: Dracones")).toBeVisible();
  const { lesson: code } = await api("GET", `classes/${id}`);
  await Bot.join(server, "Ada", code);
  await button(teacher, "Start Dracones").click();
  await expect(teacher).toHaveURL(new RegExp(`#/lesson/${code}$`));
  expect((await api("GET", `lessons/${code}`)).activity.options.focus).toEqual(weak);
});

test("weak forms are practised with the limits of their games, whatever this tab last started", async ({
  teacher,
  api,
  server,
}) => {
  const id = await makeClass(api);
  const lesson = await BotLesson.open(api, server, id, [scout, "Ada"]);
  await visit(teacher, `lesson/${lesson.code}`);
  await button(teacher, "Options for Parimpar").click();
  await teacher.getByRole("radio", { name: "2" }).check();
  await button(teacher, "Start the game").click();
  await confirm(teacher, "End the game");
  await expect(heading(teacher, "Parimpar is over")).toBeVisible();
  await lesson.playLatin("parimpar", { seed: 1, level: 6 }, { matches: 4, slips: () => true });

  const fromOptions = async () => {
    await button(teacher, "Options for Parimpar").click();
    await teacher.getByLabel("Practise weak forms", { exact: true }).check();
    await button(teacher, "Start the game").click();
  };
  for (const start of [() => button(teacher, "Practise weak forms in Parimpar").click(), fromOptions]) {
    await start();
    await expect(teacher.getByText(/^level 6 .* weak forms/)).toBeVisible();
    await confirm(teacher, "End the game");
  }
  await expect(teacher.getByText(/^level 2/)).toBeVisible();
});

for (const [locale, separator] of [
  ["en-GB", ","],
  ["de-DE", ";"],
]) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });
    test(`each table downloads with "${separator}" between its columns`, async ({ teacher, api, server }) => {
      const { id } = await shortLesson(api, server);
      await visit(teacher, `class/${id}/reports`);
      await choose(teacher, "Pupils", "Zoë");
      await button(teacher, "Download").click();
      if (separator === ",") await inspect(teacher, "report-download");
      const headers = new Set();
      for (const table of ["mistakes", "words", "grammar", "pupils", "results"]) {
        const { name, text } = await savedBy(button(dialog(teacher), `Download ${table}`));
        expect(name).toBe(`Latin 7b - Zoë - ${table}.csv`);
        expect(text).toMatch(new RegExp(`^\ufeff[^,;]+${separator}`));
        expect(text).not.toContain("Noah");
        if (table === "mistakes") expect(text.match(/Zoë/g)).toHaveLength(6);
        headers.add(text.split("\r\n")[0]);
      }
      expect(headers.size).toBe(5);
    });
  });
}
