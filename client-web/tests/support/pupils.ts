// A pupil of a lesson in each of three clients. All can wait for a game, play a word, and make a move of script.ts.
import { Bot } from "./bot";
import { arrive, button, expect, heading, playWord, status } from "./fixtures";

const titles = { "target-word": "Target Word", bog: "Bog", dracones: "Dracones", parimpar: "Parimpar", verba: "Verba" };

export class BotPupil {
  keys = 0;

  constructor(bot, name) {
    this.bot = bot;
    this.name = name;
  }

  static async join(server, name, code) {
    return new BotPupil(await Bot.join(server, name, code), name);
  }

  isIn(game) {
    return this.bot.sees((view) => view?.game === game && view.phase === "playing");
  }

  async probe(word) {
    await this.bot.sees(({ state, you }) => state.turn === you);
    await this.find(word, "probe");
  }

  find(word, type = "word") {
    return this.bot.act({ type, word });
  }

  /** Gives a function that sends the move, each time under the same key. */
  prepare({ kind, texts }) {
    const tiles = texts.map((text) => this.bot.view.state.tiles.find((tile) => tile.text === text).id);
    const actions = { hint: { type: "hint", tile: tiles[0] }, missed: { type: "no_more" } };
    const action = actions[kind] ?? { type: tiles.length === 2 ? "match" : "group", tiles };
    const key = ++this.keys;
    return () => this.bot.act(action, key);
  }

  make(move) {
    return this.prepare(move)();
  }
}

export class BrowserPupil {
  static async join(page, server, name, code) {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await arrive(page, `${server.url}/${code}`, name);
    return Object.assign(new BrowserPupil(), { name, page });
  }

  async isIn(game) {
    await expect(heading(this.page.locator(".play-bar"), titles[game])).toBeVisible();
  }

  async probe(word) {
    await playWord(this.page, word);
    const own = this.page.getByRole("list", { name: `probes of ${this.name}` }).getByRole("img", { name: word });
    await expect(own.or(this.page.getByText(/^You found/)).first()).toBeVisible();
  }

  async find(word) {
    await playWord(this.page, word);
    await expect(status(this.page, `${word} scores`)).toBeVisible();
  }

  async make({ kind, texts }) {
    const { page } = this;
    const tile = (text) => button(page.getByRole("toolbar", { name: "The table" }), new RegExp(`^${text} `));
    if (kind === "missed") await button(page, "No more matches").click();
    for (const text of texts) await tile(text).click({ button: kind === "hint" ? "right" : "left" });
    if (kind === "right") return expect(tile(texts[0])).toHaveCount(0);
    await expect(status(page, { wrong: "−20", hint: "Hint −3", missed: "Look again −5" }[kind])).toBeVisible();
    await expect(page.locator("[aria-disabled=true]")).toHaveCount(0);
    if (kind === "hint") await this.outwaitDoubleTap(tile(texts[0]));
  }

  /** For a moment after a hint, its tile ignores presses. */
  async outwaitDoubleTap(tile) {
    await expect.poll(() => tile.click().then(() => tile.getAttribute("aria-pressed"))).toBe("true");
    await this.page.keyboard.press("Escape");
  }
}

export class TerminalPupil {
  static join(server, name, code) {
    return Object.assign(new TerminalPupil(), { name, terminal: server.terminal(name, "join", code) });
  }

  isIn(game) {
    return this.terminal.printed(new RegExp(titles[game]));
  }

  async answerTo(line, pattern) {
    this.terminal.output = "";
    this.terminal.type(line);
    await this.terminal.printed(pattern);
  }

  probe(word) {
    return this.answerTo(`/wait turn\n${word}`, new RegExp(`${this.name}.*${word}|found ${word}`, "i"));
  }

  find(word) {
    return this.answerTo(word, new RegExp(`${word}.*point`, "i"));
  }

  make({ kind, texts }) {
    const line = { hint: `hint ${texts[0]}`, missed: "nomore" }[kind] ?? texts.join(" ");
    return this.answerTo(line, /points/);
  }
}
