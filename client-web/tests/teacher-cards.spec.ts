import { alert, button, dialog, expect, heading, link } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { scan } from "./support/qr";
import { thirtyNames } from "./support/school";
import { botWithCard, openClass, pagesOf, test, visit } from "./support/teacher";

const cutCards = (page) => page.getByRole("list", { name: "Cards on page" }).getByRole("listitem");
const codeOn = (page, name) => cutCards(page).filter({ hasText: name }).getByRole("code").textContent();
const holder = (page, name) =>
  page.getByRole("list", { name: "Pupils" }).getByRole("listitem").filter({ hasText: name });
const wouldAskBeforeClosing = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

async function withCards(teacher, api, names) {
  const id = await openClass(teacher, api, "cards", names);
  await button(teacher, `Make ${names.length} cards`).click();
  await expect(cutCards(teacher)).toHaveCount(names.length);
  return id;
}

/** Gives the page that address in place of the server's. */
const pretendAddress = (page, address, local_only = false) =>
  page.route("**/invitation", (route) =>
    route.fulfill({ json: { address, url: `http://${address}`, local_only, qr: [] } }),
  );

test.describe("on paper", () => {
  // This is about 300 dots to the inch.
  test.use({ deviceScaleFactor: 3 });

  test("36 cards fit one page, more flow on, and each QR code leads to its own card", async ({
    teacher,
    api,
    server,
  }) => {
    const names = [
      ...thirtyNames,
      "Maximiliana Wolfeschlegel-Ward",
      "Σοφία",
      "محمد",
      "Nguyễn Thị Minh",
      "<b>Tom</b>",
      "Yara",
    ];
    const address = "https://ludus.st-augustines-academy.example.org.uk";
    await server.crash();
    await server.start({ flags: ["--public-url", address] });
    const id = await withCards(teacher, api, names);
    for (const format of ["A4", "Letter"]) expect(await pagesOf(teacher, format, "cards")).toBe(1);

    await teacher.emulateMedia({ media: "print" });
    await expect(heading(teacher, "Latin 7b")).toBeHidden();
    for (const name of ["Ada", "Maximiliana", "<b>Tom</b>"]) {
      const card = cutCards(teacher).filter({ hasText: name });
      await expect(card).toContainText(`Latin 7b${address}`);
      expect(await scan(card)).toBe(`${address}/#card=${await codeOn(teacher, name)}`);
    }

    await teacher.emulateMedia({ media: null });
    await api("POST", `classes/${id}/roster`, "Zeno");
    await link(teacher, "Assignments").click();
    await link(teacher, "Print their card").click();
    await button(teacher, "Make 1 card").click();
    await expect(cutCards(teacher)).toHaveCount(37);
    expect(await pagesOf(teacher, "Letter", "more-cards")).toBe(2);
  });
});

test("codes are guarded until they are printed, and a lost sheet spares the cards in use", async ({
  teacher,
  api,
  server,
}) => {
  const id = await withCards(teacher, api, ["Ada", "Bea", "Cy"]);
  await inspect(teacher, "cards-sheet");
  const [ada, bea] = [await codeOn(teacher, "Ada"), await codeOn(teacher, "Bea")];
  expect(await wouldAskBeforeClosing(teacher)).toBe(true);
  expect(await teacher.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(ada);

  await link(teacher, "Your classes").click();
  await visit(teacher, `class/${id}/pupils`);
  await expect(teacher.getByText("3 new cards are not printed yet.")).toBeVisible();
  await link(teacher, "Back to the sheet").click();
  expect(await codeOn(teacher, "Ada")).toBe(ada);
  await button(teacher, "Put the codes away").click();
  await expect(dialog(teacher)).toContainText("They have not been printed");
  await button(teacher, "Cancel").click();

  await botWithCard(server, ada);
  teacher.once("dialog", (question) => question.accept());
  await teacher.reload();
  await expect(holder(teacher, "Ada")).toContainText(/Last used .* on 1 device/);
  await expect(holder(teacher, "Bea")).toContainText("Not used yet");
  await inspect(teacher, "cards");
  await button(teacher, "Replace the unused cards").click();
  await button(dialog(teacher), "Replace the unused cards").click();
  await expect(cutCards(teacher)).toHaveText([/^Bea/, /^Cy/]);
  await botWithCard(server, ada);
  await expect(botWithCard(server, bea)).rejects.toThrow("class.enter");

  await pagesOf(teacher, "A4", "few-cards");
  expect(await wouldAskBeforeClosing(teacher)).toBe(false);
  await button(teacher, "Put the codes away").click();
  await expect(cutCards(teacher)).toHaveCount(0);
});

test("a lost card is replaced from the pupil's dialog, and another is withdrawn", async ({ teacher, api, server }) => {
  const id = await openClass(teacher, api, "words", ["Ada", "Bea"]);
  const [ada, bea] = (await api("POST", `classes/${id}/cards`, {})).cards;
  const phone = await botWithCard(server, ada.code);
  await link(teacher, "Pupils").click();
  await button(teacher, "Edit Ada").click();
  await expect(dialog(teacher)).toContainText("signed in on 1 device");
  await button(teacher, "Replace the card of Ada").click();
  await expect(dialog(teacher)).toContainText("every device that it has signed in is signed out");
  await button(teacher, "Replace the card").click();
  await expect(cutCards(teacher)).toHaveText([/^Ada/]);
  await expect(phone.send("class.page")).rejects.toThrow("class.page");
  await botWithCard(server, await codeOn(teacher, "Ada"));

  await button(teacher, "Withdraw the card of Bea").click();
  await button(teacher, "Withdraw the card").click();
  await expect(holder(teacher, "Bea")).toContainText("No card");
  await expect(botWithCard(server, bea.code)).rejects.toThrow("class.enter");

  await button(teacher, "Menu").click();
  await button(teacher, "Sign out").click();
  expect(await wouldAskBeforeClosing(teacher)).toBe(false);
});

test("the page says how far the address reaches, and asks before making cards that cannot work", async ({
  teacher,
  api,
}) => {
  await pretendAddress(teacher, "192.168.1.20:7373");
  const id = await openClass(teacher, api, "cards", ["Ada", "Bea"]);
  await expect(teacher.getByText("192.168.1.20:7373, works only on the school’s network")).toBeVisible();

  await pretendAddress(teacher, "localhost:7373", true);
  await teacher.reload();
  await expect(alert(teacher, "works only on the server’s own machine")).toBeVisible();
  await button(teacher, "Make 2 cards").click();
  await expect(button(dialog(teacher), "Make them anyway")).toBeVisible();
  await button(teacher, "Cancel").click();
  expect((await api("GET", `classes/${id}`)).pupils.map(({ card }) => card)).toEqual([null, null]);
});
