import { button, expect, heading, region } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { BotLesson, makeClass, savedBy, thirtyNames } from "./support/school";
import { test, visit } from "./support/teacher";
import { answer, playThrough, twelveWords } from "./support/verba";

const total = (page, label) => page.locator(".totals > div", { hasText: label }).getByRole("definition");
const missedWords = (page) => region(page, "Words not yet known").locator("ol > li");
const pupilRows = (page) => page.getByRole("table", { name: "Answers, pupil by pupil" }).locator("tbody tr");

async function lessonOn(api, server, names, list = twelveWords) {
  const id = await makeClass(api);
  await api("PUT", `classes/${id}/vocabularies/Twelve`, list);
  return { id, lesson: await BotLesson.open(api, server, id, names) };
}

/** Ada knows every word. Noah and Zoë type "big boss" for rēx, and Zoë also takes via for a ship. */
async function typedLesson(api, server) {
  const { id, lesson } = await lessonOn(api, server, ["Ada", "Noah", "Zoë"]);
  await lesson.start("verba", { vocabulary: "Twelve", kinds: ["meaning"], answering: "type" });
  const slips = [{}, { rēx: "big boss" }, { rēx: "big boss", via: "ship" }];
  for (const [pupil, bot] of lesson.bots.entries()) {
    while (bot.view.state.question) {
      const { id: question, prompt, again } = bot.view.state.question;
      const text = !again && slips[pupil][prompt];
      await (text ? bot.act({ type: "answer", question, text }) : answer(bot, twelveWords));
    }
  }
  return { id, lesson };
}

test("a report has the missed words, and each pupil's accuracy apart from their time", async ({
  teacher,
  api,
  server,
}) => {
  const { id, lesson } = await typedLesson(api, server);
  await visit(teacher, `class/${id}/reports?lesson=${lesson.id}`);
  await expect(missedWords(teacher)).toHaveText([
    "rēx, rēgis, m. king 67% 2 of 3 wrong, by 2 pupils Taken for big boss ×2",
    "via, viae, f. road 33% 1 of 3 wrong, by 1 pupil Taken for nāvis: ship ×1",
  ]);
  await expect(total(teacher, "Accuracy")).toHaveText("92%");
  await expect(teacher.getByText(/matches|wrong pairs/i)).toHaveCount(0);
  await teacher.getByRole("radio", { name: "Lowest accuracy" }).check();
  await expect(pupilRows(teacher)).toHaveText([/^Zoë83%\d+\.\d s102$/, /^Noah92%.* s111$/, /^Ada100%.* s120$/]);
  await inspect(teacher, "report-words");

  await button(teacher, "Download").click();
  expect((await savedBy(button(teacher, "Download words"))).text).toContain('"king",1,2,2,"big boss"');
  await teacher.keyboard.press("Escape");

  await pupilRows(teacher).getByRole("link", { name: "Noah" }).click();
  await expect(heading(teacher, /^Noah Lesson 1/)).toBeVisible();
  await expect(missedWords(teacher)).toHaveText(["rēx, rēgis, m. king 100% 1 of 1 wrong Taken for big boss ×1"]);
  await expect(region(teacher, "Typed answers")).toHaveCount(0);
});

test("accepting a typed answer mends the report at once", async ({ teacher, api, server }) => {
  const { id } = await typedLesson(api, server);
  await visit(teacher, `class/${id}/reports`);
  await expect(total(teacher, "Wrong answers")).toHaveText("3");
  await button(region(teacher, "Typed answers"), /^Accept.*big boss/).click();
  await expect(total(teacher, "Wrong answers")).toHaveText("1");
  await expect(missedWords(teacher)).toHaveText([/^via/]);
});

test("the missed words lead to a game and to a paper test", async ({ teacher, api, server }) => {
  const { id, lesson } = await typedLesson(api, server);
  await visit(teacher, `class/${id}/reports?lesson=${lesson.id}`);
  await teacher.getByRole("link", { name: "Print a test on these" }).click();
  await expect(teacher).toHaveURL(new RegExp(`/paper\\?.*weak=yes&lesson=${lesson.id}$`));

  await teacher.goBack();
  await button(teacher, "Practise these in Verba").click();
  await expect(teacher).toHaveURL(new RegExp(`#/lesson/${lesson.code}$`));
  const { activity } = await api("GET", `lessons/${lesson.code}`);
  expect(activity).toMatchObject({ number: 2, game: "verba", phase: "playing" });
  expect(activity.options).toMatchObject({ vocabulary: "Twelve", focus: ["meaning:rēx", "meaning:via"] });
});

test("words in any script, forms and matches share a report, on a screen and on paper", async ({
  teacher,
  api,
  server,
}, info) => {
  const list = twelveWords
    .replace("king", "ملك")
    .replace("girl", "女の子")
    .replace("ship", "Donaudampfschifffahrtsgesellschaftsschiff");
  const { id, lesson } = await lessonOn(api, server, thirtyNames, list);
  await lesson.start("verba", { vocabulary: "Twelve", questions: 12, seed: 1 });
  await Promise.all(
    lesson.bots.map((bot, pupil) => playThrough(bot, list, (question) => pupil % (question.id + 2) === 1)),
  );
  await lesson.start("verba", { kinds: ["parse", "form"], questions: 8, seed: 1 });
  for (const bot of lesson.bots.slice(0, 5)) {
    while (bot.view.state.question) await bot.act({ type: "answer", question: bot.view.state.question.id, choice: 0 });
  }
  await lesson.stop();
  await lesson.playLatin("dracones", { seed: 1 }, { matches: 3, slips: (pupil) => pupil % 3 === 0 });

  await visit(teacher, `class/${id}/reports?lesson=${lesson.id}`);
  await expect(missedWords(teacher)).toHaveCount(10);
  await button(region(teacher, "Words not yet known"), "Show all 12").click();
  await expect(missedWords(teacher)).toHaveCount(12);
  await expect(heading(teacher, "Words and single forms")).toBeVisible();
  await expect(teacher.getByRole("table", { name: "Matches, pupil by pupil" })).toBeVisible();
  await inspect(teacher, "report-words-and-matches");

  await teacher.setViewportSize({ width: 688, height: 1000 });
  await teacher.emulateMedia({ media: "print" });
  await expect(missedWords(teacher).first()).toBeVisible();
  await expect(teacher.getByRole("link", { name: "Print a test on these" })).toBeHidden();
  await teacher.pdf({ format: "A4", path: `${process.env.LUDUS_SCREENSHOTS ?? info.outputDir}/report-words.pdf` });
});
