import { Bot } from "./support/bot";
import { Coach } from "./support/coach";
import {
  arrive,
  button,
  expect,
  figure,
  follow,
  fromMenu,
  heading,
  joinAndStart,
  playWord,
  status,
  stopClock,
  test,
  tileButton,
} from "./support/fixtures";

const bog = { board: "acdtcreovbioatwl", seconds: 0 };
const ownWords = (page) => page.getByRole("group", { name: "Your words" }).getByRole("listitem");
const reconnecting = (page) => page.getByText("Reconnecting");

async function startDracones(page, server, way) {
  const host = await Bot.host(server, "dracones", { layout: "small", seed: 1 });
  const rival = await Bot.join(server, "Noah", host.room);
  await joinAndStart(page, way, host);
  return { coach: new Coach(rival), points: () => host.view.state.players[1].points };
}

test("a reload in mid-game keeps the seat, the probes, the notes and the half-typed word", async ({ page, server }) => {
  await joinAndStart(page, server, await Bot.host(server, "target-word", { targets: ["see"] }));
  await playWord(page, "say");
  await button(page.getByRole("group", { name: "Position 1" }), "D").click();
  await page.getByRole("textbox").fill("se");
  await page.reload();
  await expect(page.getByRole("list", { name: "odd probes" }).getByRole("img")).toHaveAccessibleName("say");
  await expect(button(page, "D, crossed out")).toBeVisible();
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.keyboard.type("e\n");
  await expect(page.getByText("You found SEE in 2 probes")).toBeVisible();
});

test("a server that is killed in mid-game gets the words that were typed meanwhile", async ({ page, server }) => {
  await joinAndStart(page, server, await Bot.host(server, "bog", bog));
  await playWord(page, "vat");
  await expect(status(page, "VAT scores")).toBeVisible();
  await server.crash();
  await expect(reconnecting(page)).toBeVisible();
  await page.keyboard.type("tool abet ta");
  await expect(ownWords(page)).toHaveText(["abet waiting", "tool waiting", "vat 1"]);
  await server.start();
  await expect(reconnecting(page)).toBeHidden();
  await page.keyboard.type("b\n");
  await expect(ownWords(page)).toHaveText(["tab 1", "abet 1", "tool 1", "vat 1"]);
});

test("a move whose answer is lost costs once, even across a reload and a restart", async ({
  page,
  server,
  network,
}) => {
  const { coach, points } = await startDracones(page, server, network);
  const mistake = await coach.mistake();
  network.lose({ replies: true });
  for (const tile of mistake) await tileButton(page, tile).click();
  await expect.poll(points).toBe(-20);
  await server.crash();
  await server.start();
  network.cut();
  network.mend();
  await page.reload();
  await expect(status(page, "They do not agree")).toBeVisible();
  await fromMenu(page, "Give up");
  await button(page, "Give up").click();
  await expect(heading(page, "with 1 mistake.")).toBeVisible();
});

test("a move that never arrived is sent again when a silent network is noticed", async ({ page, server, network }) => {
  await page.clock.install();
  const { coach, points } = await startDracones(page, server, network);
  network.lose({ requests: true, replies: true });
  for (const tile of await coach.move()) await tileButton(page, tile).click();
  expect(points()).toBe(0);
  await page.clock.runFor(11_000);
  await expect(figure(page, "Tiles")).toHaveText("16");
  await follow(page, await coach.move());
  await expect(figure(page, "Tiles")).toHaveText("14");
});

test("a phone that wakes finds its dead connection at once, and what it missed", async ({ page, server, network }) => {
  await stopClock(page);
  const host = await Bot.host(server, "bog", bog);
  await arrive(page, `${network.url}/${host.room}`, "Ada");
  network.lose({ requests: true, replies: true });
  await host.send("room.start");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.clock.runFor(2500);
  await expect(page.getByRole("toolbar", { name: "The board" })).toBeVisible();
});

test("a tab that is restored without its storage returns to its seat", async ({ page, server }) => {
  await joinAndStart(page, server, await Bot.host(server, "bog", bog));
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(page.getByRole("toolbar", { name: "The board" })).toBeVisible();
});

test("words wait out a pause, and never reach a later round", async ({ page, server, network }) => {
  const host = await Bot.host(server, "bog", bog);
  await joinAndStart(page, network, host);
  await host.send("room.pause");
  await expect(heading(page, "Paused")).toBeVisible();
  await playWord(page, "vat");
  await expect(ownWords(page)).toHaveText(["vat waiting"]);
  await host.send("room.resume");
  await expect(ownWords(page)).toHaveText(["vat 1"]);

  network.cut();
  await expect(reconnecting(page)).toBeVisible();
  await playWord(page, "tool");
  await host.send("room.end");
  await host.send("room.reopen");
  await host.send("room.options", { options: bog });
  await host.send("room.start");
  network.mend();
  await expect(reconnecting(page)).toBeHidden();
  await expect(status(page, "TOOL came too late")).toBeVisible();
  await playWord(page, "bat");
  await expect(ownWords(page)).toHaveText(["bat 1"]);
});

test("the clock runs on without the network while others play, and every word that was too late is named", async ({
  page,
  server,
  network,
}) => {
  await page.clock.install();
  const host = await Bot.host(server, "bog", { ...bog, seconds: 600 }, { watch: false });
  await joinAndStart(page, network, host);
  network.cut();
  await expect(reconnecting(page)).toBeVisible();
  await page.keyboard.type("vat tool abet ");
  await page.clock.fastForward("10:00");
  await expect(page.getByRole("timer")).toHaveText("0:00");
  await host.send("room.end");
  network.mend();
  await expect(status(page, "VAT, TOOL and ABET came too late to count.")).toBeVisible();
});

test("in an outage only one WebSocket fails, since Firefox would hold the next ones back", async ({ page, server }) => {
  await joinAndStart(page, server, await Bot.host(server, "bog", bog));
  let sockets = 0;
  page.on("websocket", () => sockets++);
  await server.crash();
  for (let questions = 0; questions < 2; questions++) await page.waitForRequest(/healthz$/);
  await server.start();
  await expect(reconnecting(page)).toBeHidden();
  expect(sockets).toBe(2);
});

test("a server that has lost its data says that the room is gone, and takes the name afresh", async ({
  page,
  server,
}) => {
  const host = await Bot.host(server, "bog", bog);
  await joinAndStart(page, server, host);
  await server.crash();
  await server.start({ data: "fresh" });
  await expect(status(page, `You are no longer in room ${host.room}`)).toBeVisible();
  await button(page, "Play Bog").click();
  await expect(page.getByRole("toolbar", { name: "The board" })).toBeVisible();
});

test("a tab that was offline while its player moved to another does not take the seat back", async ({
  page,
  context,
  server,
}) => {
  const host = await Bot.host(server, "bog", bog);
  await joinAndStart(page, server, host);
  await page.routeWebSocket(/\/ws$/, (socket) => socket.close());
  await page.reload();
  await expect(heading(page, "Welcome back")).toBeVisible();
  await arrive(await context.newPage(), `${server.url}/${host.room}`, "Ada");
  await expect(heading(page, "playing somewhere else")).toBeVisible();
});
