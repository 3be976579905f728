import { Bot } from "./bot";
import { button, test as base, dialog, expect, heading } from "./fixtures";
import { BotLesson, makeClass } from "./school";

/** The API with a key. A text or a Buffer is sent as it is, and anything else as JSON. A refusal throws. */
export function apiOf(server, key) {
  return async (method, path, body) => {
    const isJson = typeof body === "object" && !Buffer.isBuffer(body);
    const response = await fetch(`http://127.0.0.1:${server.port}/api/v1/${path}`, {
      method,
      // A connection that was kept open would not survive a restart of the server.
      headers: { Authorization: `Bearer ${key}`, Connection: "close" },
      body: isJson ? JSON.stringify(body) : body,
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`);
    return response.json();
  };
}

export const test = base.extend({
  /** The API as the server's own teacher. */
  api: async ({ server }, use) => {
    await use(apiOf(server, (await server.teacherLink()).split("#key=")[1]));
  },

  /** The page, after it has followed the link that the server prints at start-up. */
  teacher: async ({ page, server }, use) => {
    await page.goto(await server.teacherLink());
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await use(page);
  },
});

/** Goes to a route of the teacher's page, such as "class/ID/words". */
export const visit = (page, route) => page.goto(new URL(`#/${route}`, page.url()).href);

/** Makes a class, and shows that section of its page. */
export async function openClass(teacher, api, section, names) {
  const id = await makeClass(api, names);
  await visit(teacher, `class/${id}/${section}`);
  await expect(heading(teacher, "Latin 7b")).toBeVisible();
  return id;
}

export const reading = (page) => page.getByRole("table", { name: "How each line was read" });

/** Opens a lesson of a new class, and has a bot join it under each name. */
export async function lessonWith({ server, api }, names, roster) {
  const classId = await makeClass(api, roster);
  const lesson = await BotLesson.open(api, server, classId, names);
  return { ...lesson, classId, path: `lessons/${lesson.code}` };
}

/** Does the same, and shows the lesson on the teacher's page. */
export async function openLesson({ teacher, server, api }, names, roster) {
  const lesson = await lessonWith({ server, api }, names, roster);
  await visit(teacher, `lesson/${lesson.code}`);
  await expect(heading(teacher, "Pick a game")).toBeVisible();
  return lesson;
}

/** A bot that is refused, and waits at the door. */
export async function knock(server, name, room) {
  const bot = await Bot.arrive(server, name);
  await expect(bot.send("room.join", { room })).rejects.toThrow("room.join");
  return bot;
}

export const pupilTiles = (page) => page.getByRole("list", { name: "Pupils" }).getByRole("button");
export const pupilTile = (page, name) => pupilTiles(page).filter({ has: page.getByText(name, { exact: true }) });

/** The names in each team on the teacher's page. */
export const shownTeams = (page) =>
  page
    .getByRole("list", { name: "Pupils of" })
    .evaluateAll((teams) => teams.map((team) => [...team.querySelectorAll("bdi")].map((name) => name.textContent)));

/** Presses a button, and then the one of the same name in the dialog that asks to be sure. */
export async function confirm(page, action) {
  await button(page, action).click();
  await button(dialog(page), action).click();
}

/** The letters of each name that can be read, without those that a cut hides. */
export const readableNames = (names) =>
  names.evaluateAll((all) =>
    all.map((name) =>
      [...(name.children.length > 0 ? name.children : [name])]
        .flatMap((part) => {
          const ellipsis = part.scrollWidth > part.clientWidth ? parseFloat(getComputedStyle(part).fontSize) * 0.75 : 0;
          const edge = Math.min(part.getBoundingClientRect().right - ellipsis, name.getBoundingClientRect().right) + 1;
          return [...part.textContent].filter((letter, at) => {
            const range = new Range();
            range.setStart(part.firstChild, at);
            range.setEnd(part.firstChild, at + 1);
            return range.getBoundingClientRect().right <= edge;
          });
        })
        .join(""),
    ),
  );

/** Saves a picture of the page as it is, if pictures are wanted. */
export async function pictureOf(page, name) {
  if (process.env.LUDUS_SCREENSHOTS) await page.screenshot({ path: `${process.env.LUDUS_SCREENSHOTS}/${name}.png` });
}

/** Prints to PDF, and gives the number of pages. */
export async function pagesOf(page, format, name) {
  const path = process.env.LUDUS_SCREENSHOTS && `${process.env.LUDUS_SCREENSHOTS}/${name}-${format}.pdf`;
  return (await page.pdf({ format, path })).toString("latin1").match(/\/Type \/Page\b/g).length;
}

/** A bot that has signed in with that card. */
export async function botWithCard(server, code) {
  const bot = await Bot.arrive(server, "Guest");
  await bot.send("class.enter", { code });
  return bot;
}

/** Gives a class a syllabus on a list of its own. */
export async function teachWords(api, classId, list) {
  await api("PUT", `classes/${classId}/vocabularies/Words`, list);
  await api("PATCH", `classes/${classId}`, { syllabus: { vocabulary: "Words" } });
}
