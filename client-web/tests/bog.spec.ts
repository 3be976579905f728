import { Bot } from "./support/bot";
import {
  alert,
  arrive,
  button,
  dialog,
  expect,
  figure,
  heading,
  joinAndStart,
  phone,
  playWord,
  status,
  test,
} from "./support/fixtures";
import { adminToken } from "./support/programs";

// A C D T / C R E O / V B I O / A T W L
const options = { board: "acdtcreovbioatwl", seconds: 0 };

const cube = (page, cell) => page.getByRole("toolbar", { name: "The board" }).getByRole("button").nth(cell);
const trail = (page) => page.locator("main .trail polyline");

async function centres(page, cells) {
  const boxes = await Promise.all(cells.map((cell) => cube(page, cell).boundingBox()));
  return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

async function traceWithMouse(page, cells) {
  const [first, ...rest] = await centres(page, cells);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y, { steps: 8 });
  await page.mouse.up();
}

test("a round of typed and traced words, to its list and paths", async ({ page, server }) => {
  const host = await Bot.host(server, "bog", options, { watch: false });
  await joinAndStart(page, server, host);
  await page.keyboard.type("vat");
  await expect(trail(page)).toHaveAttribute("points", "0.5,2.5 0.5,3.5 1.5,3.5");
  await page.keyboard.type(" deed\n");
  await expect(status(page, "DEED")).toBeVisible();

  // The diagonals must not catch the cubes beside them, and sliding back undoes a step.
  await traceWithMouse(page, [12, 9, 5, 9, 6, 3]);
  await expect(status(page, "ABET scores 1 point")).toBeVisible();
  for (const cell of [2, 6, 9, 10, 13]) await cube(page, cell).click();
  await page.keyboard.press("Enter");
  await expect(status(page, "DEBIT scores 2 points")).toBeVisible();
  await expect(figure(page, "Points")).toHaveText("4");

  await playWord(page, "vab");
  await button(status(page, "VAB"), /It is a real word/).click();
  await expect(page.getByRole("group", { name: "Your words" })).toContainText("vab proposed");

  await host.act({ type: "word", word: "tool" });
  await host.act({ type: "done" });
  await button(page, "I have finished").click();
  await button(page, "Finish now").click();
  await expect(heading(page, "You win!")).toBeVisible();
  await page.getByLabel("Show").selectOption("Found by Magistra");
  await expect(page.getByRole("toolbar", { name: "Words" }).getByRole("button")).toHaveText(["tool 1"]);
  await expect(trail(page)).toHaveAttribute("points", "3.5,0.5 3.5,1.5 3.5,2.5 3.5,3.5");
  await page.getByRole("tab", { name: "Statistics" }).click();
  await expect(page.getByRole("table", { name: "All rounds" }).getByRole("row").nth(1)).toContainText("Ada134");
});

test("a round that runs out of time does nothing with the keys that were still coming", async ({ page, server }) => {
  await arrive(page, server.url, "Ada");
  await button(page, "Set up a room for Bog").click();
  await page.getByLabel("Seconds").fill("1");
  await button(page, "Play alone").click();
  await expect(heading(page, "Game over")).toBeFocused();
  await page.keyboard.type("tool \n");
  await page.getByRole("tab", { name: "Transcript" }).click();
  await expect(page.locator("pre")).toContainText("Ada");
});

test("the rules are those of the room", async ({ page, server }) => {
  const host = await Bot.host(server, "bog", { seconds: 90, min_length: 4, reuse: "any", cancel_shared: true });
  await arrive(page, `${server.url}/${host.room}`, "Ada");
  await button(page, "Read the rules").click();
  await expect(dialog(page)).toContainText(/in 90 seconds.*even twice in a row.*at least 4 letters.*for neither/);
});

test("a board of another size than the chosen one, or with no word, is refused", async ({ page, server }) => {
  await arrive(page, server.url, "Ada");
  await button(page, "Set up a room for Bog").click();
  await page.getByText("More options").click();
  await page.getByRole("radio", { name: "5 × 5" }).check();
  await page.getByLabel("Letters of the board").fill("x".repeat(16));
  await button(page, "Play alone").click();
  await expect(dialog(page).getByRole("alert")).toContainText("16");
  await page.getByLabel("Letters of the board").fill("x".repeat(25));
  await button(page, "Play alone").click();
  await expect(status(page, /no word/)).toBeVisible();
});

test("a room can have a word list of its own", async ({ page, server }) => {
  await arrive(page, server.url, "Ada");
  await button(page, "Set up a room for Bog").click();
  await page.getByText("More options").click();
  await page.getByLabel("Letters of the board").fill("acdt creo vbio atwl");
  await button(page, "Use a list of your own").click();
  const file = { name: "words.txt", mimeType: "text/plain", buffer: Buffer.from("\ufeffvab\r\ntool\r\n", "utf16le") };
  await page.getByLabel("The list", { exact: true }).setInputFiles(file);
  await expect(page.getByText("Read from words.txt")).toBeVisible();
  await button(page, "Use this list").click();
  await expect(alert(page, "admin token")).toBeVisible();
  await page.getByLabel("Admin token").fill(adminToken);
  await button(page, "Use this list").click();
  await expect(status(page, "these 2 words")).toBeVisible();
  await button(page, "Done").click();
  await button(page, "Play alone").click();
  await expect(dialog(page)).toBeHidden();
  await playWord(page, "vab");
  await expect(status(page, "VAB scores")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: phone, hasTouch: true, isMobile: true });

  test("a finger traces and taps, and no keyboard covers the board", async ({ page, context, server }) => {
    await joinAndStart(page, server, await Bot.host(server, "bog", options));
    await expect(heading(page, "Bog")).toBeFocused();
    await expect(cube(page, 15)).toBeInViewport({ ratio: 1 });
    const screen = await context.newCDPSession(page);
    for (const [index, point] of (await centres(page, [3, 7, 11, 15])).entries()) {
      await screen.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [point] });
    }
    await expect(page.getByRole("textbox")).toHaveValue("tool");
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(status(page, "TOOL scores")).toBeVisible();
    for (const cell of [8, 12, 13]) await cube(page, cell).tap();
    await button(page, "Play").tap();
    await expect(status(page, "VAT scores")).toBeVisible();
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("the board stays above a keyboard that covers the page, as on iOS", async ({ page, server }) => {
    const left = 300;
    await joinAndStart(page, server, await Bot.host(server, "bog", options));
    await page.getByRole("textbox").tap();
    await page.evaluate((value) => {
      Object.defineProperty(visualViewport, "height", { value });
      visualViewport.dispatchEvent(new Event("resize"));
    }, left);
    const { y, height } = await cube(page, 15).boundingBox();
    expect(y + height).toBeLessThanOrEqual(left);
  });
});

test("a Latin round takes V for U, and explains its words", async ({ page, server }) => {
  const latin = { language: "latin", board: "amortisevandlcem", seconds: 0 };
  const host = await Bot.host(server, "bog", latin);
  await joinAndStart(page, server, host);
  await expect(cube(page, 8)).toContainText("U/V");
  await page.keyboard.type("vīt");
  await expect(trail(page)).toHaveAttribute("points", "0.5,2.5 1.5,1.5 0.5,1.5");
  await page.keyboard.type("a\n");
  await expect(status(page, "VITA scores 1 point. vīta: life")).toBeVisible();
  await traceWithMouse(page, [8, 5, 9]);
  await expect(status(page, "VIA scores 1 point")).toBeVisible();
  await playWord(page, "sand");
  await expect(status(page, "SAND is not in this game's vocabulary")).toBeVisible();
  await expect(button(page, /It is a real word/)).toHaveCount(0);

  await button(page, "I have finished").click();
  await button(page, "Finish now").click();
  await page.getByLabel("Search").fill("uitam");
  await expect(status(page, "VITAM")).toContainText(/vīta, vītae, f\.: life.*accusative singular/);
});

test("the home screen offers Latin, and a form shows only its language's options", async ({ page, server }) => {
  await arrive(page, server.url, "Ada");
  await button(page, "Set up a room for Bog").click();
  const form = dialog(page, "Set up Bog");
  await expect(form.getByLabel("Vocabulary")).toHaveCount(0);
  await form.getByRole("radio", { name: "Latin" }).check();
  await expect(form.getByLabel("Vocabulary")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Play in Latin: Bog").click();
  await expect(page.getByPlaceholder("Type or trace, in Latin")).toBeVisible();
});
