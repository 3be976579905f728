import { readFileSync } from "node:fs";
import { cellXml, drop, fileOf, manyNouns, upload, utf16, workbookOf } from "./support/files";
import { alert, arrive, button, dialog, expect, link, scoreInBog, status } from "./support/fixtures";
import { expectInSight, inspect } from "./support/inspect";
import { adminToken } from "./support/programs";
import { namesIn } from "./support/school";
import { openClass, reading, test, visit } from "./support/teacher";

// LibreOffice Calc 7.4 saved it. It has an empty sheet, a vocabulary and a class list, with formulas and an error.
const workbook = readFileSync("tests/files/libreoffice.xlsx");

const names = (page) => page.getByLabel("Names", { exact: true });
const latin1 = (text) => Buffer.from(text, "latin1");

test("a file that is not UTF-8 is not saved until its encoding is picked", async ({ teacher, api }) => {
  const id = await openClass(teacher, api, "pupils");
  await upload(teacher, "class.csv", latin1("Ada\r\n\xa3ukasz\r\n"));
  await expect(alert(teacher, /first in line 2.*under “Encoding”/)).toBeVisible();
  await button(teacher, /^Add \d pupil/).click();
  await expect(alert(teacher, "Nothing is saved")).toBeVisible();
  await inspect(teacher, "file-garbled");
  expect(await namesIn(api, id)).toEqual([]);

  await teacher.getByLabel("Encoding").selectOption("Western European (Windows)");
  await expect(teacher.getByLabel("Encoding")).toHaveAccessibleDescription(/£ukasz/);
  await teacher.getByLabel("Encoding").selectOption("Central European (Windows)");
  await expect(reading(teacher)).toContainText("Łukasz");
  await expect(alert(teacher, /./)).toHaveCount(0);
  await button(teacher, "Add 2 pupils").click();

  await button(teacher, "Add pupils").click();
  await upload(teacher, "mac.txt", latin1("Zo\x91\rAda"));
  await teacher.getByLabel("Encoding").selectOption("Western European (Mac)");
  await expect(reading(teacher).getByRole("row", { name: "Ada" })).toContainText("Already here");
  await expect(names(teacher)).toHaveValue("Zoë\nAda");
  await upload(teacher, "teams.csv", utf16("Name\tRole\r\nŠárka\tAttendee\r\n"));
  await expect(reading(teacher)).toContainText("Šárka");
  await button(teacher, "Add 1 pupil").click();
  await expect.poll(() => namesIn(api, id)).toEqual(["Ada", "Łukasz", "Šárka"]);
});

test("a vocabulary that has lost letters is not saved, even after a reload", async ({ teacher, api }) => {
  await visit(teacher, "library");
  await button(teacher, "Add a vocabulary").click();
  await upload(teacher, "Lektion 1.csv", latin1("rex, regis, m.;K\xf6nig"));
  await expectInSight(teacher.getByLabel("Encoding").or(alert(teacher, "under “Encoding”")));
  await teacher.reload();
  await expect(alert(teacher, "choose the file again")).toBeVisible();
  await button(teacher, "Save the list").click();
  await expect(alert(teacher, "Nothing is saved, because line 1")).toBeVisible();
  expect((await api("GET", "teacher/lists")).lists).toEqual([]);
});

test("a dropped file is taken, and asks before it replaces what was typed", async ({ teacher, api }) => {
  await openClass(teacher, api, "pupils");
  await names(teacher).fill("Noah");
  await drop(teacher, { "a.txt": "Ada", "b.txt": "Kai" });
  await expect(status(teacher, "one file at a time")).toBeVisible();
  await drop(teacher, { "a.txt": "Ada" });
  await button(dialog(teacher), "Replace the names").click();
  await expect(names(teacher)).toHaveValue("Ada");
  await drop(teacher, { "b.txt": "Kai" });
  await expect(names(teacher)).toHaveValue("Kai");
});

test("a workbook's sheet and a roster's columns are chosen", async ({ teacher, api }) => {
  const id = await openClass(teacher, api, "pupils");
  await upload(teacher, "Latin.XLSX", workbook);
  await expect(teacher.getByLabel("Sheet").locator("option")).toHaveText(["Vocabulary", "Class 7b"]);
  await teacher.getByLabel("Sheet").selectOption("Class 7b");
  await expect(reading(teacher)).toContainText("Łukasz Wójcik");
  await expect(teacher.getByLabel("1. Surname")).toHaveValue("Surname");
  await expect(teacher.getByLabel("3. Mark")).toHaveValue("Not used");
  await inspect(teacher, "file-workbook");
  await teacher.getByLabel("1. Surname").selectOption("Not used");
  await expect(reading(teacher).getByText("Łukasz", { exact: true })).toBeVisible();
  await button(teacher, "Add 2 pupils").click();
  await expect.poll(() => namesIn(api, id)).toEqual(["Ada", "Łukasz"]);

  await link(teacher, "Words").click();
  await button(teacher, "Add a vocabulary").click();
  await upload(teacher, "Latin.xlsx", workbook);
  await expect(status(teacher, "2 nouns, 1 adjective and 1 verb, in 3 chapters")).toBeVisible();
  await button(teacher, "Save the list").click();
  await expect(status(teacher, "Saved “Latin”")).toBeVisible();
  const { words } = await api("GET", "teacher/vocabularies/Latin");
  expect(words.map(({ line, meaning, chapter }) => [line, meaning, chapter])).toEqual([
    [2, "king", "1"],
    [3, "girl maiden", "1"],
    [5, '"good" & kind', "2"],
    [6, "love", "3"],
  ]);
});

test("a wide export shows its used columns first, and none moves when it is set", async ({ teacher, api }) => {
  await openClass(teacher, api, "pupils");
  const tests = Array.from({ length: 9 }, (_, at) => `Test ${at + 1}`);
  const marks = tests.map(() => 50);
  await names(teacher).fill(
    [
      [...tests, "First name", "Surname"],
      [...marks, "Ada", "Byron"],
      [...marks, "Noah", "Webb"],
    ].join("\n"),
  );
  const labels = teacher.getByRole("group", { name: "The columns" }).locator("label");
  const order = ["10. First name", "11. Surname", ...tests.map((header, at) => `${at + 1}. ${header}`)];
  await expect(labels).toHaveText(order);
  await teacher.getByLabel("11. Surname").selectOption("Not used");
  await expect(reading(teacher).getByText("Ada", { exact: true })).toBeVisible();
  await expect(labels).toHaveText(order);
});

test("the reader of workbooks is fetched for a workbook, and for nothing else", async ({ teacher, api, server }) => {
  const scripts = [];
  teacher.context().on("response", (response) => response.url().endsWith(".js") && scripts.push(response));
  const readers = async () =>
    (await Promise.all(scripts.map((script) => script.text()))).filter((code) => code.includes("sharedStrings"));
  const pupil = await teacher.context().newPage();
  await arrive(pupil, server.url, "Ada");
  await button(pupil, "Play Bog").click();
  await scoreInBog(pupil);
  await teacher.reload();
  await openClass(teacher, api, "pupils");
  await upload(teacher, "class.csv", "Ada");
  await expect(names(teacher)).toHaveValue("Ada");
  expect(scripts.map((script) => script.url()).filter((url) => /\/(app|teach)-/.test(url))).toHaveLength(2);
  expect(await readers()).toHaveLength(0);

  await upload(teacher, "class.xlsx", workbook);
  await expect(teacher.getByLabel("Sheet")).toBeVisible();
  expect(await readers()).toHaveLength(1);
});

test("a file that cannot be read is named with its cause, and costs nothing that was there", async ({
  teacher,
  api,
}) => {
  await openClass(teacher, api, "pupils");
  await upload(teacher, "class.txt", "Ada");
  await expect(names(teacher)).toHaveValue("Ada");
  const faults = [
    ["old.xls", "x", "old format"],
    ["calc.ods", "x", "In LibreOffice, save it as"],
    ["mac.numbers", "x", "Export To, Excel"],
    ["list.docx", "x", "paste it here"],
    ["cut.xlsx", workbook.subarray(0, 3000), "is damaged"],
    ["text.xlsx", "Ada", "is not a workbook"],
    ["blank.xlsx", workbookOf(""), "is empty"],
    ["heavy.xlsx", Buffer.alloc(10 * 2 ** 20 + 1), "the limit is 10 MiB"],
    ["packed.xlsx", workbookOf(" ".repeat(32 * 2 ** 20)), "32 MiB when it is unpacked"],
    ["stray.xlsx", workbookOf(`<row r="1048576">${cellXml("XFD1048576", "x")}</row>`), "5 million cells"],
    ["long.csv", "a".repeat(2 * 2 ** 20 + 1), "the limit is 2 MiB"],
    ["photo.png", latin1("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), "is not text"],
    ["nothing.csv", "\ufeff\r\n", "is empty"],
  ];
  for (const [name, bytes, cause] of faults) {
    await upload(teacher, name, bytes);
    await expect(alert(teacher, name)).toContainText(cause);
    await expect(names(teacher)).toHaveValue("Ada");
  }
});

test("a workbook of 3,000 rows is read within the page's policy, and only a part is drawn", async ({ teacher }) => {
  const nouns = manyNouns(3000);
  // A part of over 512 KiB is one that the library would give to a worker.
  const rows = nouns.map((entry, at) => {
    const cells = [entry, `thing number ${at}`, `Stage ${Math.floor(at / 100) + 1}`];
    return `<row r="${at + 1}">${cells.map((text, column) => cellXml("ABC"[column] + (at + 1), text)).join("")}</row>`;
  });
  expect(rows.join("").length).toBeGreaterThan(2 ** 19);
  await visit(teacher, "library");
  await button(teacher, "Add a vocabulary").click();
  await upload(teacher, "Long.xlsx", workbookOf(rows.join("")));
  await expect(status(teacher, "3,000 nouns, in 30 chapters")).toBeVisible();
  await expect(button(teacher, /^Forms of/)).toHaveCount(40);
  await button(teacher, "Show more words").click();
  await expect(button(teacher, /^Forms of/)).toHaveCount(240);
  await teacher.getByLabel("Search the list").fill("number 2999");
  await expect(reading(teacher).getByRole("row")).toHaveText([/Read as/, "Chapter 30", new RegExp(nouns.at(-1))]);
});

test("the players' page reads the admin's list and a fixed deal by the same rules", async ({ page, server }) => {
  await arrive(page, server.url, "Ada");
  await button(page, "Set up a room for Dracones").click();
  await button(page, "Add a list").click();
  await page.getByLabel("Admin token").fill(adminToken);
  await upload(page, "Lektion.csv", latin1("rex, regis, m.;K\xf6nig\npuella, -ae, f.;M\xe4dchen"));
  await expect(page.getByLabel("Encoding")).toBeVisible();
  await button(page, "Store the list").click();
  await expect(alert(page, "Nothing is saved")).toBeVisible();
  await page.getByLabel("Encoding").selectOption("Western European (Windows)");
  await expect(page.getByLabel("Entries")).toHaveValue(/König/);
  await button(page, "Store the list").click();
  await expect(page.getByLabel("Column 2")).toHaveValue("Meaning");
  await inspect(page, "file-admin");
  await button(page, "Done").click();

  await page.getByText("More options").click();
  const json = JSON.stringify([{ text: "rēx" }, { text: "bonus" }]);
  const choose = (bytes) => page.getByLabel("A fixed deal").setInputFiles(fileOf("deal.json", bytes));
  for (const bytes of [json, `\ufeff${json}\r\n`, utf16(json), utf16(json).swap16(), `{"tiles": ${json}}`]) {
    await choose(bytes);
    await expect(status(page, "The deal has 2 tiles")).toBeVisible();
    await button(page, "Drop it").click();
  }
  for (const [bytes, cause] of [
    [" ", "empty"],
    ["[{", "not JSON"],
    ["null", "no list"],
    [latin1('["r\xe9x"]'), "not in UTF-8"],
    [" ".repeat(2 ** 20 + 1), "1 MiB"],
  ]) {
    await choose(bytes);
    await expect(alert(page, cause)).toBeVisible();
  }
});
