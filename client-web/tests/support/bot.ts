import { once } from "node:events";
import WebSocket from "ws";
import { patched } from "../../src/protocol/view";

/** A player who speaks the protocol directly. */
export class Bot {
  view = null;
  waiting = new Map();
  lastId = 0;

  static async arrive(server, name, localAddress) {
    const bot = Object.assign(new Bot(), { localAddress });
    bot.token = (await bot.connect(server, { name })).token;
    return bot;
  }

  /** A bot in a room of its own. */
  static async host(server, game, options = {}, { name = "Magistra", watch = true } = {}) {
    const bot = await Bot.arrive(server, name);
    bot.room = (await bot.send("room.create", { game, options, watch })).room;
    return bot;
  }

  static async join(server, name, room, localAddress) {
    const bot = await Bot.arrive(server, name, localAddress);
    await bot.send("room.join", { room });
    return bot;
  }

  /** Comes back as the same player, as after a restart of the server. */
  reconnect(server) {
    return this.connect(server, { token: this.token });
  }

  async connect(server, greeting) {
    this.socket = new WebSocket(`ws://127.0.0.1:${server.port}/ws`, { localAddress: this.localAddress });
    this.socket.on("message", (text) => this.receive(JSON.parse(text)));
    // The end of a test resets the connection.
    this.socket.on("error", () => undefined);
    await once(this.socket, "open");
    return this.send("hello", { protocol: 1, ...greeting });
  }

  /** Waits until the view is as wanted. It is null while the bot is in no room. */
  async sees(isWanted) {
    while (!isWanted(this.view)) await once(this.socket, "message");
  }

  receive(message) {
    if (message.type === "left") this.view = null;
    if (message.type === "view") this.view = message.view;
    if (message.type === "patch") this.view = patched(this.view, message.ops);
    this.waiting.get(message.id)?.(message);
  }

  async send(type, fields = {}) {
    const id = ++this.lastId;
    this.socket.send(JSON.stringify({ id, type, ...fields }));
    const reply = await new Promise((resolve) => this.waiting.set(id, resolve));
    if (reply.type === "error") throw new Error(`${type}: ${reply.message}`);
    return reply;
  }

  act(action, key) {
    return this.send("game.act", { action, key });
  }
}
