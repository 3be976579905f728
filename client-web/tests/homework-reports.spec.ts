import { Bot } from "./support/bot";
import { button, expect, heading, link, region } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { BotLesson, makeClass } from "./support/school";
import { test, visit } from "./support/teacher";
import { answer, playThrough, twelveWords } from "./support/verba";

const options = { vocabulary: "Twelve", answering: "type", kinds: ["meaning"], questions: 12 };
const hourMs = 3_600_000;

/** Ada and Ben have called a king an overlord in homework that has just been due. Cy has not started. */
async function classWithHomework({ server, api }) {
  const id = await makeClass(api, ["Ada", "Ben", "Cy"]);
  await api("PUT", `classes/${id}/vocabularies/Twelve`, twelveWords);
  const { cards } = await api("POST", `classes/${id}/cards`);
  const due = new Date(Date.now() - hourMs).toISOString();
  const work = await api("POST", `classes/${id}/assignments`, { title: "Twelve words", game: "verba", options, due });
  for (const { code } of cards.slice(0, 2)) {
    const bot = await Bot.arrive(server, "Pupil");
    await bot.send("class.enter", { code });
    await bot.send("assignment.start", { assignment: work.id });
    await bot.sees((view) => view?.state?.question);
    while (bot.view.state.question.prompt !== "rēx") await answer(bot, twelveWords);
    await bot.act({ type: "answer", question: bot.view.state.question.id, text: "overlord" });
    await bot.send("ping");
    if (bot.view.state.question) await playThrough(bot, twelveWords);
    bot.socket.close();
  }
  return { id, assignment: work.id };
}

test("the desk leads to what needs attention, and is silent once it is dealt with", async ({
  teacher,
  server,
  api,
}) => {
  const { id, assignment } = await classWithHomework({ server, api });
  await teacher.reload();
  const rows = region(teacher, "Needs attention").getByRole("listitem");
  await expect(rows).toHaveText([/Latin 7b.*"Twelve words" is overdue for 1 pupil\./, /has 1 typed answer/]);
  await expect(rows.first().getByRole("link")).toHaveAttribute(
    "href",
    `#/class/${id}/gradebook?assignment=${assignment}`,
  );
  await inspect(teacher, "desk-attention");

  await rows.last().getByRole("link").click();
  await expect(heading(teacher, /The whole class Homework due .*: Twelve words/)).toBeVisible();
  await button(teacher, "Accept “overlord” for rēx").click();
  await expect(teacher.getByRole("log")).toContainText("Accepted. 2 marks were mended.");

  await visit(teacher, "");
  await expect(rows).toHaveCount(1);
  await api("DELETE", `classes/${id}/assignments/${assignment}`);
  await teacher.reload();
  await expect(heading(teacher, "Latin 7b")).toBeVisible();
  await expect(region(teacher, "Needs attention")).toHaveCount(0);
});

test("a report has lessons and homework, and a test can be printed on one assignment", async ({
  teacher,
  server,
  api,
}) => {
  const { id, assignment } = await classWithHomework({ server, api });
  const lesson = await BotLesson.open(api, server, id, ["Cy"]);
  await lesson.start("verba", options);
  await playThrough(lesson.bots[0], twelveWords, ({ prompt }) => prompt === "via");
  await lesson.end();

  await visit(teacher, `class/${id}/reports`);
  const weakest = region(teacher, "What to teach next").getByRole("listitem");
  await expect(weakest).toHaveText([/rēx/, /via/]);
  const columns = region(teacher, "Over time").getByRole("link");
  await expect(columns).toHaveCount(2);
  await inspect(teacher, "report-with-homework");

  await columns.filter({ hasText: "homework" }).click();
  await expect(weakest).toHaveText([/rēx/]);
  await link(teacher, "Ben").click();
  await expect(heading(teacher, /Ben Homework due/)).toBeVisible();
  await teacher.getByLabel("Lessons and homework").selectOption({ index: 0 });
  await expect(heading(teacher, "Ben All lessons, homework and practice")).toBeVisible();

  await visit(teacher, `class/${id}/reports?assignment=${assignment}`);
  const made = teacher.waitForResponse("**/papers");
  await link(teacher, "Print a test on these").click();
  expect((await (await made).json()).options.focus).toEqual(["meaning:rēx"]);
});
