import { Bot } from "./support/bot";
import { arrive, button, codeOf, expect, heading } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { book, stages } from "./support/lists";
import { adminToken } from "./support/programs";
import { apiOf, confirm, openLesson, test } from "./support/teacher";

test("a lesson plays a range of chapters, and the teacher's page and the projector say so", async ({
  teacher,
  api,
  server,
}) => {
  await api("PUT", "teacher/vocabularies/Stages", stages);
  await api("PUT", "teacher/vocabularies/Book", book);
  await api("PUT", "teacher/target-lists/Weeks", "Word,Week\ncat,1\ndog,1\nowl,2\nemu,3");
  const { bots, path } = await openLesson({ teacher, server, api }, ["Ada"]);
  await button(teacher, "Options for Dracones").click();
  await expect(teacher.getByLabel("From chapter")).toBeHidden();
  await teacher.getByLabel("Vocabulary").selectOption("Book");
  await teacher.getByLabel("From chapter").selectOption("10");
  await teacher.getByLabel("Vocabulary").selectOption("Stages");
  await expect(teacher.getByLabel("From chapter")).toHaveValue("1");
  await teacher.getByLabel("To chapter").selectOption("1");
  await teacher.getByLabel("From chapter").selectOption("2");
  await expect(teacher.getByLabel("To chapter")).toHaveValue("2");
  await teacher.getByLabel("To chapter").selectOption("4");
  await inspect(teacher, "lesson-chapters");
  await button(teacher, "Start the game").click();
  await expect(teacher.getByText('the list "Stages" · chapters 2 to 4')).toBeVisible();
  const { activity, projector } = await api("GET", path);
  expect(activity.options.chapters).toEqual(["2", "3", "4"]);
  const screen = await teacher.context().newPage();
  await screen.goto(`${server.url}/projector#${projector}`);
  await expect(heading(screen, "Dracones chapters 2 to 4")).toBeVisible();
  await inspect(screen, "projector-chapters");
  await screen.close();
  await confirm(teacher, "End the game");

  await button(teacher, "Options for Target Word").click();
  await teacher.getByLabel("Targets from").selectOption("Weeks");
  await teacher.getByLabel("From chapter").selectOption("3");
  await button(teacher, "Start the game").click();
  await confirm(teacher, "End the game");
  await bots[0].sees(({ game, phase }) => game === "target-word" && phase === "finished");
  expect(bots[0].view.state.players[0].target).toBe("emu");

  await api("DELETE", "teacher/target-lists/Weeks");
  await teacher.reload();
  await expect(teacher.getByText(/^3 letters(?!.*(Weeks|chapter))/)).toBeVisible();
  await expect(teacher.getByText('the list "Stages" · chapters 2 to 4')).toBeVisible();
});

test("a room plays a range of chapters of the server's vocabulary", async ({ page, server }) => {
  await apiOf(server, adminToken)("PUT", "admin/vocabularies/Stages", stages);
  await arrive(page, server.url, "Ada");
  await button(page, "Set up a room for Dracones").click();
  await page.getByLabel("Vocabulary").selectOption("Stages");
  await page.getByLabel("To chapter").selectOption("3");
  await inspect(page, "room-chapters");
  await button(page, "Open the room").click();
  await expect(page.getByRole("list", { name: "Options" })).toContainText("chapters 1 to 3");
  const guest = await Bot.join(server, "Noah", codeOf(page));
  expect(guest.view.options.chapters).toEqual(["1", "2", "3"]);
  await button(page, /options/i).click();
  await expect(page.getByLabel("To chapter")).toHaveValue("3");
  await page.getByLabel("Vocabulary").selectOption("The built-in words");
  await button(page, "Save").click();
  await expect(page.getByText("chapters 1 to 3")).toBeHidden();
});

test("a room plays chapters of the built-in words", async ({ page, server }) => {
  await arrive(page, server.url, "Ada");
  await button(page, "Set up a room for Dracones").click();
  await page.getByLabel("Choose chapters").check();
  await expect(page.getByLabel("To chapter")).toHaveValue("4");
  await inspect(page, "room-built-in-chapters");
  await page.getByLabel("To chapter").selectOption({ label: "40" });
  await button(page, "Open the room").click();
  await expect(page.getByRole("list", { name: "Options" })).toContainText("chapters 1 to 40");
  await button(page, /options/i).click();
  await page.getByLabel("Choose chapters").uncheck();
  await button(page, "Save").click();
  await expect(page.getByText("chapters 1 to 40")).toBeHidden();
});
