import { expect } from "./fixtures";
import { pairKey } from "./script";

const rowIds = {
  nominative: "nom",
  ablative: "abl",
  genitive: "gen",
  dative: "dat",
  accusative: "acc",
  "present active": "pres.act",
  "imperfect active": "impf.act",
  "present passive": "pres.pass",
};
const columnIds = { "1st/2nd adjectives": "adj12", "3rd adjectives": "adj3", "mixed conjugation": "3io" };

const textsOf = (table) =>
  table.evaluate(({ rows }) => [...rows].map(({ cells }) => [...cells].map((cell) => cell.textContent.trim())));

async function cellsOn(page) {
  const cells = {};
  for (const name of ["Case by declension", "Tense and voice by conjugation"]) {
    const [[, ...columns], ...rows] = await textsOf(page.getByRole("table", { name }));
    for (const [row, ...texts] of rows) {
      texts.forEach((text, at) => {
        const [, wrong, tries] = /(\d+) of (\d+)/.exec(text) ?? [];
        const hints = Number(/(\d+) hint/.exec(text)?.[1] ?? 0);
        const topic = `${rowIds[row]}/${columnIds[columns[at]] ?? columns[at][0]}`;
        if (text !== "not tried") cells[topic] = { right: tries - wrong, wrong: Number(wrong), hints };
      });
    }
  }
  return cells;
}

async function pupilsOn(page) {
  const [, ...rows] = await textsOf(page.getByRole("table", { name: "Pupil by pupil" }));
  return Object.fromEntries(
    rows.map(([name, , ...figures]) => {
      const [wrong, right, hints, missed] = figures.map(Number);
      return [name, { right, wrong, hints, missed }];
    }),
  );
}

async function pairsOn(page) {
  const pairs = {};
  for (const item of await page.locator(".wrong-moves li").all()) {
    const texts = await item.locator("dt").allTextContents();
    const [, fails, count, pupils] = /Wrong in (.*) (\d+) times?, by (\d+) pupil/.exec(await item.textContent());
    const game = texts.length === 2 ? "dracones" : "parimpar";
    pairs[pairKey(game, texts, fails.split(/, | and /))] = { count: Number(count), pupils: Number(pupils) };
  }
  return pairs;
}

/** Reads the report that the page shows, and compares it with one from `expectedReport`. */
export async function expectReportPage(page, { totals, pupils, cells, pairs, hints }) {
  const { right, wrong, missed } = totals;
  await expect(page.locator(".totals dd")).toHaveText([`${right}`, `${wrong}`, /%/, `${totals.hints}`, `${missed}`]);
  expect(await cellsOn(page)).toEqual(cells);
  expect(await pupilsOn(page)).toEqual(pupils);
  expect(await pairsOn(page)).toEqual(pairs);
  const asked = Object.entries(hints).sort(([, one], [, other]) => other - one);
  await expect(page.locator(".asked li")).toContainText(asked.map(([text, count]) => `${text} ${count} hints`));
}
