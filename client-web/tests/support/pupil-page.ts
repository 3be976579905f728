// A class with cards and homework, and a pupil's way to their page.
import { button, expect, heading } from "./fixtures";
import { makeClass } from "./school";
import { twelveWords } from "./verba";

export const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();

/** A class whose syllabus is that list, with a card for each pupil. */
export async function classWithCards(api, names = ["Ada Lovelace", "Ben Okri"], list = twelveWords) {
  const id = await makeClass(api, names);
  await api("PUT", `classes/${id}/vocabularies/Words`, list);
  await api("PATCH", `classes/${id}`, { syllabus: { vocabulary: "Words" } });
  const { cards } = await api("POST", `classes/${id}/cards`, {});
  const set = (assignment) =>
    api("POST", `classes/${id}/assignments`, { title: "First words", game: "verba", due: inDays(3), ...assignment });
  return { id, cards, set };
}

export const greeting = (page, name) => heading(page, `Salve, ${name}`);
export const onOwnPage = (page) => expect(heading(page, "To do")).toBeVisible();

export async function answerWhose(page, isOwn) {
  await button(page, isOwn ? /^Yes, it is mine/ : /^No, other people/).click();
}

export async function signIn(page, { url }, { code }, { isOwn = false } = {}) {
  await page.goto(`${url}/#card=${code}`);
  await answerWhose(page, isOwn);
  await onOwnPage(page);
}

/** All that the browser keeps for the page, as one text. */
export async function traces(page, { withTab = true } = {}) {
  const kept = await page.evaluate(
    (isTabWanted) => [{ ...localStorage }, isTabWanted && { ...sessionStorage }, history.state, location.href],
    withTab,
  );
  const cookies = (await page.context().cookies()).map(({ value }) => Buffer.from(value, "base64").toString());
  return JSON.stringify([kept, cookies]);
}
