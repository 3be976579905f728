import { Bot } from "./support/bot";
import { manyNouns, upload, utf16 } from "./support/files";
import { alert, arrive, button, codeOf, dialog, expect, heading, link, region, status } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { adminToken } from "./support/programs";
import { makeClass, savedBy } from "./support/school";
import { apiOf, confirm, openClass, openLesson, reading, test, visit } from "./support/teacher";

const entries = (page) => page.getByLabel("Entries");
const toCheck = (page) => page.getByRole("list", { name: "Lines to check" }).getByRole("listitem");
const listRow = (page, name) => page.getByRole("listitem").filter({ has: page.getByText(name, { exact: true }) });

const book = [
  "Latin\tEnglish\tStage",
  "rēx, rēgis, m.\tking\t1",
  "gladiātrīx\tfighter\t1",
  "brevis, breve\tshort\t2",
  "capiō, capere, cēpī, captum\ttake\t2",
  "fāma, -ae, f.\trumour\t10",
  "nāvicula\tboat\t10",
  "saepe\toften\t10",
  "cithara\tlyre\t2",
].join("\n");

/** Four chapters, each with enough for a deal. */
const stages = ["bon", "magn", "parv", "long"]
  .flatMap((stem, stage) => [
    `Stage ${stage + 1}`,
    ...["", "ul", "ell"].map((suffix) => `${stem}${suffix}us, -a, -um`),
    ...manyNouns(40).slice(stage * 10, stage * 10 + 10),
  ])
  .join("\n");

async function startList(teacher, text, name = "Book") {
  await link(teacher, "Your library").click();
  await button(teacher, "Add a vocabulary").click();
  await teacher.getByLabel("Name of the list").fill(name);
  await entries(teacher).fill(text);
}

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

test("a list is for all classes or one, and each page says whose it is", async ({ teacher, api, server }) => {
  await apiOf(server, adminToken)("PUT", "admin/vocabularies/Core", "rēx, rēgis, m.");
  const other = (await api("POST", "classes", { name: "Latin 8a" })).id;
  const id = await openClass(teacher, api, "words");
  await button(teacher, "Add a vocabulary").click();
  await expect(teacher.getByRole("radio", { name: "All my classes" })).toBeChecked();
  await teacher.getByRole("radio", { name: "Only Latin 7b" }).check();
  await upload(teacher, "Stages.txt", stages);
  await expect(status(teacher, "in 4 chapters")).toBeVisible();
  await button(teacher, "Save the list").click();
  await expect(listRow(teacher, "Stages")).toContainText("52 words · 4 chaptersOnly for Latin 7b");
  await expect(listRow(teacher, "Core").getByRole("button")).toHaveText(["Open", "Download"]);
  const playable = async (classId) =>
    (await api("GET", `classes/${classId}`)).library.map(({ name, owner }) => `${name} ${owner}`).sort();
  expect(await playable(other)).toEqual(["Core server"]);

  await visit(teacher, "library");
  await inspect(teacher, "library");
  await teacher.getByLabel("Find a list").fill("sta");
  await expect(region(teacher, "Latin vocabularies").getByRole("listitem")).toHaveText([/^Stages/]);
  await button(teacher, "Open Stages").click();
  await teacher.getByLabel("Who plays it").selectOption("All my classes");
  await button(teacher, "Save the list").click();
  await expect(listRow(teacher, "Stages")).toHaveText([/Yours, for all your classes/]);
  for (const classId of [id, other]) expect(await playable(classId)).toEqual(["Core server", "Stages teacher"]);

  await button(teacher, "Open the server’s Core").click();
  await teacher.getByLabel("Name of the list").fill("stages");
  await button(teacher, "Save the list").click();
  await expect(dialog(teacher)).toContainText("Your library already has “Stages”, with 52 words");
  await button(dialog(teacher), "Cancel").click();
  await teacher.getByLabel("Name of the list").fill("Core");
  await button(teacher, "Save the list").click();
  await expect(listRow(teacher, "Core")).toHaveText([/Yours/, /The server’s/]);
  await button(teacher, "Delete Core").click();
  await expect(dialog(teacher)).toContainText("from all your classes");
  await button(teacher, "Delete the list").click();
  await expect(listRow(teacher, "Core")).toHaveText([/The server’s/]);
});

test("a list is copied to a colleague, and overwrites nothing there", async ({ teacher, api, server }) => {
  await api("PUT", "teacher/vocabularies/Book?confirm=all", book);
  await link(teacher, "Your library").click();
  await button(teacher, "Copy Book").click();
  await expect(dialog(teacher)).toContainText("You are the only teacher");
  await teacher.keyboard.press("Escape");

  const { key } = await apiOf(server, adminToken)("POST", "admin/teachers", { name: "Ms Varro" });
  const colleague = apiOf(server, key);
  await colleague("PUT", "teacher/vocabularies/Book", "rēx, rēgis, m.");
  await button(teacher, "Copy Book").click();
  await teacher.getByLabel("Colleague", { exact: true }).selectOption("Ms Varro");
  await button(teacher, "Copy the list").click();
  await expect(alert(dialog(teacher), "Book")).toBeVisible();
  await inspect(teacher, "library-copy");
  await teacher.getByLabel("Name in their library").fill("Book 2");
  await button(teacher, "Copy the list").click();
  await expect(status(teacher, "Ms Varro has a copy")).toBeVisible();
  expect((await colleague("GET", "teacher/vocabularies/Book")).words).toHaveLength(1);
  expect((await colleague("GET", "teacher/vocabularies/Book%202")).words).toEqual(
    (await api("GET", "teacher/vocabularies/Book")).words,
  );
});

test("an unsaved list survives slips, and replaces no other unasked", async ({ teacher, api, server }) => {
  await openClass(teacher, api, "words");
  const stored = () => api("GET", "teacher/vocabularies/Old");
  await button(teacher, "Add a vocabulary").click();
  await entries(teacher).fill(book);
  await button(teacher, "Save the list").click();
  await expect(alert(teacher, "Give the list a name")).toBeVisible();
  await teacher.getByLabel("Name of the list").fill("old");

  await link(teacher, "Settings").click();
  await teacher.reload();
  await link(teacher, "Words").click();
  await expect(entries(teacher)).toHaveValue(book);
  await api("PUT", "teacher/vocabularies/Old", "rēx");
  for (const slip of [
    () => button(teacher, "Close").click(),
    () => upload(teacher, "other.txt", "rēx"),
    () => button(teacher, "Save the list").click(),
  ]) {
    await slip();
    await button(dialog(teacher), "Cancel").click();
    await expect(entries(teacher)).toHaveValue(book);
  }
  expect((await stored()).words).toHaveLength(1);

  await server.crash();
  await button(teacher, "Save the list").click();
  await expect(alert(teacher, "cannot be reached").last()).toBeVisible();
  await server.start();
  await button(teacher, "Save the list").click();
  await button(teacher, "Replace the list").click();
  await expect(status(teacher, "still has 3 lines to check")).toBeVisible();
  expect((await stored()).words).toHaveLength(5);
  await teacher.reload();
  await expect(button(teacher, /^Open old/i)).toBeVisible();
});

test("a draft that names no owner is its class's", async ({ teacher, api }) => {
  const id = await makeClass(api);
  const draft = { kind: "vocabularies", name: "Kings", text: "rēx", savedName: "", savedText: "" };
  await teacher.evaluate(
    ([key, value]) => localStorage.setItem(key, value),
    [`ludus.list-draft.${id}`, JSON.stringify(draft)],
  );
  await visit(teacher, `class/${id}/words`);
  await button(teacher, "Save the list").click();
  await expect(listRow(teacher, "Kings")).toContainText("Only for Latin 7b");
});

test("a list that storage has refused is not lost unasked, nor is what is typed while it is saved", async ({
  teacher,
}) => {
  await teacher.evaluate(() => Object.defineProperty(window, "localStorage", { value: null }));
  await startList(teacher, "rēx", "Kings");
  await teacher.route("**/teacher/vocabularies/Kings", async (route) => {
    await entries(teacher).fill("rēx\nrēgīna");
    await route.continue();
  });
  await button(teacher, "Save the list").click();
  await expect(status(teacher, "Saved “Kings” with 1 word.")).toBeVisible();
  const warning = teacher.waitForEvent("dialog");
  await teacher.close({ runBeforeUnload: true });
  await (await warning).dismiss();
  await expect(entries(teacher)).toHaveValue("rēx\nrēgīna");
});

test("a target list is mended, saved, changed and deleted", async ({ teacher, api }) => {
  await openClass(teacher, api, "words");
  await button(teacher, "Add a target list").click();
  await teacher.getByLabel("Name of the list").fill("Rome 1/2?");
  await teacher.getByLabel("Words", { exact: true }).fill("forum\nvilla\ngladiator\nsalve\nzeugm");
  await expect(reading(teacher).getByRole("row", { name: "zeugm" })).toContainText("not in the dictionary");
  await inspect(teacher, "library-target-list");
  await teacher.getByLabel("Line 3").fill("");
  await teacher.getByLabel("Line 3").pressSequentially("senate", { delay: 100 });
  await expect(status(teacher, "4 words of 5 letters and 1 word of 6 letters")).toBeVisible();
  await expect(teacher.getByLabel("Line 3")).toBeFocused();
  await button(teacher, "Save the list").click();

  await button(teacher, "Open Rome 1/2?").click();
  await teacher.getByLabel("Words", { exact: true }).fill("forum\nvilla");
  await button(teacher, "Save the list").click();
  await expect(region(teacher, "Target lists").getByRole("listitem")).toContainText("2 words");
  await button(teacher, "Delete Rome 1/2?").click();
  await button(teacher, "Delete the list").click();
  await expect(region(teacher, "Target lists")).toContainText("None yet");
  expect((await api("GET", "teacher/lists")).lists).toEqual([]);
});

test("a lesson plays a range of chapters, and the teacher's page and the projector say so", async ({
  teacher,
  api,
  server,
}) => {
  await api("PUT", "teacher/vocabularies/Stages", stages);
  await api("PUT", "teacher/vocabularies/Book", book);
  await api("PUT", "teacher/target-lists/Weeks", "Word,Week\ncat,1\ndog,1\nowl,2\nemu,3");
  const { bots, path } = await openLesson({ teacher, server, api }, ["Ada"]);
  await button(teacher, "Options for Dracones").click();
  await expect(teacher.getByLabel("From chapter")).toBeHidden();
  await teacher.getByLabel("Vocabulary").selectOption("Book");
  await teacher.getByLabel("From chapter").selectOption("10");
  await teacher.getByLabel("Vocabulary").selectOption("Stages");
  await expect(teacher.getByLabel("From chapter")).toHaveValue("1");
  await teacher.getByLabel("To chapter").selectOption("1");
  await teacher.getByLabel("From chapter").selectOption("2");
  await expect(teacher.getByLabel("To chapter")).toHaveValue("2");
  await teacher.getByLabel("To chapter").selectOption("4");
  await inspect(teacher, "lesson-chapters");
  await button(teacher, "Start the game").click();
  await expect(teacher.getByText('the list "Stages" · chapters 2 to 4')).toBeVisible();
  const { activity, projector } = await api("GET", path);
  expect(activity.options.chapters).toEqual(["2", "3", "4"]);
  const screen = await teacher.context().newPage();
  await screen.goto(`${server.url}/projector#${projector}`);
  await expect(heading(screen, "Dracones chapters 2 to 4")).toBeVisible();
  await inspect(screen, "projector-chapters");
  await screen.close();
  await confirm(teacher, "End the game");

  await button(teacher, "Options for Target Word").click();
  await teacher.getByLabel("Targets from").selectOption("Weeks");
  await teacher.getByLabel("From chapter").selectOption("3");
  await button(teacher, "Start the game").click();
  await confirm(teacher, "End the game");
  await bots[0].sees(({ game, phase }) => game === "target-word" && phase === "finished");
  expect(bots[0].view.state.players[0].target).toBe("emu");

  await api("DELETE", "teacher/target-lists/Weeks");
  await teacher.reload();
  await expect(teacher.getByText(/^3 letters(?!.*(Weeks|chapter))/)).toBeVisible();
  await expect(teacher.getByText('the list "Stages" · chapters 2 to 4')).toBeVisible();
});

test("a room plays a range of chapters of the server's vocabulary", async ({ page, server }) => {
  await apiOf(server, adminToken)("PUT", "admin/vocabularies/Stages", stages);
  await arrive(page, server.url, "Ada");
  await button(page, "Set up a room for Dracones").click();
  await page.getByLabel("Vocabulary").selectOption("Stages");
  await page.getByLabel("To chapter").selectOption("3");
  await inspect(page, "room-chapters");
  await button(page, "Open the room").click();
  await expect(page.getByRole("list", { name: "Options" })).toContainText("chapters 1 to 3");
  const guest = await Bot.join(server, "Noah", codeOf(page));
  expect(guest.view.options.chapters).toEqual(["1", "2", "3"]);
  await button(page, /options/i).click();
  await expect(page.getByLabel("To chapter")).toHaveValue("3");
  await page.getByLabel("Vocabulary").selectOption("The built-in words");
  await button(page, "Save").click();
  await expect(page.getByText("chapters 1 to 3")).toBeHidden();
});

test("a room plays chapters of the built-in words", async ({ page, server }) => {
  await arrive(page, server.url, "Ada");
  await button(page, "Set up a room for Dracones").click();
  await page.getByLabel("Choose chapters").check();
  await expect(page.getByLabel("To chapter")).toHaveValue("4");
  await inspect(page, "room-built-in-chapters");
  await page.getByLabel("To chapter").selectOption({ label: "40" });
  await button(page, "Open the room").click();
  await expect(page.getByRole("list", { name: "Options" })).toContainText("chapters 1 to 40");
  await button(page, /options/i).click();
  await page.getByLabel("Choose chapters").uncheck();
  await button(page, "Save").click();
  await expect(page.getByText("chapters 1 to 40")).toBeHidden();
});
