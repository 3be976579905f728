import { button, expect, phone, region } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { lessonWith, test, visit } from "./support/teacher";
import { answer, twelveWords } from "./support/verba";

const card = (page) => region(page, "Typed answers");
const wrongRows = (page) => page.getByRole("list", { name: "Answers that were marked wrong" }).getByRole("listitem");
const unfold = (page, title) => card(page).getByText(title).click();

async function typingLesson({ server, api }, names) {
  const lesson = await lessonWith({ server, api }, names);
  await api("PUT", `classes/${lesson.classId}/vocabularies/Twelve`, twelveWords);
  const options = { vocabulary: "Twelve", answering: "type", kinds: ["meaning"], questions: 12 };
  await api("POST", `${lesson.path}/activity`, { game: "verba", options });
  return lesson;
}

/** The bot answers rightly until it is asked that word, and then types the text. */
async function typeFor(bot, word, text) {
  await bot.sees((view) => view?.state?.question);
  while (bot.view.state.question.prompt !== word) await answer(bot, twelveWords);
  return bot.act({ type: "answer", question: bot.view.state.question.id, text });
}

test("one click in a lesson accepts an answer, and no row moves meanwhile", async ({ teacher, server, api }) => {
  const { bots, code } = await typingLesson({ server, api }, ["Ada", "Ben", "Cy", "Dee"]);
  const [ada, ben, cy, dee] = bots;
  await visit(teacher, `lesson/${code}`);
  await typeFor(ada, "rēx", "overlord");

  await expect(card(teacher)).toContainText("Marked wrong (1)");
  await expect(teacher.locator("body")).not.toContainText("overlord");
  await unfold(teacher, "Marked wrong");
  const accept = button(teacher, "Accept “overlord” for rēx");
  await expect(wrongRows(teacher)).toHaveText([/overlord for rēx.*Expected: king.*1 pupil/]);

  // The server now lists this one first.
  for (const bot of [ben, cy]) await typeFor(bot, "via", "pavement");
  await expect(wrongRows(teacher)).toHaveText([/overlord/, /pavement.*2 pupils/]);
  await inspect(teacher, "typed-answers-lesson");

  const before = ada.view.state.score;
  await accept.dblclick();
  await ada.sees((view) => view.state.score === before + 10);
  await expect(wrongRows(teacher)).toHaveText([/overlord.*Accepted$/, /pavement.*Accept$/]);
  await expect(button(teacher, "Accepted “overlord” for rēx")).toBeFocused();
  expect((await typeFor(dee, "rēx", "The Overlord")).result).toBe("right");
});

test("a report shows any text as text, is mended, and lets an answer be withdrawn", async ({
  teacher,
  server,
  api,
}) => {
  const texts = ["<img src=x onerror=alert(1)>", "مَلِك عظيم", "国王", "W".repeat(200), "overlord"];
  const names = texts.map((text, place) => `Pupil ${"ABCDE"[place]}`);
  const { bots, classId, path } = await typingLesson({ server, api }, names);
  for (const [place, bot] of bots.entries()) await typeFor(bot, "rēx", texts[place]);
  await api("DELETE", path);

  await visit(teacher, `class/${classId}/reports`);
  await expect(wrongRows(teacher).locator("b")).toHaveText([...texts].reverse());
  await expect(card(teacher).locator("img")).toHaveCount(0);
  const wrongInAll = teacher.locator(".totals > div", { hasText: "Wrong answers" }).getByRole("definition");
  await expect(wrongInAll).toHaveText("5");
  await button(teacher, "Accept “overlord” for rēx").focus();
  await teacher.keyboard.press("Enter");
  await expect(teacher.getByRole("log")).toContainText("Accepted. 1 mark was mended.");
  await expect(wrongInAll).toHaveText("4");
  await expect(button(teacher, "Accepted “overlord” for rēx")).toBeFocused();
  await unfold(teacher, "Accepted (1)");
  await inspect(teacher, "typed-answers-report");

  await teacher.setViewportSize(phone);
  await button(teacher, "Withdraw “overlord” for rēx").click();
  await expect(button(teacher, "Withdrawn “overlord” for rēx")).toBeVisible();
  expect((await api("GET", `classes/${classId}/answers`)).accepted).toEqual([]);
  await teacher.reload();
  await expect(wrongRows(teacher)).toHaveCount(texts.length - 1);
  await expect(card(teacher)).not.toContainText("Accepted");
});
