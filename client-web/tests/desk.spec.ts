import { Bot } from "./support/bot";
import { Coach } from "./support/coach";
import { button, dialog, expect, fromMenu, heading, status } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { adminToken } from "./support/programs";
import { apiOf, confirm, lessonWith, pictureOf, pupilTile, test, visit } from "./support/teacher";

test("three clicks and no typing lead from the start-up link to a game on the projector", async ({
  page,
  context,
  server,
}) => {
  const presses = [];
  await context.exposeFunction("pressed", (type) => presses.push(type));
  await context.addInitScript(() => {
    for (const type of ["click", "keydown"]) addEventListener(type, () => window.pressed(type), true);
  });
  await page.goto(await server.teacherLink());
  await button(page, "Start a lesson").click();
  const opened = context.waitForEvent("page");
  await page.getByRole("link", { name: "Open the projector" }).click();
  const projector = await opened;
  const code = await projector.locator(".big-code").getAttribute("aria-label");
  const ada = await Bot.join(server, "Ada", code.replaceAll(" ", ""));
  await button(page, "Start Dracones").click();
  await ada.sees(({ phase, game }) => phase === "playing" && game === "dracones");
  await expect(projector.getByRole("timer")).toBeVisible();
  expect(presses).toEqual(["click", "click", "click"]);
});

test("the key leaves the address bar, and stays in the browser until the teacher signs out", async ({
  teacher,
  server,
}) => {
  const link = await server.teacherLink();
  const key = link.split("=")[1];
  expect(teacher.url()).toBe(`${server.url}/teach#/`);
  await teacher.reload();
  await expect(heading(teacher, "Salve, Teacher!")).toBeVisible();
  await inspect(teacher, "desk-first");

  await button(teacher, "Menu").click();
  await inspect(teacher, "desk-menu");
  await button(teacher, "Sign out").click();
  const field = teacher.getByLabel("link or key");
  await expect(field).toBeFocused();
  expect(await teacher.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(key);
  for (const wrong of ["clāvis", key.slice(1)]) {
    await field.fill(wrong);
    await button(teacher, "Sign in").click();
    await expect(teacher.getByRole("alert")).toContainText("does not know that key");
  }
  await inspect(teacher, "desk-sign-in");
  await field.fill(` ${link} `);
  await button(teacher, "Sign in").click();
  await expect(heading(teacher, "Salve, Teacher!")).toBeVisible();
});

for (const hasStorage of [true, false]) {
  test(`signing out signs out every tab, ${hasStorage ? "with" : "without"} storage`, async ({
    context,
    server,
    api,
  }) => {
    if (!hasStorage) await context.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
    const { code } = await lessonWith({ server, api }, ["Ada"]);
    const [desk, lesson] = [await context.newPage(), await context.newPage()];
    for (const page of [desk, lesson]) await page.goto(await server.teacherLink());
    await visit(lesson, `lesson/${code}`);
    await pupilTile(lesson, "Ada").click();
    await fromMenu(desk, "Sign out");
    await expect(button(lesson, "Sign in")).toBeVisible();
    await expect(lesson.locator("body")).not.toContainText("Ada");
  });
}

test("a kept link or a password manager signs in a browser that has forgotten the key", async ({ teacher, server }) => {
  const link = await server.teacherLink();
  await button(teacher, "Keep your link").click();
  const bookmark = await teacher.getByRole("link", { name: "Teach with Ludus" }).getAttribute("href");
  await button(teacher, "Copy the link").click();
  await expect(status(teacher, "Copied")).toBeVisible();
  await expect(teacher.locator("body")).not.toContainText(link.split("=")[1]);
  await inspect(teacher, "desk-bookmark");
  await teacher.reload();
  await expect(heading(teacher, "Salve, Teacher!")).toBeVisible();
  await expect(button(teacher, "Keep your link")).toBeHidden();

  const password = teacher.locator("form [name=password][type=password][autocomplete=current-password]");
  for (const comeBack of [
    () => teacher.goto(bookmark),
    () => password.press("Control+V").then(() => password.press("Enter")),
    () => password.evaluate((field, key) => (field.value = key), link).then(() => password.press("Enter")),
  ]) {
    await teacher.evaluate(() => localStorage.clear());
    await teacher.reload();
    await expect(password).toBeFocused();
    await comeBack();
    await expect(heading(teacher, "Salve, Teacher!")).toBeVisible();
    expect(teacher.url()).toBe(`${server.url}/teach#/`);
  }
  expect(await teacher.context().cookies()).toEqual([]);
});

test("a revoked key ends the teacher's page, and a new one leads back to the lesson", async ({ page, server }) => {
  const admin = apiOf(server, adminToken);
  const { id, key } = await admin("POST", "admin/teachers", { name: "Cornelia" });
  await page.goto(`${server.url}/teach#key=${key}`);
  await button(page, "Start a lesson").click();
  await expect(heading(page, "Pick a game")).toBeVisible();
  await admin("DELETE", `admin/teachers/${id}/key`);
  await expect(page.getByText("Your key no longer works")).toBeVisible();
  await page.getByLabel("link or key").fill((await admin("POST", `admin/teachers/${id}/key`)).key);
  await page.keyboard.press("Enter");
  await expect(heading(page, "Pick a game")).toBeVisible();
});

test("the desk has the classes and the teacher's name, and Back returns to it", async ({ teacher, server, api }) => {
  const { code, bots } = await lessonWith({ server, api }, ["Ada"]);
  await teacher.reload();
  await button(teacher, "Change my name").click();
  await dialog(teacher).getByRole("textbox").fill("Cornelia");
  await button(teacher, "Save").click();
  await expect(heading(teacher, "Salve, Cornelia!")).toBeVisible();
  await bots[0].sees(({ host_name }) => host_name === "Cornelia");

  await button(teacher, "New class").click();
  await dialog(teacher).getByRole("textbox").fill("x".repeat(41));
  await button(teacher, "Add the class").click();
  await expect(dialog(teacher).getByRole("alert")).toContainText("40");
  await dialog(teacher).getByRole("textbox").fill("<b>Year 9");
  await button(teacher, "Add the class").click();
  await expect(teacher.getByRole("heading", { level: 1 })).toHaveText("<b>Year 9");
  await teacher.goBack();
  await expect(teacher.getByRole("list", { name: "Your classes" }).getByRole("listitem")).toHaveCount(2);
  await inspect(teacher, "desk");

  await button(teacher, "Back to the lesson: Latin 7b").click();
  await expect(teacher).toHaveTitle(`Lesson ${code} · Ludus`);
  await teacher.goBack();
  await expect(heading(teacher, "Salve, Cornelia!")).toBeVisible();
});

test("a lesson outlasts its tab and the server, and one that ends elsewhere leads to its report", async ({
  teacher,
  context,
  server,
  api,
}) => {
  const { path, id } = await lessonWith({ server, api }, ["Ada"]);
  await api("POST", `${path}/activity`, { game: "bog", options: { seconds: 0 } });
  await teacher.close();
  const page = await context.newPage();
  await page.goto(`${server.url}/teach`);
  await button(page, /^Back to the lesson/).click();
  await expect(status(page, "Now playing")).toBeVisible();

  await server.crash();
  await expect(status(page, "The server is away")).toBeVisible();
  await button(page, "Pause").click();
  await expect(status(page, "cannot be reached")).toBeVisible();
  await server.start();
  await expect(status(page, "The server is away")).toBeHidden();
  await page.reload();
  await expect(status(page, "Now playing")).toBeVisible();

  await api("DELETE", path);
  await expect(heading(page, "This lesson is over")).toBeVisible();
  await expect(page.getByRole("link", { name: "See its report" })).toHaveAttribute("href", new RegExp(`lesson=${id}$`));
  await inspect(page, "lesson-over");
  await visit(page, "lesson/OTHER");
  await expect(page.getByText("open lesson with the code OTHER")).toBeVisible();
});

test("a lesson at rest gives way to a new one, and a page left on it leads there", async ({ teacher, server, api }) => {
  const { classId, code, path } = await lessonWith({ server, api }, ["Ada"]);
  // The server's own tests let the hour pass on a fake clock.
  await teacher.route(/\/api\/v1\/(teacher|classes\/\w+|lessons\/\w+)$/, async (route) => {
    const answer = await api("GET", route.request().url().split("/api/v1/")[1]);
    for (const each of answer.classes ?? [answer]) Object.assign(each, { lesson_at_rest: true, at_rest: true });
    await route.fulfill({ json: answer });
  });
  await teacher.reload();
  await expect(teacher.locator(".class-card .main")).toHaveText("Start a lesson");
  await inspect(teacher, "desk-at-rest");
  await visit(teacher, `class/${classId}/pupils`);
  await expect(teacher.locator(".class-head .main")).toHaveText("Start a lesson");
  const orders = [];
  teacher.on("request", (request) => request.method() === "POST" && orders.push(request.url()));
  await button(teacher, "Back to the last one").click();
  await expect(teacher).toHaveTitle(`Lesson ${code} · Ludus`);
  await expect(button(teacher, "Start a new lesson")).toBeVisible();
  expect(orders).toEqual([]);
  await pictureOf(teacher, "lesson-at-rest");
  await teacher.unrouteAll({ behavior: "wait" });

  await api("DELETE", path);
  const next = await api("POST", `classes/${classId}/lessons`);
  await teacher.getByRole("link", { name: "Go to the new lesson" }).click();
  await expect(teacher).toHaveTitle(`Lesson ${next.code} · Ludus`);
});

test("ending a lesson that nobody has joined leads to the desk", async ({ teacher }) => {
  await button(teacher, "Start a lesson").click();
  await teacher.getByRole("link", { name: "Report" }).click();
  await expect(teacher.getByText("Nobody made a move")).toBeVisible();
  await teacher.goBack();
  await confirm(teacher, "End the lesson");
  await expect(status(teacher, "Nobody joined it, so it has no report")).toBeVisible();
  await expect(button(teacher, "Start a lesson: My class")).toBeVisible();
});

test("a teacher takes a score off a public top ten", async ({ teacher, server, api }) => {
  const host = await Bot.host(server, "dracones", {}, { name: "Nemo", watch: false });
  await host.send("room.start");
  const coach = new Coach(host);
  while (host.view.phase === "playing") await coach.move();
  await teacher.getByRole("link", { name: "Public top tens" }).click();
  await teacher.getByLabel("Game", { exact: true }).selectOption("Dracones");
  await expect(button(teacher, /^Remove .* by Nemo$/)).toBeVisible();
  await inspect(teacher, "desk-top-tens");
  await button(teacher, /^Remove .* by Nemo$/).click();
  await button(teacher, "Remove the score").click();
  await expect(teacher.getByText("Nobody yet")).toBeVisible();
  expect((await api("GET", "leaderboards/dracones")).entries).toEqual([]);
});

test("an answer that was held up does not undo a newer one", async ({ teacher, server, api }) => {
  const { code, path } = await lessonWith({ server, api }, ["Ada"]);
  await api("POST", `${path}/activity`, { game: "bog" });
  await visit(teacher, `lesson/${code}`);
  await expect(button(teacher, "Pause")).toBeVisible();

  const polls = [];
  await teacher.route(`**/${path}`, (route) =>
    route.request().method() === "GET" ? polls.push(route) : route.continue(),
  );
  const old = await api("GET", path);
  await expect.poll(() => polls.length).toBe(1);
  await button(teacher, "Pause").click();
  await expect(button(teacher, "Resume")).toBeVisible();
  await polls[0].fulfill({ json: old });
  await expect.poll(() => polls.length).toBe(2);
  expect(await button(teacher, "Resume").isVisible()).toBe(true);
});
