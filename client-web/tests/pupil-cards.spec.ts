import { alert, arrive, button, dialog, expect, fromMenu, heading } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { answerWhose, classWithCards, greeting, onOwnPage, signIn, traces } from "./support/pupil-page";
import { confirm, test } from "./support/teacher";
import { questionCard, respond } from "./support/verba-page";

const atEntrance = (page) => expect(page.getByLabel("Your name")).toBeVisible();
const tokenIn = (page) => page.evaluate(() => JSON.parse(sessionStorage["ludus.players"])[0].token);

test("a visit outlives a reload, and leaves nothing for the next child", async ({ page, server, api }) => {
  const { cards, set } = await classWithCards(api);
  const [card] = cards;
  await set();
  await page.goto(`${server.url}/#card=${card.code}`);
  await expect(heading(page, "Is this your own device?")).toBeVisible();
  expect(await traces(page)).not.toContain(card.code);
  await inspect(page, "whose-device");
  // The question is not answered, which must be as safe as "no".
  await page.reload();
  await onOwnPage(page);
  const token = await tokenIn(page);
  await button(page, "Start: First words").click();
  await respond(page);
  await page.reload();
  await expect(questionCard(page)).toBeVisible();
  expect(await traces(page, { withTab: false })).not.toMatch(new RegExp(`Ada|${token}|moves`));

  await fromMenu(page, "Sign out");
  await expect(alert(page, "You have signed out.")).toBeVisible();
  expect(await traces(page)).not.toMatch(new RegExp(`Ada|${token}|moves|draft`));
  await expect(page.getByLabel("Your name")).toHaveValue("");
  await page.reload();
  await arrive(page, server.url, "Ada");
  await expect(heading(page, "Open rooms")).toBeVisible();
  await expect(button(page, "Back to my page")).toBeHidden();
});

test("neither Back nor the address leads into a visit that has been left", async ({ page, server, api }) => {
  const { id, cards } = await classWithCards(api);
  for (const comeBack of [() => page.goBack(), () => page.goto(server.url)]) {
    await signIn(page, server, cards[0]);
    await page.goto(`${server.url}/healthz`);
    await comeBack();
    await expect(alert(page, "You left this page")).toBeVisible();
    expect(await traces(page)).not.toContain("Ada");
    await expect.poll(async () => (await api("GET", `classes/${id}`)).pupils[0].card.devices).toBe(0);
  }
});

test("a visitor who is idle is warned and signed out, but not in a lesson", async ({ page, server, api }) => {
  const { id, cards } = await classWithCards(api);
  await page.clock.install();
  // Only the date moves, as when a device sleeps. The connection's timers are left alone.
  const wait = async (minutes) => page.clock.setSystemTime((await page.evaluate(() => Date.now())) + minutes * 60_000);
  const isRenewed = () => Date.now() - JSON.parse(sessionStorage["ludus.visit"]).at < 60_000;
  await signIn(page, server, cards[0]);
  await wait(14);
  await expect(heading(dialog(page), "Are you still there?")).toBeVisible();
  await inspect(page, "still-there");
  await button(page, "I am still here").click();

  await api("POST", `classes/${id}/lessons`);
  await page.reload();
  await button(page, "Join the lesson").click();
  await expect(heading(page, "You are in, Ada")).toBeVisible();
  await page.keyboard.press("Shift");
  for (let times = 0; times < 2; times++) {
    await wait(14);
    await expect.poll(() => page.evaluate(isRenewed)).toBe(true);
  }
  await fromMenu(page, "Leave the lesson");
  await button(dialog(page), "Leave the lesson").click();
  await onOwnPage(page);

  await wait(15);
  await page.keyboard.press("Shift");
  await expect(alert(page, "You were away for a while")).toBeVisible();
  expect(await traces(page)).not.toContain("Ada");
});

test("a code can be typed in any field, and a wrong one can be mended", async ({ page, server, api }) => {
  const [ada, ben] = (await classWithCards(api)).cards;
  await page.goto(server.url);
  await inspect(page, "entrance-with-card");
  await button(page, "I have a card").click();
  await page.keyboard.type(`${ada.code.slice(0, -1)}\n`);
  await expect(alert(page, /card/)).toBeVisible();
  await inspect(page, "wrong-card");
  await page.getByLabel("The code on your card").fill(ada.code.toLowerCase().replaceAll("-", " "));
  await page.keyboard.press("Enter");
  await answerWhose(page, false);
  await onOwnPage(page);

  // Only the fragment changes, and the page is not loaded again.
  await page.goto(`${server.url}/#card=${ben.code}`);
  await expect(greeting(page, "Ben")).toBeVisible();
  await answerWhose(page, false);
  await onOwnPage(page);
  expect(await traces(page)).not.toMatch(new RegExp(`Ada|${ben.code}`));
  await button(page, "Sign out").click();
  await page.goBack();
  await atEntrance(page);

  await page.getByLabel("Room code").fill(ada.code);
  await page.keyboard.press("Enter");
  await expect(greeting(page, "Ada")).toBeVisible();
});

test("siblings share their own device, and a typed name opens neither page", async ({ context, server, api }) => {
  const [ada, ben] = (await classWithCards(api)).cards;
  let page = await context.newPage();
  const openAfresh = async (path = "") => {
    await page.close();
    page = await context.newPage();
    await page.goto(`${server.url}/${path}`);
  };
  await signIn(page, server, ada, { isOwn: true });
  await openAfresh();
  await onOwnPage(page);
  await openAfresh(`#card=${ada.code}`);
  await onOwnPage(page);
  await signIn(page, server, ben, { isOwn: true });

  await openAfresh();
  await expect(button(page, /^I am /)).toHaveCount(2);
  await inspect(page, "siblings");
  await page.getByLabel("Your name").fill("Ada");
  await page.keyboard.press("Enter");
  await expect(heading(page, "Open rooms")).toBeVisible();
  await expect(button(page, "Back to my page")).toBeHidden();
  await fromMenu(page, "Play as somebody else");
  await button(page, /^I am Ben/).click();
  await onOwnPage(page);
  await expect(greeting(page, "Ben")).toBeVisible();

  await confirm(page, "Sign out");
  await expect(button(page, /^I am /)).toHaveText([/Ada/]);
  await expect.poll(() => traces(page)).not.toContain("Ben");
});

test("a replaced card signs out the open page, and the one that comes later", async ({ context, server, api }) => {
  const { id, cards } = await classWithCards(api);
  const replace = async () => (await api("POST", `classes/${id}/cards`, { pupils: [cards[0].pupil] })).cards[0];
  const page = await context.newPage();
  await signIn(page, server, cards[0], { isOwn: true });
  const second = await replace();
  await expect(alert(page, /card/)).toBeVisible();
  await expect.poll(() => traces(page)).not.toContain("Ada");

  await signIn(page, server, second, { isOwn: true });
  await page.close();
  await replace();
  const later = await context.newPage();
  await later.goto(server.url);
  await expect(alert(later, "You have been signed out.")).toBeVisible();
  await expect.poll(() => traces(later)).not.toContain("Ada");
});

test("a lesson's link and its code take the card's sign-in", async ({ page, server, api }) => {
  const { id, cards } = await classWithCards(api);
  const { code } = await api("POST", `classes/${id}/lessons`);
  await page.goto(`${server.url}/${code}`);
  await button(page, "I have a card").click();
  await page.keyboard.type(`${cards[0].code}\n`);
  await answerWhose(page, false);
  await expect(heading(page, "You are in, Ada")).toBeVisible();

  const leave = async () => {
    await fromMenu(page, "Leave the lesson");
    await button(dialog(page), "Leave the lesson").click();
    await onOwnPage(page);
  };
  await leave();
  await page.goto(`${server.url}/${code}`);
  await expect(heading(page, "You are in, Ada")).toBeVisible();
  await leave();
  await button(page, "Play other games").click();
  await page.getByLabel("Room code").fill(code);
  await page.keyboard.press("Enter");
  await expect(heading(page, "You are in, Ada")).toBeVisible();
  expect((await api("GET", `classes/${id}`)).pupils).toHaveLength(2);
});

test("outside the school, a published server asks only for the card", async ({ page, server, api }) => {
  const { cards } = await classWithCards(api);
  await arrive(page, server.url, "Zed");
  await server.crash();
  const published = ["--public-url", "https://ludus.school.example", "--school-network", "10.0.0.0/8"];
  await server.start({ flags: [...published, "--trusted-proxy", "127.0.0.1", "--allow-origin", server.url] });
  await expect(heading(page, "Sign in with your card")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("The code on your card")).toBeVisible();
  await expect(page.getByLabel("Your name").or(button(page, "Top tens"))).toHaveCount(0);
  await inspect(page, "outside");

  await page.getByLabel("The code on your card").fill(cards[0].code);
  await page.keyboard.press("Enter");
  await answerWhose(page, false);
  await onOwnPage(page);
  await button(page, "Top tens").click();
  await expect(dialog(page)).toContainText("Nobody yet.");
  await page.keyboard.press("Escape");
  await button(page, "Sign out").click();
  await expect(page.getByLabel("The code on your card")).toBeVisible();
});
