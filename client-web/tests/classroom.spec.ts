import { Bot } from "./support/bot";
import {
  arrive,
  button,
  codeOf,
  dialog,
  expect,
  heading,
  joinAndStart,
  phone,
  status,
  stopClock,
  test,
} from "./support/fixtures";
import { expectInSight, inspect } from "./support/inspect";

const bog = { board: "acdtcreovbioatwl", seconds: 0 };

test("a projector keeps the QR code and a whole class in sight", async ({ page, server }) => {
  await arrive(page, server.url, "Magistra");
  await button(page, "Set up a room for Bog").click();
  await page.getByLabel("Host without playing").check();
  await button(page, "Open the room").click();
  await expect(page.getByText("0 of 64")).toBeVisible();
  for (let pupil = 1; pupil <= 64; pupil++) await Bot.join(server, `Pupil ${pupil}`, codeOf(page));
  await expect(page.getByText("64 of 64")).toBeVisible();
  await expect(page.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });
  await inspect(page, "class-lobby");
  await button(page, "Start the game").click();
  await expect(page.getByRole("listitem").nth(29)).toBeInViewport();
  await inspect(page, "class-playing");
  await button(page, "End").click();
  await button(page, "End the game").click();
  await expect(heading(page, "Game over")).toBeVisible();
  await expect(page.getByRole("listitem").nth(63)).toBeInViewport();
  await inspect(page, "class-results");
});

test("a latecomer is told of a seat in the next game, and gets it", async ({ page, context, server }) => {
  const host = await Bot.host(server, "bog", bog, { watch: false });
  await host.send("room.start");
  await page.goto(`${server.url}/${host.room}`);
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Join").click();
  await button(page, "Watch instead").click();
  await expect(page.getByText("You will have a seat in the next game.")).toBeVisible();
  const listed = await context.newPage();
  await arrive(listed, server.url, "Noah");
  await button(listed, `Watch ${host.room}`).click();
  await expect(listed.getByText("You will have a seat in the next game.")).toBeVisible();

  await host.send("room.end");
  await host.send("room.reopen");
  await expect(listed.getByText("You’re in.")).toBeVisible();
  await button(page, "Only watch").click();
  await expect(page.getByText("You are only watching.")).toBeVisible();
  await host.send("room.start");
  await button(page, "Play in the next game").click();
  await expect(page.getByText("You will have a seat in the next game.")).toBeVisible();
});

test("a pause that would make a game unranked asks first", async ({ page, server }) => {
  await arrive(page, server.url, "Ada");
  await button(page, "Play Bog").click();
  await button(page, "Pause").click();
  await expect(dialog(page)).toContainText("will not count for the top ten");
  await button(page, "Pause the game").click();
  await expect(status(page, "Unranked.")).toBeVisible();
});

test("a pupil is told of new options, and of becoming the host", async ({ page, server }) => {
  const host = await Bot.host(server, "target-word");
  await arrive(page, `${server.url}/${host.room}`, "Ada");
  await host.send("room.options", { options: { length: 5 } });
  await expect(page.getByRole("log")).toContainText("5 letters");
  await host.send("room.leave");
  await expect(status(page, "You are now the host")).toBeVisible();

  // The button that fills the room goes, and the focus stays near.
  await button(page, "+ Computer, easy").press("Enter");
  await expect(page.getByText("2 of 3")).toBeVisible();
  await button(page, "+ Computer, easy").press("Enter");
  await expect(page.getByText("3 of 3")).toBeVisible();
  await expect(page.locator("main :focus")).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use({ viewport: phone, hasTouch: true, isMobile: true });

  test("taps that go on after a round do nothing, and leaving asks first", async ({ page, server }) => {
    await stopClock(page);
    const host = await Bot.host(server, "bog", bog, { watch: false });
    await joinAndStart(page, server, host);
    await host.send("room.end");
    const { x, y } = await button(page, "Leave").boundingBox();
    for (let taps = 0; taps < 4; taps++) {
      await page.clock.runFor(500);
      await page.touchscreen.tap(x + 20, y + 20);
    }
    await expect(dialog(page)).toBeHidden();
    await page.clock.resume();
    await button(page, "Leave").tap();
    await expect(dialog(page)).toContainText("no seat in a rematch");
  });

  test("a double tap for a hint costs once, and leaves the hint in sight", async ({ page, server }) => {
    await stopClock(page);
    await joinAndStart(page, server, await Bot.host(server, "dracones", { seed: 7 }));
    const tile = page.getByRole("toolbar").getByRole("button").first();
    await button(page, "Hint").tap();
    await tile.tap();
    await expect(status(page, "Hint −3")).toBeVisible();
    await tile.tap();
    await expect(tile).toHaveAttribute("aria-pressed", "false");
    await expectInSight(page.locator(".gist"));
  });

  for (const game of ["bog", "dracones", "parimpar"]) {
    test(`the whole board of ${game} is in sight, upright and on its side`, async ({ page, server }) => {
      await joinAndStart(page, server, await Bot.host(server, game));
      for (const size of [phone, { width: 740, height: 360 }]) {
        await page.setViewportSize(size);
        await expect(page.getByRole("toolbar")).toBeInViewport({ ratio: 0.99 });
      }
    });
  }
});
