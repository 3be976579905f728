import { Bot } from "./support/bot";
import {
  arrive,
  button,
  codeOf,
  dialog,
  expect,
  fromMenu,
  heading,
  joinAndStart,
  playWord,
  scoreInBog,
  status,
  test,
} from "./support/fixtures";
import { scan } from "./support/qr";

const seats = (page) => page.getByRole("list", { name: "Players" }).getByRole("listitem");

test("a lobby's QR code leads to one field and into the room, and two tabs are two players", async ({
  page,
  context,
  server,
}) => {
  await arrive(page, server.url, "Ada");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await button(page, "Set up a room for Bog").click();
  await button(page, "Open the room").click();
  await expect(page.getByText(`school.test:${server.port}`)).toBeVisible();
  const link = await scan(page.getByRole("img", { name: "QR code" }));
  expect(link).toBe(`${server.url}/${codeOf(page)}`);

  const second = await context.newPage();
  await second.goto(link.toLowerCase());
  await expect(second.getByRole("textbox")).toHaveCount(1);
  await expect(second.getByLabel("Your name")).toBeFocused();
  await expect(second.getByLabel("Your name")).toHaveValue("");
  await second.keyboard.type("Noah\n");
  await expect(second.getByText("Waiting for Ada")).toBeVisible();
  await expect(seats(page)).toHaveText([/Ada you, host/, /Noah/]);

  await page.reload();
  await second.reload();
  await expect(seats(page)).toHaveText([/Ada you, host/, /Noah/]);
  await expect(seats(second)).toHaveText([/Ada host/, /Noah you/]);
});

test("a long public address wraps between its parts", async ({ page, server }) => {
  await server.crash();
  await server.start({ flags: ["--public-url", "https://ludus.school.example", "--allow-origin", server.url] });
  await page.setViewportSize({ width: 1100, height: 700 });
  await arrive(page, server.url, "Ada");
  await button(page, "Set up a room for Bog").click();
  await button(page, "Open the room").click();
  const lines = await page.getByText("https://ludus.school.example").evaluate((address) =>
    [...address.childNodes]
      .filter((node) => node instanceof Text)
      .map((part) => {
        const range = document.createRange();
        range.selectNode(part);
        return [...range.getClientRects()].map(({ top }) => top);
      }),
  );
  expect(new Set(lines.flat()).size).toBe(2);
  expect(lines.filter((tops) => tops.length > 1)).toEqual([]);
});

test("a copied tab asks for a name, and leaves the first its seat", async ({ page, context, server }) => {
  const host = await Bot.host(server, "bog");
  await arrive(page, `${server.url}/${host.room}`, "Ada");
  const [copy] = await Promise.all([context.waitForEvent("page"), page.evaluate(() => void open(location.href))]);
  await copy.getByLabel("Your name").fill("Noah");
  await copy.keyboard.press("Enter");
  await expect(seats(page)).toHaveText([/Ada you/, /Noah/]);
});

test("a closed tab's seat comes back with the link, and the same name moves it between tabs", async ({
  page,
  context,
  server,
}) => {
  const host = await Bot.host(server, "target-word", { targets: ["see"] });
  await joinAndStart(page, server, host);
  await playWord(page, "day");
  await expect(status(page, "DAY is even")).toBeVisible();
  await page.close();

  const again = await context.newPage();
  await again.goto(`${server.url}/${host.room}`);
  await expect(again.getByLabel("Your name")).toHaveValue("Ada");
  await button(again, "Join").click();
  await expect(again.getByRole("img", { name: "day" })).toBeVisible();

  const third = await context.newPage();
  await arrive(third, `${server.url}/${host.room}`, "ada");
  await button(again, "Play here").click();
  await expect(heading(third, "playing somewhere else")).toBeVisible();
  await playWord(again, "see");
  await expect(again.getByText("You found SEE in 2 probes")).toBeVisible();
});

test("each way that joining fails says why, and can be mended on the spot", async ({ page, server }) => {
  const host = await Bot.host(server, "bog", {}, { name: "Ada", watch: false });
  await page.goto(`${server.url}/room-1`);
  await expect(page.getByText("That address is not a room’s")).toBeVisible();

  await page.goto(`${server.url}/KKKK`);
  const attempt = async (name, problem) => {
    await page.getByLabel("Your name").fill(name);
    await button(page, "Join").click();
    await expect(page.getByRole("alert")).toContainText(problem);
  };
  await attempt("x".repeat(25), "24");
  await attempt("Ada", "KKKK");
  await page.getByLabel("Room code").fill(` ${server.url}/${host.room.toLowerCase()} `);
  await attempt("Ada", "name");
  await page.getByLabel("Your name").fill("Ada B");
  await button(page, "Join").click();
  await expect(seats(page)).toHaveText([/Ada host/, /Ada B you/]);

  await host.send("room.remove", { seat: 1 });
  await expect(status(page, "removed")).toBeVisible();
  expect(codeOf(page)).toBe("");
});

test("the room list leads to a seat or to watching, and leaves out private rooms", async ({ page, server }) => {
  await arrive(page, server.url, "Ada");
  const hidden = await Bot.arrive(server, "Hidden");
  await hidden.send("room.create", { game: "bog", private: true });
  const host = await Bot.host(server, "target-word", { targets: ["see"] }, { watch: false });
  await expect(page.locator(".rooms li")).toHaveText([/Target Word with Magistra/]);
  await button(page, `Join ${host.room}`).click();
  await button(page, "Only watch").click();
  await expect(page.getByText("Watching: Ada")).toBeVisible();
  await host.send("room.start");
  await host.act({ type: "probe", word: "say" });
  await expect(page.getByRole("list", { name: "odd probes of Magistra" }).getByRole("img")).toHaveAccessibleName("say");
  await expect(page.getByRole("textbox")).toHaveCount(0);
});

test("a player can change their name, hand the tab on, and be forgotten", async ({ page, server }) => {
  const remembered = () => page.evaluate(() => JSON.parse(localStorage["ludus.players"]));
  await arrive(page, server.url, "Ada");
  const [{ id }] = await remembered();
  await fromMenu(page, "Change my name");
  await dialog(page).getByLabel("Name").fill("Augusta");
  await page.keyboard.press("Enter");
  await expect(heading(page, "Salve, Augusta")).toBeVisible();
  expect(await remembered()).toMatchObject([{ id, name: "Augusta" }]);

  await fromMenu(page, "Play as somebody else");
  await page.getByLabel("Your name").fill("Noah");
  await page.keyboard.press("Enter");
  await expect(heading(page, "Salve, Noah")).toBeVisible();
  await fromMenu(page, "Change my name");
  await dialog(page).getByLabel("Name").fill("augusta");
  await page.keyboard.press("Enter");
  await expect(dialog(page).getByRole("alert")).toContainText("already has a player called Augusta");
  await page.keyboard.press("Escape");
  await fromMenu(page, "Forget me");
  await button(dialog(page), "Forget me").click();
  await expect(page.getByLabel("Your name")).toHaveValue("");
  expect(await remembered()).toMatchObject([{ id }]);
});

test("the next person at a device can always get to the games", async ({ page, server }) => {
  await joinAndStart(page, server, await Bot.host(server, "bog"));
  await fromMenu(page, "Play as somebody else");
  await page.getByLabel("Your name").fill("Noah");
  await button(page, "Another room, or play alone").click();
  await button(page, "Go to the games").click();
  await button(page, "Play Bog").click();
  await expect(page.getByRole("timer")).toBeVisible();
  await fromMenu(page, "Play as somebody else");
  await expect(button(page, "Go to the games")).toBeVisible();
});

test("players outlast the erasing of a page's storage, as in Safari, unless they were forgotten", async ({
  page,
  context,
  server,
}) => {
  const kept = () => page.waitForResponse((response) => response.request().method() === "PUT");
  const remembered = (tab) => tab.evaluate(() => JSON.parse(localStorage["ludus.players"]));
  await Promise.all([kept(), arrive(page, server.url, "Ada")]);
  await fromMenu(page, "Forget me");
  await Promise.all([kept(), button(dialog(page), "Forget me").click()]);
  await Promise.all([kept(), arrive(page, server.url, "Zoë 李")]);
  const before = await remembered(page);
  await page.evaluate(() => localStorage.clear());
  await page.close();

  const later = await context.newPage();
  await later.goto(server.url);
  await expect(later.getByLabel("Your name")).toHaveValue("Zoë 李");
  expect(await remembered(later)).toEqual(before);
});

test("a browser that refuses storage can still play and reload", async ({ page, server }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Refused", "SecurityError");
    };
    for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get: refuse });
  });
  await joinAndStart(page, server, await Bot.host(server, "target-word", { targets: ["see"] }));
  await page.reload();
  await playWord(page, "see");
  await expect(page.getByText("You found SEE in 1 probe")).toBeVisible();
});

test("names stay text, wherever they are shown", async ({ page, server }) => {
  const name = "<img src=x><b>&amp;'\"";
  await arrive(page, server.url, name);
  await expect(heading(page, name)).toBeVisible();
  await button(page, "Play Bog").click();
  await scoreInBog(page);
  await button(page, "I have finished").click();
  await button(page, "Finish now").click();
  await expect(page.getByRole("table", { name: "Top ten" })).toContainText(name);
  await page.getByRole("tab", { name: "Transcript" }).click();
  await expect(page.locator("pre")).toContainText(name);
  await expect(page.locator("img")).toHaveCount(0);
});

test("the first load is under 100 KB, and the next comes from the cache", async ({ page, server }) => {
  const load = async () => {
    await page.goto(server.url);
    await expect(page.getByLabel("Your name")).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    return page.evaluate(() => performance.getEntries().flatMap(({ transferSize }) => transferSize ?? []));
  };
  const first = await load();
  expect(first.length).toBeGreaterThanOrEqual(6);
  expect(first.reduce((total, bytes) => total + bytes)).toBeLessThan(100_000);
  expect((await load()).reduce((total, bytes) => total + bytes)).toBeLessThan(1000);
});

test.describe("the Content-Security-Policy", () => {
  test.use({ expectedFault: "TrustedHTML" });

  test("lets no text become markup", async ({ page, server }) => {
    await page.goto(server.url);
    await expect(page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<b>"))).rejects.toThrow(
      "TrustedHTML",
    );
  });
});

test("a page of another origin gets no WebSocket, unless the server allows it", async ({ page, server, network }) => {
  const connects = (url) =>
    new Promise((resolve) => {
      const socket = new WebSocket(url);
      socket.onopen = () => resolve(true);
      socket.onerror = () => resolve(false);
    });
  const url = `ws://school.test:${server.port}/ws`;
  await page.goto(`${network.url}/healthz`);
  expect(await page.evaluate(connects, url)).toBe(false);
  await server.crash();
  await server.start({ flags: ["--allow-origin", network.url] });
  expect(await page.evaluate(connects, url)).toBe(true);
});
