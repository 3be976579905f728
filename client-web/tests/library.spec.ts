import { upload } from "./support/files";
import { alert, button, dialog, expect, link, region, status } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { book, entries, stages, startList } from "./support/lists";
import { adminToken } from "./support/programs";
import { makeClass } from "./support/school";
import { apiOf, openClass, reading, test, visit } from "./support/teacher";

const listRow = (page, name) => page.getByRole("listitem").filter({ has: page.getByText(name, { exact: true }) });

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
