import { Bot } from "./support/bot";
import { button, dialog, expect, heading, status } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { BotPupil } from "./support/pupils";
import { deals, movesOf } from "./support/script";
import { knock, openLesson, pupilTile, test, visit } from "./support/teacher";

const onNewDevices = (page) => page.getByRole("img", { name: "on a new device" });
const inbox = (page) => page.locator(".inbox");

test("new devices wait quietly for one click, and one with extra time at stake is asked about", async ({
  teacher,
  server,
  api,
}) => {
  const { classId, code, path } = await openLesson({ teacher, server, api }, ["Amir", "Bea"], ["Ada", "Amir", "Bea"]);
  await expect(onNewDevices(teacher)).toHaveCount(2);
  await expect(inbox(teacher)).toContainText("Nothing.");

  const [ada] = (await api("GET", path)).pupils;
  await api("PATCH", `classes/${classId}/pupils/${ada.id}`, { extra_time: 50 });
  await Bot.join(server, "Ada", code);
  await teacher.setViewportSize({ width: 360, height: 560 });
  await expect(inbox(teacher)).toContainText("Ada is on a new device, and has no extra time until you confirm it");
  await expect(button(teacher, "It is Ada")).toBeInViewport({ ratio: 1 });
  await inspect(teacher, "lesson-new-devices");
  await button(teacher, "It is Ada").click();
  await button(teacher, "Confirm 2 new devices").click();
  await expect(onNewDevices(teacher)).toHaveCount(0);
  await expect(inbox(teacher)).toContainText("Nothing.");
  expect((await api("GET", path)).pupils.map(({ device }) => device.confirmed)).toEqual([true, true, true]);
});

test("work under a borrowed name is moved in the lesson, and dropped after it", async ({ teacher, server, api }) => {
  const { classId, path, bots } = await openLesson({ teacher, server, api }, ["Ada", "Bea"], ["Ada", "Amir", "Bea"]);
  const mistakes = async () =>
    (await api("GET", `classes/${classId}/report`)).pupils.filter(({ wrong }) => wrong > 0).map(({ name }) => name);
  await api("POST", `${path}/activity`, { game: "dracones", options: { tiles: deals.dracones } });
  for (const pupil of bots.map((bot) => new BotPupil(bot))) {
    await pupil.isIn("dracones");
    await pupil.make(movesOf("dracones", 0)[0]);
  }
  expect(await mistakes()).toEqual(["Ada", "Bea"]);

  await pupilTile(teacher, "Ada").click();
  await button(teacher, "This is somebody else").click();
  await inspect(teacher, "lesson-somebody-else");
  await button(dialog(teacher), "Amir").click();
  await expect(status(teacher, "belong to Amir")).toBeVisible();
  await expect(teacher.getByRole("dialog")).toHaveCount(0);
  await bots[0].sees((view) => view?.seats[view.you].name === "Amir");
  expect(await mistakes()).toEqual(["Amir", "Bea"]);

  await api("DELETE", path);
  await visit(teacher, `class/${classId}/pupils`);
  await expect(teacher.getByRole("listitem").filter({ hasText: "Bea" })).toContainText("device not confirmed");
  await button(teacher, "Edit Bea").click();
  await inspect(teacher, "class-devices");
  await button(teacher, "Confirm").click();
  await expect(dialog(teacher)).not.toContainText("not confirmed");
  await button(teacher, "This was somebody else").click();
  await button(teacher, "Drop its work").click();
  await expect(heading(teacher, "Devices")).toBeHidden();
  expect(await mistakes()).toEqual(["Amir"]);
});

test("a namesake who has joined as an absent pupil becomes a pupil of their own", async ({ teacher, server, api }) => {
  const { bots } = await openLesson({ teacher, server, api }, ["Sam"], ["Sam"]);
  await pupilTile(teacher, "Sam").click();
  await button(teacher, "This is somebody else").click();
  await teacher.getByLabel("Somebody new").fill("Sam");
  await button(teacher, "Add").click();
  await expect(dialog(teacher).getByRole("alert")).toContainText("Sam");
  await teacher.getByLabel("Somebody new").fill("Sam B");
  await button(teacher, "Add").click();
  await bots[0].sees((view) => view?.seats[view.you].name === "Sam B");
  await expect(pupilTile(teacher, "Sam")).toContainText("not here");
});

test("a removed name on another device knocks, and is let in", async ({ teacher, server, api }) => {
  const { code } = await openLesson({ teacher, server, api }, ["Ada"], ["Ada"]);
  await pupilTile(teacher, "Ada").click();
  await button(teacher, "Remove").click();
  await expect(pupilTile(teacher, "Ada")).toContainText("removed");
  const ada = await knock(server, "Ada", code);
  await expect(inbox(teacher)).toContainText("Ada has a name or a device that you removed");
  await button(teacher, "Let in: Ada").click();
  await ada.sees((view) => view?.code === code);
});
