import { Bot } from "./support/bot";
import { Coach } from "./support/coach";
import {
  arrive,
  button,
  dialog,
  expect,
  follow,
  fromMenu,
  heading,
  joinAndStart,
  playWord,
  scoreInBog,
  status,
  test,
  tileButton,
} from "./support/fixtures";
import { inspect } from "./support/inspect";
import { adminToken } from "./support/programs";

const pupils = [
  "Noah",
  "Priya",
  "Mateo",
  "Isla",
  "Kenji",
  "Zoë",
  "Maximiliana-Konstantina",
  "Omar",
  "Livia",
  "Tomás",
  "Grace",
];

async function fill(server, host, howMany) {
  const bots = [];
  for (const name of pupils.slice(0, howMany)) bots.push(await Bot.join(server, name, host.room));
  return bots;
}

async function inspectDialog(page, name) {
  await inspect(page, name);
  await page.keyboard.press("Escape");
}

async function inspectTabs(page, scope, name) {
  for (const tab of await scope.getByRole("tab").all()) {
    await tab.click();
    await inspect(page, `${name}-${(await tab.innerText()).toLowerCase().replace(" ", "-")}`);
  }
}

async function watcherOf(context, server, host) {
  const page = await context.newPage();
  await page.goto(`${server.url}/${host.room}`);
  await page.getByLabel("Your name").fill("Projector");
  await button(page, "Join").click();
  await expect(page.getByRole("alert")).toContainText("started");
  if (host.view.game === "bog") await inspect(page, "join-refused");
  await button(page, "Watch instead").click();
  await expect(heading(page, "watching")).toBeVisible();
  return page;
}

test("the way in, and the dialogs", async ({ page, server }) => {
  const host = await Bot.host(server, "bog");
  await page.goto(`${server.url}/${host.room}`);
  await inspect(page, "join");
  await page.goto(server.url);
  await inspect(page, "entrance");
  await arrive(page, server.url, "Ada");
  await inspect(page, "home");
  await button(page, "How to play").click();
  await inspectTabs(page, dialog(page), "help");
  await page.keyboard.press("Escape");
  await button(page, /menu$/).click();
  await inspect(page, "menu");
  await button(page, "Change my name").click();
  await inspectDialog(page, "rename");
});

test("the forms", async ({ page, server }) => {
  await arrive(page, server.url, "Ada");
  for (const game of ["Target Word", "Dracones", "Bog", "Parimpar"]) {
    await button(page, `Set up a room for ${game}`).click();
    await page.getByText("More options").click();
    await inspect(page, `options-${game.toLowerCase().replace(" ", "-")}`);
    if (game === "Bog") {
      await button(page, "Use a list of your own").click();
      await inspectDialog(page, "bog-list");
    }
    if (game !== "Parimpar") await page.keyboard.press("Escape");
  }
  await button(page, "Make my own").click();
  await inspectDialog(page, "level-editor");
  await button(page, "Add a list").click();
  await page.getByLabel("Name of the list").fill("Chapter 4");
  await page.getByLabel("Admin token").fill(adminToken);
  await page.getByLabel("Entries").fill("puella, -ae, f. girl\nbonus, -a, -um good\nradix, radicis");
  await button(page, "Store the list").click();
  await status(page, "Stored").scrollIntoViewIfNeeded();
  await inspect(page, "list-editor");
});

test("Target Word", async ({ page, context, server }) => {
  const options = { length: 6, targets: ["garden", "planet", "silver"], turn_seconds: 600 };
  const host = await Bot.host(server, "target-word", options);
  await arrive(page, `${server.url}/${host.room}`, "Ada");
  await inspect(page, "lobby-guest");
  const rivals = await fill(server, host, 2);
  await host.send("room.start");
  for (const word of ["banter", "carted", "golden", "market", "warden", "gather", "harden"]) {
    await playWord(page, word);
    await expect(status(page, `${word} is`)).toBeVisible();
    for (const rival of rivals) await rival.act({ type: "probe", word });
  }
  const note = (position, letter) =>
    button(page.getByRole("group", { name: `Position ${position}` }), new RegExp(`^${letter}`));
  for (const [position, letters] of ["BCHMWGG", "OAA", "LNT", "KTH", "", "RT"].entries()) {
    for (const letter of letters) await note(position + 1, letter).click();
  }
  await inspect(page, "target-word");
  const watcher = await watcherOf(context, server, host);
  await inspect(watcher, "target-word-watched");
  await watcher.close();
  await playWord(page, "garden");
  await expect(heading(page, "You found GARDEN")).toBeVisible();
  await inspect(page, "target-word-early");
  await rivals[0].act({ type: "probe", word: "planet" });
  await rivals[1].act({ type: "quit" });
  await expect(heading(page, "first place")).toBeVisible();
  await inspectTabs(page, page, "target-word-results");
});

test("Bog", async ({ page, context, server }) => {
  const host = await Bot.host(server, "bog", { board: "qitesreovbioatwl", seconds: 600 });
  const rivals = await fill(server, host, 11);
  await joinAndStart(page, server, host);
  const words = ["vat", "tribe", "tool", "tire", "quite", "tier", "squire", "squirt"];
  for (const [index, rival] of rivals.entries()) {
    for (const word of words.slice(index % 7)) await rival.act({ type: "word", word });
  }
  await page.getByRole("textbox").pressSequentially(`oot ${words.join(" ")} quiet`);
  await expect(status(page, "SQUIRT scores")).toBeVisible();
  await inspect(page, "bog");
  const watcher = await watcherOf(context, server, host);
  await inspect(watcher, "bog-watched");
  await watcher.close();
  await host.send("room.pause");
  await expect(heading(page, "Paused")).toBeVisible();
  await inspect(page, "paused");
  await host.send("room.resume");
  await button(page, "I have finished").click();
  await inspect(page, "confirmation");
  await button(page, "Finish now").click();
  await expect(heading(page, "You found 8 words")).toBeVisible();
  await inspect(page, "bog-early");
  for (const rival of rivals) await rival.act({ type: "done" });
  await expect(heading(page, "first place")).toBeVisible();
  await inspectTabs(page, page, "bog-results");
});

for (const [game, options] of [
  ["dracones", { seed: 7 }],
  ["parimpar", { seed: 3, level: 7 }],
]) {
  test(game, async ({ page, context, server }) => {
    const host = await Bot.host(server, game, options);
    const [first, ...rivals] = await fill(server, host, 4);
    await joinAndStart(page, server, host);
    const coach = new Coach(first);
    await inspect(page, `${game}-start`);
    for (let move = 0; move < 3; move++) await follow(page, await coach.move());
    const mistake = await coach.mistake();
    await follow(page, mistake);
    await expect(status(page, "−20")).toBeVisible();
    await inspect(page, `${game}-mistake`);
    await tileButton(page, mistake[0]).click();
    await page.keyboard.press("h");
    await expect(status(page, "Hint")).toBeVisible();
    await inspect(page, `${game}-hint`);
    const watcher = await watcherOf(context, server, host);
    await inspect(watcher, `${game}-watched`);
    await host.send("room.pause");
    await expect(heading(page, "Paused")).toBeVisible();
    await inspect(page, `${game}-paused`);
    await host.send("room.resume");
    await fromMenu(page, "Give up");
    await button(page, "Give up").click();
    await expect(heading(page, "You gave up")).toBeVisible();
    await inspect(page, `${game}-early`);
    for (const rival of [first, ...rivals]) await rival.act({ type: "quit" });
    await expect(heading(page, "Game over")).toBeVisible();
    await inspectTabs(page, page, `${game}-results`);
    await inspect(watcher, `${game}-results-watched`);
  });
}

test("a host's lobby, a top ten, and interruptions", async ({ page, context, server }) => {
  await server.crash();
  await server.start({ flags: ["--public-url", "ludus.school.example", "--allow-origin", server.url] });
  await arrive(page, server.url, "Ada");
  await button(page, "Set up a room for Bog").click();
  await button(page, "Open the room").click();
  await expect(button(page, "Start the game")).toBeVisible();
  const rivals = await fill(server, { room: await page.locator(".big-code").textContent() }, 11);
  await inspect(page, "lobby-host");
  await button(page, "Start the game").click();
  await expect(page.getByRole("timer")).toBeVisible();
  await button(page, /menu$/).click();
  await inspectDialog(page, "menu-in-play");
  await scoreInBog(page);
  await button(page, "I have finished").click();
  await button(page, "Finish now").click();
  for (const rival of rivals.slice(0, 5)) await rival.act({ type: "done" });
  for (const rival of rivals.slice(5)) await rival.act({ type: "quit" });
  await expect(button(page, "Play again")).toBeVisible();
  await button(page, "Show all 12").click();
  await expect(page.getByRole("table", { name: "Results" }).getByRole("row")).toHaveCount(13);
  await inspect(page, "honours");
  await button(page, "Top tens").click();
  await inspectDialog(page, "top-tens");

  const second = await context.newPage();
  await arrive(second, server.url, "Ada");
  await expect(heading(page, "playing somewhere else")).toBeVisible();
  await inspect(page, "replaced");
  await button(second, "Lobby").click();
  await expect(second.getByRole("img", { name: "QR code" })).toBeVisible();
  await server.crash();
  await expect(second.getByText("Reconnecting")).toBeVisible();
  await inspect(second, "reconnecting");
  await button(page, "Play as somebody else").click();
  await page.getByLabel("Your name").fill("Livia");
  await page.keyboard.press("Enter");
  await expect(status(page, "Looking for the server")).toBeVisible();
  await inspect(page, "no-server");
});

test("a page that waits for its server, and one that is too old for it", async ({ page, server }) => {
  await joinAndStart(page, server, await Bot.host(server, "bog"));
  let isDown = true;
  await page.routeWebSocket(/\/ws$/, (socket) => {
    if (isDown) return socket.close();
    socket.connectToServer().onMessage((text) => socket.send(text.replace('"game":"bog"', '"game":"chess"')));
  });
  await page.reload();
  await expect(heading(page, "Welcome back, Ada")).toBeVisible();
  await inspect(page, "returning");
  isDown = false;
  await expect(heading(page, "needs a reload")).toBeVisible();
  await inspect(page, "outdated");
});
