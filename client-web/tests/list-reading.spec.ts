import { manyNouns, upload, utf16 } from "./support/files";
import { alert, button, dialog, expect, link, status } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { book, entries, startList } from "./support/lists";
import { makeClass, savedBy } from "./support/school";
import { reading, test, visit } from "./support/teacher";

const toCheck = (page) => page.getByRole("list", { name: "Lines to check" }).getByRole("listitem");

test("lines in doubt are confirmed, corrected or left out, and stay so when the list is reopened", async ({
  teacher,
  api,
}) => {
  await link(teacher, "Your library").click();
  await inspect(teacher, "library-empty");
  await button(teacher, "Add a vocabulary").click();
  await upload(teacher, "Book.txt", utf16(book.replaceAll("\n", "\r\n")));
  await expect(status(teacher, "3 lines to check")).toBeVisible();
  await expect(toCheck(teacher)).toHaveText([/gladiātrīx/, /nāvicula.*Suggested: nāvicula, nāviculae, f\./, /cithara/]);

  await button(teacher, "Confirm, line 7").press("Enter");
  await expect(toCheck(teacher).nth(1)).toContainText("Read as nāvicula, nāviculae, f.");
  await button(teacher, "Leave out, line 9").click();
  await expect(status(teacher, "1 line to check")).toBeVisible();
  await inspect(teacher, "library-vocabulary");
  await button(teacher, "Correct, line 3").click();
  await teacher.getByLabel("Entry", { exact: true }).fill("gladiātrīx, -īcis");
  await teacher.keyboard.press("Enter");
  await expect(alert(dialog(teacher), /gender/)).toBeVisible();
  await inspect(teacher, "library-correction");
  await teacher.getByLabel("Entry", { exact: true }).fill("gladiātrīx, -");
  await button(teacher, "ī").click();
  await teacher.keyboard.type("cis, f.");
  await teacher.keyboard.press("Enter");
  await expect(toCheck(teacher).first()).toContainText("Read as gladiātrīx, gladiātrīcis, f.");
  await expect(button(teacher, "Correct, line 3")).toBeFocused();

  await button(teacher, "Correct saepe").click();
  await dialog(teacher).getByLabel("Meaning").fill("many times");
  await dialog(teacher).getByLabel("Chapter").fill("3");
  await dialog(teacher).getByLabel("Part of speech").selectOption("adverb");
  await button(teacher, "Correct the line").click();
  await expect(reading(teacher).getByRole("rowheader")).toHaveText([1, 2, 3, 10].map((name) => `Chapter ${name}`));
  await button(teacher, "Save the list").click();
  await expect(status(teacher, "Saved “Book” with 6 words, and 1 small word or phrase.")).toBeVisible();
  const stored = await api("GET", "teacher/vocabularies/Book");
  expect(stored).toMatchObject({ text: book, problems: [] });
  expect(stored.words[1]).toMatchObject({ entry: "gladiātrīx, gladiātrīcis, f.", meaning: "fighter", chapter: "1" });
  expect(stored.words.at(-1)).toMatchObject({ entry: "saepe", part: "adverb", meaning: "many times", chapter: "3" });
  expect(await savedBy(button(teacher, "Download Book"))).toEqual({ name: "Book.txt", text: `\ufeff${book}` });

  await button(teacher, "Open Book").click();
  await button(teacher, "Undo the correction to saepe").click();
  await expect(reading(teacher).getByRole("row", { name: "saepe" })).toContainText("often");
  await teacher.getByText("Your corrections (3)").click();
  await button(teacher, /^Undo the correction of cithara/).click();
  await expect(toCheck(teacher)).toHaveText([/cithara/]);
  await teacher.reload();
  await expect(teacher.getByText("Your corrections (2)")).toBeVisible();
});

test("the forms of every kind of word are set out in tables", async ({ teacher }) => {
  const kinds = [
    "capiō: take",
    "brevis, breve: short",
    "hic, haec, hoc: this",
    "ego: I",
    "Rōma, -ae, f. sg. [place]: Rome",
    "rēs pūblica: the state",
    "mīlle: a thousand",
  ];
  await startList(teacher, [...kinds, "et: and", "bellum gerere: wage war"].join("\n"));
  await expect(status(teacher, "2 nouns, 1 adjective, 1 verb, 2 pronouns and 3 other words")).toBeVisible();
  await expect(button(teacher, /^Forms of/)).toHaveCount(kinds.length);
  for (const [word, fold, table, row, form] of [
    ["capiō", "", "infinitives", "present", "capī"],
    ["capiō", "", "imperative active", "2nd pl.", "capite"],
    ["capiō", "", "gerund and supine", "genitive", "capiendī"],
    ["capiō", "perfect participle: captus", "perfect participle, plural", "genitive", "captārum"],
    ["brevis", "", "adverbs", "adverb", "brevissimē"],
    ["brevis", "comparative: brevior", "comparative, singular", "accusative", "brevius"],
    ["hic", "", "singular", "dative", "huic"],
    ["ego", "", "declension", "dative", "mihi"],
    ["Rōma", "", "declension", "locative", "Rōmae"],
    ["rēs pūblica", "", "declension", "accusative", "rem pūblicam"],
    ["mīlle", "", "plural", "genitive", "mīlium"],
  ]) {
    await button(teacher, new RegExp(`^Forms of ${word}`)).click();
    if (fold) await teacher.getByText(fold).click();
    const forms = teacher.getByRole("table", { name: table, exact: true });
    await expect(forms.getByRole("row", { name: row })).toContainText(form);
    if (fold || word === "ego") await inspect(teacher, `library-forms-${word}`);
    await teacher.keyboard.press("Escape");
  }
});

test("a class’s list shows the cases in that class’s order", async ({ teacher, api }) => {
  const id = await makeClass(api);
  await api("PATCH", `classes/${id}`, { case_order: "british" });
  await visit(teacher, `class/${id}/words`);
  await button(teacher, "Add a vocabulary").click();
  await entries(teacher).fill("domus, domūs, f.: house");
  await button(teacher, /^Forms of domus/).click();
  await expect(dialog(teacher).getByRole("rowheader")).toHaveText([
    /^nom/,
    /^voc/,
    /^acc/,
    /^gen/,
    /^dat/,
    /^abl/,
    /^loc/,
  ]);
});

test("all suggestions are confirmed at once and undone, and words are searched and declined", async ({ teacher }) => {
  await startList(teacher, book);
  await button(teacher, /^Confirm all/).click();
  await expect(reading(teacher)).toContainText("cithara, citharae, f.");
  for (const [word, table, row, form] of [
    ["nāvicula", "declension", "genitive", "nāviculārum"],
    ["brevis", "plural", "nominative", "brevia"],
    ["capiō", "indicative active", "3rd pl.", "cēpērunt"],
  ]) {
    await button(teacher, new RegExp(`^Forms of ${word}`)).click();
    await expect(teacher.getByRole("table", { name: table }).getByRole("row", { name: row })).toContainText(form);
    if (word === "capiō") await inspect(teacher, "library-forms");
    await teacher.keyboard.press("Escape");
  }
  await teacher.getByLabel("Search the list").fill("REG");
  await expect(reading(teacher).locator("b")).toHaveText(["rēx, rēgis, m."]);
  await teacher.getByLabel("Search the list").fill("");
  await teacher.getByLabel("Show", { exact: true }).selectOption("Chapter 10");
  await expect(reading(teacher).locator("b")).toHaveText([/^fāma/, /^nāvicula/, "saepe"]);

  await teacher.getByText("Your corrections").click();
  await button(teacher, "Undo all").click();
  await button(teacher, "Undo all corrections").click();
  await expect(toCheck(teacher)).toHaveCount(3);
});

test("a line of two words keeps both when one is corrected", async ({ teacher }) => {
  await startList(teacher, "dominus, -ī, m., and domina, -ae, f.\tmaster, mistress\nrēx, rēgis, m.\tking");
  await button(teacher, /^Correct domina/).click();
  await dialog(teacher).getByLabel("Meaning").last().fill("lady");
  await button(teacher, "Correct the line").click();
  await expect(reading(teacher).locator("td.wide")).toHaveText([/^dominus/, /^domina.*lady$/, /^rēx/]);
});

test("a verb that is dealt without its perfect is corrected from its suggestion", async ({ teacher }) => {
  await startList(teacher, "admonēre, admoneō\twarn\nrēx, rēgis, m.\tking");
  await button(teacher, "Correct, line 1").click();
  await expect(dialog(teacher).getByLabel("Entry", { exact: true })).toHaveValue(/admonuī/);
  await button(teacher, "Leave the line out").click();
  await expect(reading(teacher).locator("b")).toHaveText(["rēx, rēgis, m."]);
});

test("a column's role is changed, and is stored with the list", async ({ teacher, api }) => {
  await startList(teacher, "Latin;English;Deutsch\nrēx, rēgis, m.;king;König\nfāma, -ae, f.;rumour;Gerücht");
  await expect(teacher.getByLabel("3. Deutsch")).toHaveAccessibleDescription(/König Gerücht/);
  await teacher.getByLabel("1. Latin").selectOption("Not used");
  await expect(reading(teacher)).toBeHidden();
  await button(teacher, "Let Ludus choose the columns").click();
  await expect(teacher.getByLabel("1. Latin")).toHaveValue("Latin entry");
  await teacher.getByLabel("2. English").selectOption("Not used");
  await teacher.getByLabel("3. Deutsch").selectOption("Meaning");
  await expect(reading(teacher).getByRole("row", { name: "rēx" })).toContainText("noun: König");
  await button(teacher, "Save the list").click();
  await button(teacher, "Open Book").click();
  await expect(teacher.getByLabel("2. English")).toHaveValue("Not used");
  expect((await api("GET", "teacher/vocabularies/Book")).settings.columns).toEqual(["entry", "ignored", "meaning"]);
});

test("a word without its macrons is asked about, unless the list is played without them", async ({ teacher, api }) => {
  await startList(teacher, [...manyNouns(12), "hircus, hirci, m."].join("\n"));
  await expect(toCheck(teacher)).toHaveText([/hircus.*macron/]);
  await teacher.getByLabel("Play without macrons").check();
  await expect(status(teacher, "13 nouns")).toBeVisible();
  await button(teacher, "Save the list").click();
  await expect(status(teacher, "Saved")).toBeVisible();
  expect(await api("GET", "teacher/vocabularies/Book")).toMatchObject({ macrons: false, problems: [] });
});
