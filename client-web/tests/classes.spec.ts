import { button, dialog, expect, heading, status } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { BotLesson, makeClass, savedBy, thirtyNames } from "./support/school";
import { test, visit } from "./support/teacher";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const region = (page, name) => page.getByRole("region", { name, exact: true });
const reading = (page) => page.getByRole("table", { name: "How each line was read" });
const alert = (scope, text) => scope.getByRole("alert").filter({ hasText: text });
const entries = (page) => page.getByLabel("Entries");
const upload = (page, name, buffer) =>
  page.getByLabel("Or a file").setInputFiles({ name, mimeType: "text/plain", buffer });
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const namesIn = async (api, id) => (await api("GET", `classes/${id}`)).pupils.map(({ name }) => name).sort();

const chapter = [
  "Chapter 4",
  "rēx, rēgis, m.\tking",
  "gladiātrīx\tfighter",
  "brevis -e\tshort",
  "capiō, capere, cēpī, captus\ttake",
  "fāma -ae f\trumour",
  "nāvicula, nāviculae\tboat",
].join("\n");

async function openClass(teacher, api, section, names) {
  const id = await makeClass(api, names);
  await visit(teacher, `class/${id}/${section}`);
  await expect(heading(teacher, "Latin 7b")).toBeVisible();
  return id;
}

test("a pasted roster is shown line by line before it is saved", async ({ teacher, api }) => {
  const id = await openClass(teacher, api, "pupils");
  await inspect(teacher, "class-empty");
  const rows = ["Name\tForm", ...thirtyNames.map((name) => `${name}\t7b`), `${"Long".repeat(20)}\t7b`];
  await teacher.getByLabel("Names").fill(rows.join("\n"));
  await expect(status(teacher, "30 new pupils, and 1 line that cannot be used")).toBeVisible();
  await expect(reading(teacher).getByRole("row").nth(1)).toContainText("Not added");
  await expect(reading(teacher).getByRole("row", { name: "Form" })).toContainText("Skipped");
  await inspect(teacher, "class-roster");
  expect(await namesIn(api, id)).toEqual([]);

  await button(teacher, "Add 30 pupils").click();
  await expect(region(teacher, "Pupils").getByRole("listitem")).toHaveCount(30);
  expect(await namesIn(api, id)).toEqual(thirtyNames);
  await expect(teacher.getByLabel("Names")).toHaveValue(rows.at(-1));
  await teacher.getByLabel("Names").fill("Longinus");
  await button(teacher, "Add 1 pupil").click();
  await expect(teacher.getByLabel("Names")).toBeHidden();
  await button(teacher, "Dismiss").click();
  await inspect(teacher, "class-pupils");
});

test("names that are not added yet survive slips, and closing the tab asks", async ({ teacher, api }) => {
  await openClass(teacher, api, "pupils", ["Ada"]);
  const names = teacher.getByLabel("Names", { exact: true });
  const warnings = [];
  teacher.on("dialog", (warning) => warning.accept().then(() => warnings.push(warning.type())));
  await button(teacher, "Add pupils").click();
  await names.fill("Noah\nZoë");
  await names.press("Escape");
  await link(teacher, "Settings").click();
  await teacher.reload();
  await link(teacher, "Pupils").click();
  for (const slip of [
    () => button(teacher, "Cancel").click(),
    () => upload(teacher, "other.txt", Buffer.from("Kai")),
  ]) {
    await slip();
    await button(dialog(teacher), "Cancel").click();
    await expect(names).toHaveValue("Noah\nZoë");
  }
  await button(teacher, "Cancel").click();
  await button(teacher, "Discard the names").click();
  await teacher.reload();
  await expect(button(teacher, "Add pupils")).toBeVisible();
  expect(warnings).toEqual(["beforeunload"]);
});

test("a roster's file is read in its own encoding, and one that is no text is refused", async ({ teacher, api }) => {
  const id = await openClass(teacher, api, "pupils", ["Ada"]);
  await button(teacher, "Add pupils").click();
  await upload(teacher, "class.xlsx", Buffer.from("PK\x03\x04\x14\0\0\0\x08\0\0\0\x01\x02", "latin1"));
  await expect(alert(teacher, /text|CSV/)).toBeVisible();
  await upload(teacher, "class.csv", Buffer.from("Ada\r\nZoë\r\n", "latin1"));
  await expect(reading(teacher).getByRole("row", { name: "Ada" })).toContainText("Already here");
  await button(teacher, "Add 1 pupil").click();
  await expect(button(teacher, "Edit Zoë")).toBeVisible();
  expect(await namesIn(api, id)).toEqual(["Ada", "Zoë"]);
});

test("a roster takes over those who joined before it, and a wrong nickname is forgotten", async ({
  teacher,
  api,
  server,
}) => {
  const id = await makeClass(api);
  await (await BotLesson.open(api, server, id, ["Ada", "Teddy"])).end();
  await visit(teacher, `class/${id}/pupils`);
  await button(teacher, "Add pupils").click();
  await teacher.getByLabel("Names").fill("Ada Byron");
  await expect(reading(teacher).getByRole("row", { name: "Ada Byron" })).toContainText("joined before as Ada");
  await expect(teacher.getByText("match no one line: Teddy.")).toBeVisible();
  await button(teacher, "Save the list").click();
  await expect(button(teacher, "Edit Ada Byron")).toBeVisible();
  expect(await namesIn(api, id)).toEqual(["Ada Byron", "Teddy"]);

  await button(teacher, "Edit Teddy").click();
  await dialog(teacher).getByLabel("Name", { exact: true }).fill("Theodora");
  await button(teacher, "Rename").click();
  await button(teacher, "Edit Theodora").click();
  await expect(dialog(teacher)).toContainText("Whoever joins as “Teddy”");
  await inspect(teacher, "class-nickname");
  await button(teacher, "Forget that name").click();
  await expect.poll(async () => (await api("GET", `classes/${id}`)).pupils[1].nicknames).toEqual([]);
});

test("a pupil is renamed, given time, exported, merged and erased", async ({ teacher, api }) => {
  const id = await openClass(teacher, api, "pupils", ["Ada", "Noha", "Priya", "Pryia"]);
  await button(teacher, "Edit Noha").click();
  await inspect(teacher, "class-pupil");
  await teacher.getByRole("radio", { name: "+50%" }).click();
  await teacher.keyboard.press("Escape");
  await expect(teacher.getByRole("listitem").filter({ hasText: "Noha" })).toContainText("+50% time");
  await button(teacher, "Edit Noha").click();
  await dialog(teacher).getByLabel("Name", { exact: true }).fill("Ada");
  await button(teacher, "Rename").click();
  await expect(alert(dialog(teacher), /./)).toBeVisible();
  await dialog(teacher).getByLabel("Name", { exact: true }).fill("Noah");
  await button(teacher, "Rename").click();
  await expect(teacher.getByRole("listitem").filter({ hasText: "Noah" })).toContainText("+50% time");

  await button(teacher, "Edit Pryia").click();
  await teacher.getByLabel("The same person as").selectOption("Priya");
  await button(teacher, "Merge").click();
  await expect(dialog(teacher)).toContainText("of Pryia go to Priya");
  await button(teacher, "Merge the two").click();
  await expect(button(teacher, "Edit Pryia")).toBeHidden();

  await button(teacher, "Edit Ada").click();
  const file = await savedBy(button(teacher, "Export their data"));
  expect(file.name).toBe("Latin 7b - Ada.json");
  expect(file.text).toContain('"Ada"');
  await button(teacher, "Erase the pupil").click();
  await expect(dialog(teacher)).toContainText("mistakes and hints of Ada are erased");
  expect(await savedBy(button(teacher, "Export first"))).toEqual(file);
  await button(dialog(teacher), "Erase the pupil").click();
  await expect(status(teacher, "Ada is erased")).toBeVisible();
  expect(await namesIn(api, id)).toEqual(["Noah", "Priya"]);

  await link(teacher, "Report on Noah").click();
  await expect(teacher.getByText("Noah has made no move")).toBeVisible();
});

test("a pupil who has joined the open lesson is not offered for merging", async ({ teacher, api, server }) => {
  const id = await makeClass(api, ["Priya", "Pryia"]);
  await BotLesson.open(api, server, id, ["Pryia"]);
  await visit(teacher, `class/${id}/pupils`);
  await button(teacher, "Edit Pryia").click();
  await expect(dialog(teacher)).toContainText("Pryia has joined the lesson that is open");
  await expect(button(teacher, "Merge")).toBeHidden();
  await teacher.keyboard.press("Escape");
  await button(teacher, "Edit Priya").click();
  await teacher.getByLabel("The same person as").selectOption("Pryia");
  await button(teacher, "Merge").click();
  await button(teacher, "Merge the two").click();
  await expect(status(teacher, "now belong to Pryia")).toBeVisible();
});

test("a vocabulary is uploaded, read, fixed in place and saved", async ({ teacher, api }) => {
  const id = await openClass(teacher, api, "words");
  await button(teacher, "Add a vocabulary").click();
  await upload(teacher, "Chapter 4.txt", utf16(chapter.replaceAll("\n", "\r\n")));
  await expect(status(teacher, "2 lines to fix")).toBeVisible();
  await expect(reading(teacher).getByRole("row", { name: "Chapter 4" })).toContainText("Skipped");

  await teacher.getByLabel("Line 3").fill("");
  await teacher.getByLabel("Line 3").pressSequentially("gladiātrīx, -īcis, f.: fighter", { delay: 30 });
  await expect(teacher.getByLabel("Line 3")).toHaveAccessibleDescription(/Read as gladiātrīx, gladiātrīcis, f\./);
  await expect(teacher.getByLabel("Line 3")).toBeFocused();
  await inspect(teacher, "class-vocabulary");
  await teacher.getByLabel("Line 7").fill("");
  await expect(teacher.getByLabel("Line 7")).toHaveAccessibleDescription(/Left out/);

  for (const [word, table, row, form] of [
    ["gladiātrīx", "declension", "genitive", "gladiātrīcum"],
    ["brevis", "plural", "nominative", "brevia"],
    ["capiō", "indicative active", "3rd pl.", "cēpērunt"],
  ]) {
    await button(teacher, new RegExp(`^Forms of ${word}`)).click();
    await expect(teacher.getByRole("table", { name: table }).getByRole("row", { name: row })).toContainText(form);
    if (word === "capiō") await inspect(teacher, "class-forms");
    await teacher.keyboard.press("Escape");
  }

  await button(teacher, "Save the list").click();
  await expect(status(teacher, "Saved “Chapter 4” with 5 words.")).toBeVisible();
  const stored = await api("GET", `classes/${id}/vocabularies/Chapter%204`);
  expect(stored.problems).toEqual([]);
  expect(stored.text.split("\n")[2]).toBe("gladiātrīx, -īcis, f.: fighter");
  expect(await savedBy(button(teacher, "Download Chapter 4"))).toEqual({
    name: "Chapter 4.txt",
    text: `\ufeff${stored.text}`,
  });
});

test("a flagged flashcard or spreadsheet cell is fixed without touching its neighbours", async ({ teacher, api }) => {
  await openClass(teacher, api, "words");
  await button(teacher, "Add a vocabulary").click();
  await entries(teacher).fill("rēx\tking;gladiātrīx\tfighter;fāma -ae f\trumour");
  await expect(teacher.getByLabel("Line 2")).toHaveValue("gladiātrīx\tfighter");
  await teacher.getByLabel("Line 2").fill("lūna -ae f");
  await expect(entries(teacher)).toHaveValue("rēx\tking\nlūna -ae f\nfāma -ae f\trumour");

  await entries(teacher).fill('gladiātrīx,"fighter\nin the arena"\nrēx,king');
  await expect(teacher.getByLabel("Line 1")).toHaveValue('gladiātrīx,"fighter\tin the arena"');
  await teacher.getByLabel("Line 1").fill("lūna -ae f");
  await expect(entries(teacher)).toHaveValue("lūna -ae f\n\nrēx,king");
});

test("an unsaved list survives slips, and replaces no other unasked", async ({ teacher, api, server }) => {
  const id = await makeClass(api);
  const stored = () => api("GET", `classes/${id}/vocabularies/Old`);
  await visit(teacher, `class/${id}/words`);
  await button(teacher, "Add a vocabulary").click();
  await entries(teacher).fill(chapter);
  await button(teacher, "Save the list").click();
  await expect(alert(teacher, "Give the list a name")).toBeVisible();
  await teacher.getByLabel("Name of the list").fill("old");

  await link(teacher, "Settings").click();
  await teacher.reload();
  await link(teacher, "Words").click();
  await expect(entries(teacher)).toHaveValue(chapter);
  await api("PUT", `classes/${id}/vocabularies/Old`, "rēx");
  for (const slip of [
    () => button(teacher, "Close").click(),
    () => upload(teacher, "other.txt", Buffer.from("rēx")),
    () => button(teacher, "Save the list").click(),
  ]) {
    await slip();
    await button(dialog(teacher), "Cancel").click();
    await expect(entries(teacher)).toHaveValue(chapter);
  }
  expect((await stored()).words).toHaveLength(1);

  await server.crash();
  await button(teacher, "Save the list").click();
  await expect(alert(teacher, "cannot be reached").last()).toBeVisible();
  await server.start();
  await button(teacher, "Save the list").click();
  await button(teacher, "Replace the list").click();
  await expect(status(teacher, "still has 2 lines to fix")).toBeVisible();
  expect((await stored()).words).toHaveLength(4);
  await teacher.reload();
  await expect(button(teacher, /^Open old/i)).toBeVisible();
});

test("a list that storage has refused is not lost unasked, nor is what is typed while it is saved", async ({
  teacher,
  api,
}) => {
  const id = await openClass(teacher, api, "words");
  await teacher.evaluate(() => Object.defineProperty(window, "localStorage", { value: null }));
  await button(teacher, "Add a vocabulary").click();
  await teacher.getByLabel("Name of the list").fill("Kings");
  await entries(teacher).fill("rēx");
  await teacher.route(`**/classes/${id}/vocabularies/Kings`, async (route) => {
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

test("a target list is fixed, saved, changed and removed", async ({ teacher, api }) => {
  const id = await openClass(teacher, api, "words");
  await button(teacher, "Add a target list").click();
  await teacher.getByLabel("Name of the list").fill("Rome 1/2?");
  await teacher.getByLabel("Words", { exact: true }).fill("forum\nvilla\ngladiator\nsalve\nzeugm");
  await expect(reading(teacher).getByRole("row", { name: "zeugm" })).toContainText("not in the dictionary");
  await inspect(teacher, "class-target-list");
  await teacher.getByLabel("Line 3").fill("senate");
  await expect(status(teacher, "4 words of 5 letters and 1 word of 6 letters")).toBeVisible();
  await button(teacher, "Save the list").click();

  await button(teacher, "Open Rome 1/2?").click();
  await teacher.getByLabel("Words", { exact: true }).fill("forum\nvilla");
  await button(teacher, "Save the list").click();
  await expect(region(teacher, "Target lists").getByRole("listitem")).toContainText("2 words");
  await button(teacher, "Remove Rome 1/2?").click();
  await button(teacher, "Remove the list").click();
  await expect(region(teacher, "Target lists")).toContainText("None yet");
  expect((await api("GET", `classes/${id}`)).target_lists).toEqual([]);
});

test("used words are cleared, and a level is saved, locked and dropped", async ({ teacher, api, server }) => {
  const id = await makeClass(api);
  await api("PUT", `classes/${id}/vocabularies/Chapter%204`, chapter);
  const lesson = await BotLesson.open(api, server, id, ["Ada", "Noah"]);
  for (const length of [3, 4, 5]) {
    await lesson.start("target-word", { length });
    await lesson.stop();
  }
  await visit(teacher, `class/${id}/words`);
  const marks = region(teacher, "Used target words");
  await expect(marks.getByRole("listitem")).toHaveCount(3);
  await inspect(teacher, "class-words");
  await button(teacher, "Clear the words of 4 letters").click();
  await button(teacher, "Clear the marks").click();
  await expect(marks.getByRole("listitem")).toHaveText([/^3 letters/, /^5 letters/]);
  await button(teacher, "Clear all").click();
  await button(teacher, "Clear the marks").click();
  await expect(marks).toContainText("No word is marked");

  await teacher.getByRole("radio", { name: "8" }).check();
  await button(teacher, "Make my own").click();
  await teacher.getByRole("checkbox", { name: "imperfect" }).check();
  await button(teacher, "Save the level").click();
  await button(teacher, "Lock").click();
  await expect(status(teacher, "locked")).toBeVisible();
  const eighth = (await api("GET", `classes/${id}`)).levels[7];
  expect(eighth).toMatchObject({ own: true, locked: true, rules: { tenses: ["pres", "impf"] } });
  await button(teacher, "Unlock").click();
  await teacher.getByRole("radio", { name: "1" }).check();
  await button(teacher, "Make my own").click();
  await dialog(teacher).getByRole("group", { name: "Save as level" }).getByRole("radio", { name: "8" }).check();
  await button(teacher, "Save the level").click();
  await button(dialog(teacher), "Cancel").click();
  expect((await api("GET", `classes/${id}`)).levels[7].rules).toEqual(eighth.rules);
  await teacher.reload();
  await teacher.getByRole("radio", { name: "8" }).check();
  await button(teacher, "Drop").click();
  await button(teacher, "Drop the level").click();
  await expect(status(teacher, "still empty")).toBeVisible();
});

test("a score is taken off the class's top ten", async ({ teacher, api, server }) => {
  const id = await makeClass(api);
  const lesson = await BotLesson.open(api, server, id, thirtyNames.slice(0, 8));
  await lesson.playLatin("dracones", {}, { matches: Infinity, slips: (pupil, step) => step < pupil });
  await api("PATCH", `classes/${id}`, { handed_out_names: true });
  await visit(teacher, `class/${id}/top-tens`);
  await teacher.getByLabel("Game", { exact: true }).selectOption("Dracones");
  const scores = teacher.getByRole("table", { name: "Top ten" });
  await expect(scores.getByRole("row")).toHaveCount(9);
  await inspect(teacher, "class-top-tens");
  await button(scores, /^Remove .* by Amir$/).click();
  await button(teacher, "Remove the score").click();
  await expect(scores.getByRole("row")).toHaveCount(8);
  await expect(scores).not.toContainText("Amir");
});

test("a class is renamed, set up, exported and erased", async ({ teacher, api }) => {
  const id = await openClass(teacher, api, "settings", ["Ada", "Noah"]);
  await inspect(teacher, "class-settings");
  await teacher.getByLabel("Name of the class").fill("<b>8c</b>");
  await button(teacher, "Rename").click();
  await expect(heading(teacher, "<b>8c</b>")).toBeVisible();
  for (const [label, setting, isOn] of [
    ["Only pupils on my list", "roster_only", false],
    ["Hand out names", "handed_out_names", true],
    ["public top tens", "public_scores", true],
    ["open rooms", "listed", true],
  ]) {
    await teacher.getByRole("checkbox", { name: label }).click();
    await expect.poll(async () => (await api("GET", `classes/${id}`))[setting]).toBe(isOn);
    await expect(teacher.getByRole("checkbox", { name: label })).toBeChecked({ checked: isOn });
  }
  expect((await savedBy(button(teacher, "Export the class"))).text).toContain('"Noah"');

  await button(teacher, "Erase the class").click();
  await expect(dialog(teacher)).toContainText("with its 2 pupils");
  await teacher.getByLabel("To erase it, type").fill("8c");
  await teacher.keyboard.press("Enter");
  await expect(alert(teacher, "Nothing is erased until you type “<b>8c</b>”")).toBeVisible();
  expect((await savedBy(button(teacher, "Export first"))).text).toContain('"Noah"');
  await inspect(teacher, "class-erase");
  await teacher.getByLabel("To erase it, type").fill("<b>8C</b>");
  await button(dialog(teacher), "Erase the class").click();
  await expect(teacher).toHaveURL(/#\/$/);
  expect((await api("GET", "teacher")).classes).toEqual([]);
  await visit(teacher, `class/${id}/pupils`);
  await expect(link(teacher, "See your classes")).toBeVisible();
});
