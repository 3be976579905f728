import { Bot } from "./support/bot";
import { alert, arrive, button, dialog, expect, heading, test } from "./support/fixtures";
import { apiOf } from "./support/teacher";

/** Gives the page the server's descriptions, after that change to them. */
async function describeGames(page, server, change) {
  const { games } = await apiOf(server, "")("GET", "games");
  change(
    games,
    games.find(({ id }) => id === "bog"),
  );
  await page.route("**/api/v1/games", (route) => route.fulfill({ json: { games } }));
}

test("a card, a form, a refusal and the help use the words of the description", async ({ page, server }) => {
  await describeGames(page, server, (_, bog) => {
    Object.assign(bog, { title: "Fen", summary: "A wetter game." });
    bog.rules = [{ heading: "Wading", paragraphs: ["Mind the <b>reeds</b>."] }];
    bog.options = bog.options.filter(({ name }) => name === "seconds");
    bog.options[0].label = "Heartbeats";
  });
  await arrive(page, server.url, "Ada");
  await expect(page.getByText("A wetter game.")).toBeVisible();
  await button(page, "Set up a room for Fen").click();
  await expect(dialog(page).getByRole("radio")).toHaveCount(0);
  await expect(page.getByText("More options")).toHaveCount(0);
  await page.getByLabel("Heartbeats").fill("9999");
  await button(page, "Open the room").click();
  await expect(alert(page, "Heartbeats")).toContainText("from 0 to 3600");
  await page.keyboard.press("Escape");

  await button(page, "How to play").click();
  await page.getByRole("tab", { name: "Fen" }).click();
  await expect(dialog(page)).toContainText(/WadingMind the <b>reeds<\/b>\..*An example.*Three ways to play/);
});

test("a game without a board is not offered, and its top ten is", async ({ page, server }) => {
  await describeGames(page, server, (games, bog) => {
    games.push({ ...bog, id: "chess", title: "Chess", boards: [{ ...bog.boards[0], id: "chess", title: "Chess" }] });
  });
  await arrive(page, server.url, "Ada");
  await expect(button(page, "Play Bog")).toBeVisible();
  await expect(button(page, "Play Chess")).toHaveCount(0);
  await button(page, "Top tens").click();
  await expect(page.getByLabel("Game", { exact: true }).getByRole("option").last()).toHaveText("Chess");
});

test("the page waits for the descriptions, however long", async ({ page, server }) => {
  await page.route("**/api/v1/games", (route) => route.abort(), { times: 1 });
  await arrive(page, server.url, "Ada");
  await expect(button(page, "Play Bog")).toBeVisible();
});

test("only the code of the room's game is fetched, and a reload mends a failure to fetch it", async ({
  page,
  server,
}) => {
  const scripts = [];
  page.on("request", (request) =>
    scripts.push(/\/assets\/(bog|target-word|dracones|parimpar|verba)-.*\.js/.exec(request.url())?.[1]),
  );
  await page.route("**/assets/bog-*.js", (route) => route.abort(), { times: 1 });
  const host = await Bot.host(server, "bog", {});
  await arrive(page, `${server.url}/${host.room}`, "Ada");
  await expect(heading(page, "This page needs a reload")).toBeVisible();
  await host.send("room.start");
  await button(page, "Reload").click();
  await expect(page.getByRole("toolbar", { name: "The board" })).toBeVisible();
  expect(scripts.filter(Boolean)).toEqual(["bog", "bog"]);
});

for (const [part, pattern] of [
  ["a game's styles", "**/assets/verba-*.css"],
  ["the screens after the first", "**/assets/named-screens-*.js"],
]) {
  test(`${part} are no part of the first load, and a reload mends a failure to fetch them`, async ({
    page,
    server,
  }) => {
    let requests = 0;
    await page.route(pattern, (route) => (requests++ === 0 ? route.abort() : route.continue()));
    const host = await Bot.host(server, "verba", {});
    await page.goto(`${server.url}/${host.room}`);
    await page.getByLabel("Your name").fill("Ada");
    expect(requests).toBe(0);
    await page.keyboard.press("Enter");
    await expect(heading(page, "This page needs a reload")).toBeVisible();
    await host.send("room.start");
    await button(page, "Reload").click();
    await expect(page.getByRole("group", { name: "Choices" })).toHaveCSS("display", "grid");
  });
}

test("a game's code that a dead network has swallowed is fetched again", async ({ page, network }) => {
  await page.route("**/assets/bog-*.js", () => undefined, { times: 1 });
  await arrive(page, network.url, "Ada");
  const swallowed = page.waitForRequest("**/assets/bog-*.js");
  await button(page, "Play Bog").click();
  await swallowed;
  network.cut();
  network.mend();
  await expect(page.getByRole("heading", { level: 1, name: "Bog" })).toBeVisible();
});
