import { upload } from "./support/files";
import { alert, button, dialog, expect, heading, link, region, status } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { BotLesson, makeClass, namesIn, savedBy, thirtyNames } from "./support/school";
import { openClass, reading, test, visit } from "./support/teacher";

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

test("used words are cleared, and a level is saved, locked and dropped", async ({ teacher, api, server }) => {
  const id = await makeClass(api);
  await api("PUT", `classes/${id}/vocabularies/Chapter%204`, "rēx, rēgis, m.\tking");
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
