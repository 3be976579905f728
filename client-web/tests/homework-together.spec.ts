import { button, dialog, expect, heading, link, phone, region, status } from "./support/fixtures";
import { answerWhose, greeting, onOwnPage } from "./support/pupil-page";
import { scan } from "./support/qr";
import { openClass, pagesOf, teachWords, test } from "./support/teacher";
import { textFor } from "./support/verba";
import { goOn, questionCard, respond, settled } from "./support/verba-page";

// These have no endings, so practice asks only what the list itself can answer.
const smallWords = "semper\talways\nsaepe\toften\nnunc\tnow\nhodiē\ttoday\ncrās\ttomorrow\nmox\tsoon";

test.use({ deviceScaleFactor: 2 });

/** Answers rightly until the game's last screen. */
async function finish(pupil, headline) {
  while (!(await heading(pupil, headline).isVisible())) {
    await settled(pupil);
    await respond(pupil, true, smallWords);
    await expect(questionCard(pupil).or(heading(pupil, headline))).toBeVisible();
  }
}

test("a teacher and a pupil do their parts, from the printed card to the mistakes", async ({
  teacher,
  api,
  browser,
}) => {
  const id = await openClass(teacher, api, "words", ["Ada Lovelace", "Ben Okri"]);
  await teachWords(api, id, smallWords);
  await link(teacher, "Your classes").click();
  await link(teacher, "Set homework: Latin 7b").click();
  await button(teacher, "Choose Verba").click();
  await teacher.getByLabel("Title").fill("Small words");
  await teacher.getByLabel("How many").fill("4");
  await teacher.getByLabel("Questions", { exact: true }).fill("5");
  await button(teacher, "Set the homework").click();
  await expect(status(teacher, "“Small words” is set")).toBeVisible();

  await link(teacher, "Print their cards").click();
  await button(teacher, "Make 2 cards").click();
  const cardLink = await scan(teacher.getByRole("list", { name: "Cards on page" }).getByRole("listitem").first());
  expect(await pagesOf(teacher, "A4", "two-cards")).toBe(1);
  await button(teacher, "Put the codes away").click();

  const pupil = await browser.newPage({ viewport: phone, deviceScaleFactor: 1 });
  const faults = [];
  pupil.on("pageerror", (error) => faults.push(error.message));
  await pupil.goto(cardLink);
  await expect(greeting(pupil, "Ada")).toBeVisible();
  await answerWhose(pupil, true);
  await onOwnPage(pupil);
  await expect(pupil.getByText("Ben")).toHaveCount(0);
  await button(pupil, "Start: Small words").click();
  await expect(questionCard(pupil)).toBeVisible();
  await settled(pupil);
  const missed = await respond(pupil, false, smallWords);
  await settled(pupil);
  await goOn(pupil);
  await finish(pupil, "Homework done!");
  await button(pupil, "Back to my page").click();
  await expect(region(pupil, "My marks")).toContainText("4 of 5 right at first try");

  await button(pupil, "Practise").click();
  await expect(questionCard(pupil)).toBeVisible();
  await finish(pupil, "Practice done!");
  await button(pupil, "Back to my page").click();
  await expect(region(pupil, "Daily practice")).toContainText("You have practised today.");
  await pupil.close();
  expect(faults).toEqual([]);

  await link(teacher, "Assignments").click();
  await expect(teacher.getByText("1 done · 0 late · 0 started · 1 not started")).toBeVisible();
  await link(teacher, "Marks for Small words").click();
  const rowOf = (name) => teacher.getByRole("grid").getByRole("row").filter({ hasText: name });
  await expect(rowOf("Ben Okri")).toContainText("Not started");
  await expect(rowOf("Ada Lovelace")).toContainText("1 of 7");
  await button(rowOf("Ada Lovelace"), "80% Done").click();
  const mistakes = dialog(teacher).getByRole("list", { name: "Mistakes" }).getByRole("listitem");
  await expect(mistakes).toContainText([missed.prompt]);
  await expect(mistakes.getByRole("definition")).toHaveText([missed.text, textFor(smallWords, missed)]);
});
