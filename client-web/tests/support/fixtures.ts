import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { pathOfStart, spelling } from "../../src/games/bog/paths";
import { Network } from "./network";
import { Server } from "./programs";

export { expect };

/** What a small phone leaves between the browser's bars. */
export const phone = { width: 360, height: 560 };
export const laptop = { width: 1366, height: 768 };

// What the browser itself logs when a test takes the network away, or provokes a refusal.
const networkNoise = /^(WebSocket connection to|Failed to load resource)/;

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    expect(await server.end()).toEqual([]);
  },

  network: async ({ server }, use) => {
    const network = await Network.to(server);
    await use(network);
    network.end();
  },

  expectedFault: ["", { option: true }],

  // Every test fails on an exception, a breach of the Content-Security-Policy, or a request to another host.
  context: async ({ context, expectedFault }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on(
      "console",
      (line) => line.type() === "error" && !networkNoise.test(line.text()) && faults.push(line.text()),
    );
    context.on(
      "request",
      (request) => /^(blob:)?http:\/\/school\.test:/.test(request.url()) || faults.push(request.url()),
    );
    await use(context);
    expect(faults).toEqual(expectedFault ? [expect.stringContaining(expectedFault)] : []);
  },
});

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const region = (scope, name) => scope.getByRole("region", { name, exact: true });
export const alert = (scope, text) => scope.getByRole("alert").filter({ hasText: text });
export const heading = (scope, name) => scope.getByRole("heading", { name });
export const status = (page, text) => page.getByRole("status").filter({ hasText: text });
export const dialog = (page) => page.getByRole("dialog").last();
export const figure = (page, label) => page.locator(".stat", { hasText: label }).locator("b");
export const codeOf = (page) => new URL(page.url()).pathname.slice(1);

/** From here on, the page's timers run only when the test says so. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Opens the address, and gives a name. */
export async function arrive(page, url, name) {
  await page.goto(url);
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Your name")).toBeHidden();
}

/** Takes a seat in a bot's room, which then starts. */
export async function joinAndStart(page, { url }, host, name = "Ada") {
  await arrive(page, `${url}/${host.room}`, name);
  await host.send("room.start");
  await expect(page.getByRole("timer")).toBeVisible();
}

export async function playWord(page, word) {
  await page.getByRole("textbox").fill(word);
  await page.keyboard.press("Enter");
}

/** Finds a word on a board that the server has rolled, from among the commonest in English. */
export async function scoreInBog(page) {
  await expect(page.getByRole("toolbar", { name: "The board" })).toBeVisible();
  const faces = (await page.locator("main .cube .face").allTextContents()).map((face) => face.toLowerCase());
  const grid = { faces, side: Math.sqrt(faces.length), options: {} };
  const lists = [10, 20, 35].map((size) => readFileSync(`/usr/share/dict/scowl/english-words.${size}`, "latin1"));
  const words = lists
    .join("")
    .match(/^[a-z]{3,}$/gm)
    .filter((word) => spelling(grid, pathOfStart(grid, word)) === word);
  await playWord(page, words.slice(0, 3).join(" "));
  await expect(figure(page, "Words")).not.toHaveText("0");
}

export async function fromMenu(page, item) {
  await button(page, /menu$/i).click();
  await button(dialog(page), item).click();
}

export function tileButton(page, { text, kind, x, y, z, colour }) {
  const name = kind ? `free, row ${y + 1}, column ${x / 2 + 1}, height ${z + 1}` : new RegExp(`^${text} ${colour}`);
  return page.getByRole("toolbar", { name: "The table" }).getByRole("button", { name }).first();
}

/** Makes the move that a coach has made, and waits for its answer. */
export async function follow(page, tiles) {
  for (const tile of tiles) await tileButton(page, tile).click();
  if (tiles.length === 0) await button(page, "No more matches").click();
  await expect(page.locator("[aria-disabled=true]")).toHaveCount(0);
}
