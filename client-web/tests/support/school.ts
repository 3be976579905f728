import { readFile } from "node:fs/promises";
import { Bot } from "./bot";
import { Coach } from "./coach";

export const thirtyNames =
  `Ada Amir Bea Caleb Chloé Dara Elif Ezra Farah Finn Grace Hana Hugo Imani Jonah Kai Lena Luca Maya
  Mei Noah Olive Omar Priya Quinn Rosa Sami Theo Uma Zoë`.split(/\s+/);

export async function makeClass(api, names = []) {
  const { id } = await api("POST", "classes", { name: "Latin 7b" });
  if (names.length > 0) await api("POST", `classes/${id}/roster`, names.join("\n"));
  return id;
}

export const namesIn = async (api, id) => (await api("GET", `classes/${id}`)).pupils.map(({ name }) => name).sort();

/** A lesson whose pupils are bots. The first of them finds the moves, and so takes a hint for every tile. */
export class BotLesson {
  static async open(api, server, classId, names) {
    const lesson = Object.assign(new BotLesson(), await api("POST", `classes/${classId}/lessons`), { api, bots: [] });
    for (const name of names) lesson.bots.push(await Bot.join(server, name, lesson.code));
    return lesson;
  }

  async start(game, options = {}) {
    await this.api("POST", `lessons/${this.code}/activity`, { game, options });
    // An answer comes after every view that was sent before it.
    await Promise.all(this.bots.map((bot) => bot.send("ping")));
  }

  /** Before each right match, the other pupils for whom `slips` holds make a wrong one, and those who `ask` take a hint. */
  async playLatin(game, options, { matches, slips = () => false, asks = () => false }) {
    await this.start(game, options);
    const [scout, ...others] = this.bots;
    const coach = new Coach(scout);
    const moveOf = (tiles) =>
      tiles.length > 0
        ? { type: coach.isDracones ? "match" : "group", tiles: tiles.map(({ id }) => id) }
        : { type: "no_more" };
    const mistakes = [];
    for (let step = 0; step < matches && scout.view.state.players[scout.view.you].status === "playing"; step++) {
      const wrong = await coach.mistake();
      const right = await coach.move();
      const play = async (bot, pupil) => {
        if (wrong && slips(pupil, step)) {
          await bot.act(moveOf(wrong));
          mistakes.push(wrong.map(({ text }) => text));
        }
        if (right[0] && asks(pupil, step)) await bot.act({ type: "hint", tile: right[0].id });
        await bot.act(moveOf(right));
      };
      await Promise.all(others.map(play));
    }
    if (scout.view.phase === "playing") await this.stop();
    return mistakes;
  }

  stop() {
    return this.api("DELETE", `lessons/${this.code}/activity`);
  }

  async end() {
    await this.api("DELETE", `lessons/${this.code}`);
    for (const bot of this.bots) bot.socket.close();
  }
}

/** Presses a button, and gives the file that it saves. */
export async function savedBy(button) {
  const [file] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}
