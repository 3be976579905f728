// Verba as a pupil sees it in the browser.
import { Bot } from "./bot";
import { button, expect, joinAndStart } from "./fixtures";
import { adminToken } from "./programs";
import { apiOf } from "./teacher";
import { textFor, twelveWords } from "./verba";

export const questionCard = (page) => page.locator(".verba-card.question");
export const verdictCard = (page) => page.locator(".verba-card.verdict");
export const choices = (page) => page.getByRole("group", { name: "Choices" }).getByRole("button");
export const field = (page) => page.getByLabel("Your answer");
export const streak = (page) => page.locator(".verba-streak b");

/** A room of a host who only watches, on that list. */
export async function hostVerba(server, options = {}, list = twelveWords) {
  await apiOf(server, adminToken)("PUT", "admin/vocabularies/Words", list);
  return Bot.host(server, "verba", { vocabulary: "Words", seed: 1, ...options });
}

export async function startVerba(page, server, options, list) {
  const host = await hostVerba(server, options, list);
  await joinAndStart(page, server, host);
  return host;
}

export async function questionOn(page) {
  const prompt = await questionCard(page).getByRole("heading").textContent();
  const kind = (await questionCard(page).locator("h2 [lang=la]").count()) > 0 ? "meaning" : "latin";
  const texts = await choices(page).locator("> :last-child").allTextContents();
  return { kind, prompt, choices: texts.length > 0 ? texts : null };
}

/** Chooses or types an answer, and gives the question with the `text` that was sent. */
export async function send(page, isRight = true, list = twelveWords) {
  const question = await questionOn(page);
  const text = textFor(list, question, isRight);
  if (question.choices) await choices(page).nth(question.choices.indexOf(text)).click();
  else await page.keyboard.type(`${text}\n`);
  return { ...question, text };
}

/** Does that, and waits until the card has gone. */
export async function untilNextCard(page, act) {
  const card = await page.locator(".verba-card").elementHandle();
  const outcome = await act();
  await card.waitForElementState("hidden");
  return outcome;
}

export const respond = (page, isRight, list) => untilNextCard(page, () => send(page, isRight, list));

/** Waits out the moment in which a press would count as the second half of a double tap. */
export const settled = (page) => expect(page.locator(".verba-table [aria-disabled=true]")).toHaveCount(0);

export const goOn = (page) => untilNextCard(page, () => button(page, "Go on").click());
