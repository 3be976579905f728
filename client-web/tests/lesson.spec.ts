import { button, dialog, expect, heading, status } from "./support/fixtures";
import { expectReportPage } from "./support/lesson-report";
import { BotPupil, BrowserPupil, TerminalPupil } from "./support/pupils";
import { thirtyNames } from "./support/school";
import { comparable, deals, expectedReport, movesOf } from "./support/script";
import { confirm, pupilTile, pupilTiles, test } from "./support/teacher";

// These numbers give the two real clients every kind of move.
const inBrowser = 0;
const inTerminal = 12;
const removed = 10;
const latecomer = 30;

const everybody = (pupils, work) => Promise.all(pupils.map(work));

/** Starts a game from its options, which `fill` sets, and waits until all are in it. */
async function start(teacher, pupils, game, title, fill) {
  await button(teacher, `Options for ${title}`).click();
  await teacher.getByText("More options").click();
  await fill();
  await button(teacher, "Start the game").click();
  await expect(status(teacher, "Now playing")).toBeVisible();
  await everybody(pupils, (pupil) => pupil.isIn(game));
}

async function chooseDeal(teacher, game) {
  const buffer = Buffer.from(JSON.stringify(deals[game]));
  await teacher.getByLabel("A fixed deal").setInputFiles({ name: "deal.json", mimeType: "application/json", buffer });
  await expect(status(teacher, `The deal has ${deals[game].length} tiles`)).toBeVisible();
}

test("a lesson of 30 pupils goes through four games and a crash, and its report has just what they did", async ({
  teacher,
  context,
  server,
  api,
}) => {
  test.setTimeout(600_000);
  const made = [];
  const record = (pupil, game, move) => made.push({ pupil: pupil.name, game, ...move });
  const play = async (pupil, game, from, to) => {
    for (const move of movesOf(game, pupil.number).slice(from, to)) {
      await pupil.make(move);
      record(pupil, game, move);
    }
  };

  await button(teacher, "Start a lesson").click();
  const code = (await teacher.locator(".big-code").innerText()).replace(/\s/g, "");
  const [projector] = await Promise.all([
    context.waitForEvent("page"),
    teacher.getByRole("link", { name: "Open the projector" }).click(),
  ]);
  const join = async (name, number) => {
    if (number === inBrowser) return BrowserPupil.join(await context.newPage(), server, name, code);
    return (number === inTerminal ? TerminalPupil : BotPupil).join(server, name, code);
  };
  const enrol = async (name, number) => Object.assign(await join(name, number), { number });
  let pupils = await everybody(thirtyNames, enrol);
  const bots = () => pupils.filter(({ bot }) => bot);
  await expect(heading(teacher, "30 pupils here")).toBeVisible();
  await expect(projector.getByRole("listitem")).toHaveCount(30);

  await test.step("Target Word, at tables", async () => {
    await start(teacher, pupils, "target-word", "Target Word", () => teacher.getByLabel("Seconds a turn").fill("0"));
    for (const { bot } of bots()) expect([2, 3]).toContain(bot.view.seats.length);
    await everybody(pupils, (pupil) => pupil.probe("day"));
    await expect(pupilTiles(teacher)).toContainText(pupils.map(() => /\b1 probe.*table \d+/));
    await confirm(teacher, "End the game");
  });

  await test.step("Bog, with a proposed word", async () => {
    await start(teacher, pupils, "bog", "Bog", async () => {
      await teacher.getByLabel("Seconds", { exact: true }).fill("600");
      await teacher.getByLabel("Letters of the board").fill("acdtcreovbioatwl");
    });
    await everybody(pupils, (pupil) => pupil.find("vat"));
    await everybody(pupils.slice(1, 3), (pupil) => pupil.find("brace"));
    await pupils[1].find("tib", "propose");
    await button(teacher, "Approve tib").click();
    await expect(pupilTile(teacher, "Amir")).toContainText("3 words");
    await confirm(teacher, "End the game");
    await expect(projector.getByRole("listitem")).toContainText([/Amir.*4 points/, /Bea.*3 points/]);
  });

  await test.step("Dracones, with a removal, a latecomer and a crash", async () => {
    await start(teacher, pupils, "dracones", "Dracones", () => chooseDeal(teacher, "dracones"));
    await everybody(pupils, (pupil) => play(pupil, "dracones", 0, 2));

    const outcast = pupils[removed];
    await pupilTile(teacher, outcast.name).click();
    await button(dialog(teacher), "Remove").click();
    await outcast.bot.sees((view) => view === null);
    await expect(outcast.bot.send("room.join", { room: code })).rejects.toThrow("room.join");
    pupils = pupils.filter((pupil) => pupil !== outcast);

    pupils.push(await enrol("Livia", latecomer));
    await pupils.at(-1).isIn("dracones");
    await play(pupils.at(-1), "dracones", 0, 2);

    // The server is killed with a move of each bot under way. Whether or not it got there, it must count once.
    const thirdMove = (pupil) => movesOf("dracones", pupil.number)[2];
    const senders = bots().map((pupil) => pupil.prepare(thirdMove(pupil)));
    await Promise.race(senders.map((send) => send()));
    await server.crash();
    for (const page of [teacher, projector]) await expect(status(page, "Reconnecting")).toBeVisible();
    await server.start();
    await everybody(bots(), ({ bot }) => bot.reconnect(server));
    await everybody(senders, (send) => send());
    for (const pupil of bots()) record(pupil, "dracones", thirdMove(pupil));
    await expect(status(teacher, "Reconnecting")).toBeHidden();
    await expect(heading(teacher, "30 of 31 pupils here")).toBeVisible();

    await everybody(pupils, (pupil) => play(pupil, "dracones", pupil.bot ? 3 : 2));
    await expect(heading(teacher, "Dracones is over")).toBeVisible();
  });

  await test.step("Parimpar, with a pause", async () => {
    await start(teacher, pupils, "parimpar", "Parimpar", () => chooseDeal(teacher, "parimpar"));
    await everybody(pupils, (pupil) => play(pupil, "parimpar", 0, 1));
    const tooEarly = pupils[1].prepare({ kind: "hint", texts: ["capit"] });
    await button(teacher, "Pause").click();
    await expect(projector.getByText("Paused")).toBeVisible();
    await expect(heading(pupils[inBrowser].page, "Paused")).toBeVisible();
    await expect(tooEarly()).rejects.toThrow(/paused/i);
    await button(teacher, "Resume").click();
    await expect(projector.getByText("Paused")).toBeHidden();
    await everybody(bots(), ({ bot }) => bot.sees(({ paused }) => !paused));
    await everybody(pupils, (pupil) => play(pupil, "parimpar", 1));
    await expect(heading(projector, "Parimpar is over")).toBeVisible();
    expect(new Set(bots().map(({ bot }) => bot.view.code))).toEqual(new Set([code]));
  });

  await test.step("the report", async () => {
    const lesson = await api("GET", `lessons/${code}`);
    await confirm(teacher, "End the lesson");
    await expect(heading(projector, "The lesson is over")).toBeVisible();
    const expected = expectedReport(made);
    const report = await api("GET", `classes/${lesson.class.id}/report?lesson=${lesson.id}`);
    expect(comparable(report)).toEqual(expected);
    expect(report.activities.map(({ game, results }) => `${game} ${results.length}`)).toEqual([
      "target-word 30",
      "bog 30",
      "dracones 30",
      "parimpar 30",
    ]);
    await expectReportPage(teacher, expected);
  });
});
