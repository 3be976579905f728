// Verba on the smallest screen, with no scrolling, and in other scripts.
import { arrive, button, expect, phone, status, test } from "./support/fixtures";
import { expectInSight, inspect } from "./support/inspect";
import { pictureOf } from "./support/teacher";
import { twelveWords } from "./support/verba";
import {
  choices,
  field,
  goOn,
  questionCard,
  respond,
  startVerba,
  untilNextCard,
  verdictCard,
} from "./support/verba-page";

test.use({ viewport: phone, hasTouch: true, isMobile: true, contextOptions: { reducedMotion: "reduce" } });

const aboveKeyboard = 300;

const withMeanings = (meanings) =>
  meanings.map((meaning, at) => `${twelveWords.split("\n")[at].split("\t")[0]}\t${meaning}`).join("\n");

const lists = {
  German: withMeanings([
    "der Alleinherrscher eines ganzen Königreichs samt seinen Provinzen",
    "das noch unverheiratete Mädchen aus einer angesehenen Familie",
    "Hauswirtschaftsangelegenheitenverwaltungssklave",
    "der den unsterblichen Göttern feierlich geweihte heilige Bezirk",
    "Donaudampfschifffahrtsgesellschaftskapitänsschiff",
  ]),
  Greek: withMeanings(["βασιλιάς", "κορίτσι", "δούλος", "ναός", "πλοίο"]),
  Hebrew: withMeanings(["מלך", "ילדה קטנה", "עבד", "בית מקדש", "ספינה"]),
  Chinese: withMeanings(["国王", "女孩", "奴隶", "神庙", "船"]),
};

/** Android makes the window smaller. iOS leaves it, and covers the page. */
const keyboards = {
  Android: (page) => page.setViewportSize({ ...phone, height: aboveKeyboard }),
  iOS: (page) =>
    page.evaluate((value) => {
      Object.defineProperty(visualViewport, "height", { value });
      visualViewport.dispatchEvent(new Event("resize"));
    }, aboveKeyboard),
};

async function expectToFit(page, height = phone.height) {
  await page.evaluate(() => document.fonts.ready);
  await expectInSight(
    page.locator(
      ".play-bar, .verba-card, .verba-card :is(h2, p:not(.headword), table), .verba-table :is(button, input)",
    ),
  );
  const bottom = () => page.locator(".verba-table").evaluate((table) => table.getBoundingClientRect().bottom + scrollY);
  await expect.poll(bottom).toBeLessThanOrEqual(height + 0.5);
  expect(await page.evaluate(() => [scrollX, scrollY])).toEqual([0, 0]);
}

for (const [language, list] of Object.entries(lists)) {
  test(`meanings in ${language} fit, to choose from and to be asked`, async ({ page, server }) => {
    await startVerba(page, server, { questions: 6 }, list);
    for (let turn = 0; turn < 4; turn++) {
      await expectToFit(page);
      await pictureOf(page, `verba-${language}-${turn}`);
      const meaning = page.locator(".verba-table :is(h2, button) bdi").first();
      await expect(meaning).toHaveCSS("direction", language === "Hebrew" ? "rtl" : "ltr");
      await respond(page, turn % 2 === 0, list);
      await expectToFit(page);
      if (turn === 1) await pictureOf(page, `verba-${language}-wrong`);
      if (turn % 2 === 1) await goOn(page);
    }
    await inspect(page, `verba-${language}`);
  });

  test(`meanings in ${language} fit above the keyboard`, async ({ page, server }) => {
    await startVerba(page, server, { answering: "type", questions: 6 }, list);
    await keyboards.iOS(page);
    for (let turn = 0; turn < 4; turn++) {
      await expectToFit(page, aboveKeyboard);
      await respond(page, turn % 2 === 0, list);
      await expectToFit(page, aboveKeyboard);
      await pictureOf(page, `verba-typed-${language}-${turn}`);
      if (turn % 2 === 1) await goOn(page);
    }
    await expect(page.locator(".stat", { hasText: "Score" })).toContainText("20");
  });
}

const hardForms = {
  cases: ["nom", "gen", "dat", "acc", "abl", "voc"],
  tenses: ["impf", "plup"],
  moods: ["ind", "subj", "ptc"],
  voices: ["act", "pass"],
};

for (const [system, raiseKeyboard] of Object.entries(keyboards)) {
  test(`a form and its table fit above the keyboard of ${system}`, async ({ page, server }) => {
    await startVerba(page, server, {
      answering: "type",
      kinds: ["parse", "form"],
      vocabulary: undefined,
      ...hardForms,
    });
    await raiseKeyboard(page);
    for (let turn = 0; turn < 12; turn++) {
      await expectToFit(page, aboveKeyboard);
      await untilNextCard(page, () => page.keyboard.type("nescio quid\n"));
      await expectToFit(page, aboveKeyboard);
      await expect(verdictCard(page).locator("mark")).toBeVisible();
      await pictureOf(page, `verba-${system}-${turn}`);
      await untilNextCard(page, () => button(page, "Go on").tap());
      await expect(field(page)).toBeFocused();
    }
  });
}

test("a game of one's own fits, with its pause button", async ({ page, server }) => {
  await arrive(page, server.url, "Ada");
  await button(page, "Play Verba").tap();
  await expect(questionCard(page)).toBeVisible();
  await expectToFit(page);
  await expectInSight(page.locator(".play-bar > *"));
  await pictureOf(page, "verba-own");
});

test("a refusal fits above the keyboard", async ({ page, server }) => {
  await startVerba(page, server, { answering: "type", kinds: ["parse"], cases: ["gen"] });
  await keyboards.Android(page);
  await page.keyboard.type("gen\n");
  await expect(status(page, "right so far")).toBeVisible();
  await expectToFit(page, aboveKeyboard);
  await pictureOf(page, "verba-refusal");
});

test("long readings fit as choices, which are large enough for a finger", async ({ page, server }) => {
  await startVerba(page, server, { kinds: ["parse"], vocabulary: undefined, ...hardForms });
  for (let turn = 0; turn < 6; turn++) {
    await expectToFit(page);
    for (const choice of await choices(page).all())
      expect((await choice.boundingBox()).height).toBeGreaterThanOrEqual(44);
    await pictureOf(page, `verba-readings-${turn}`);
    await untilNextCard(page, () => choices(page).first().tap());
    await expectToFit(page);
    await pictureOf(page, `verba-readings-${turn}-after`);
    if ((await questionCard(page).count()) === 0) await goOn(page);
  }
});
