// What a pupil sees of teams, of a class's goal, and of a game that the teacher leads.
import { arrive, button, expect, figure, heading, phone, status } from "./support/fixtures";
import { expectInSight, inspect } from "./support/inspect";
import { lessonWith, pictureOf, test } from "./support/teacher";
import { answer, textFor, twelveWords } from "./support/verba";
import { choices, field, questionCard, send, streak, verdictCard } from "./support/verba-page";

async function joinLesson({ page, server, api }) {
  const lesson = await lessonWith({ server, api }, ["Ben", "Cy"]);
  await api("PUT", `classes/${lesson.classId}/vocabularies/Words`, twelveWords);
  await arrive(page, `${server.url}/${lesson.code}`, "Ada");
  await expect(heading(page, "You are in")).toBeVisible();
  return lesson;
}

for (const answering of ["choose", "type"]) {
  test(`a led question is sent, held and revealed, when pupils ${answering}`, async ({ page, server, api }) => {
    const { path, bots } = await joinLesson({ page, server, api });
    const step = async () => api("POST", `${path}/step`, { step: (await api("GET", path)).activity.stage.led.step });
    const options = { vocabulary: "Words", led: true, answering, questions: 2 };
    await api("POST", `${path}/activity`, { game: "verba", options });
    const first = await send(page);
    await expect(status(page, "Sent. Wait for the others.")).toContainText(first.text);
    await page.reload();
    await expect(status(page, "Sent.")).toBeVisible();
    await expect(figure(page, "Score")).toHaveText("0");
    await expect(answering === "type" ? button(page, "Answer") : choices(page).first()).toBeDisabled();
    await inspect(page, `verba-sent-${answering}`);

    for (const bot of bots) await answer(bot, twelveWords);
    await expect(verdictCard(page)).toContainText("Right! +10");
    await expect(streak(page)).toHaveText("1");
    await expect(button(page, "Go on")).toHaveCount(0);
    await inspect(page, `verba-revealed-${answering}`);

    await step();
    await expect(figure(page, "Question")).toHaveText("2/2");
    await expect(questionCard(page)).toBeVisible();
    if (answering === "type") await expect(field(page)).toBeFocused();
    for (const bot of bots) await answer(bot, twelveWords);
    await step();
    await expect(verdictCard(page).locator(".pair")).toContainText(textFor(twelveWords, bots[0].view.state.question));
    await expect(verdictCard(page).getByRole("heading")).toHaveText("Here it is");
    await step();
    await expect(page.getByText("You knew 1 of 2 at once")).toBeVisible();
  });
}

test("a pupil sees their team in every game, and it takes no room on a small phone", async ({ page, server, api }) => {
  const { path } = await joinLesson({ page, server, api });
  const { teams } = await api("PATCH", path, { teams: 2 });
  const ada = (await api("GET", path)).pupils.find(({ name }) => name === "Ada").id;
  const tag = page.locator(".team-tag");
  for (const number of [0, 1]) {
    await api("PATCH", path, { team_of: { [ada]: number } });
    await expect(status(page, "Your team")).toContainText(teams[number].name);
    await expect(tag).toHaveAttribute("data-team", String(number));
  }
  await inspect(page, "team-waiting");

  await page.setViewportSize(phone);
  for (const game of ["target-word", "bog", "dracones", "parimpar", "verba"]) {
    await api("POST", `${path}/activity`, { game, options: {} });
    await expect(page.locator(".play-bar .team-tag")).toContainText(`● Team ${teams[1].name}`);
    await expectInSight(page.locator(".play-bar :is(.team-tag, .stat)"));
    expect((await page.locator(".play-bar").boundingBox()).height).toBe(44);
    await pictureOf(page, `team-${game}`);
    await api("DELETE", `${path}/activity`);
    await expect(page.locator(".crowned .team-tag")).toBeVisible();
  }
  await inspect(page, "team-results");
});

test("a class that works together is shown no ranking", async ({ page, server, api }) => {
  const { path } = await joinLesson({ page, server, api });
  await api("PATCH", path, { together: true });
  await expect(status(page, "works together")).toBeVisible();
  for (const game of ["bog", "dracones", "parimpar", "verba"]) {
    await api("POST", `${path}/activity`, { game, options: {} });
    await expect(page.locator(".play-bar")).toBeVisible();
    await expect(page.getByRole("main")).not.toContainText(/Ben|Standings|In the lead/);
    await api("DELETE", `${path}/activity`);
    await expect(heading(page, "Game over")).toBeVisible();
    await expect(page.getByRole("main")).not.toContainText(/Ben|Standings|Leaders/);
    await expect(button(page, "Top tens")).toHaveCount(0);
  }
});
