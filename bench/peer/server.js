// Target Word for three players on Colyseus, as a yardstick. Usage: node server.js WORD_FILE [PATCH_MS]
// It stores nothing. Its transport is ws, because the uWebSockets one does not install from npm alone.
import { readFileSync } from "node:fs";
import { Room, Server } from "@colyseus/core";
import { ArraySchema, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const SEATS = 3,
  MOVES_PER_GAME = 30;
const words = readFileSync(process.argv[2], "utf8")
  .split(/\r?\n/)
  .filter((w) => /^[a-z]{3}$/.test(w));
const dictionary = new Set(words);
const patchMs = Number(process.argv[3] ?? 0);

const Probe = schema({ word: "string", result: "string" });
const Player = schema({ name: "string", probes: [Probe] });
const State = schema({ turn: "uint8", moves: "uint32", players: [Player] });

function answer(word, target) {
  if (word === target) return "found";
  let same = 0;
  for (let i = 0; i < word.length; i++) if (word[i] === target[i]) same++;
  return same % 2 ? "odd" : "even";
}

class TargetWord extends Room {
  maxClients = SEATS;
  patchRate = patchMs || null;
  state = new State().assign({ turn: 0, moves: 0, players: new ArraySchema() });

  onCreate() {
    this.restart();
    this.onMessage("probe", (client, request) => {
      const reply = this.probe(client.userData.seat, String(request?.word).toLowerCase());
      // As in Ludus, the change reaches the mover before the reply does.
      if (!patchMs) this.broadcastPatch();
      client.send("reply", { id: request?.id, ...reply }, { afterNextPatch: patchMs > 0 });
    });
  }

  onJoin(client, options) {
    client.userData = { seat: this.state.players.length };
    this.state.players.push(new Player().assign({ name: String(options.name), probes: new ArraySchema() }));
    if (!patchMs) this.broadcastPatch();
  }

  restart() {
    // Targets stay outside the schema, so no client sees them.
    this.targets = Array.from({ length: SEATS }, () => words[Math.floor(Math.random() * words.length)]);
    for (const player of this.state.players) player.probes.clear();
  }

  probe(seat, word) {
    const { state } = this;
    if (seat !== state.turn) return { error: "not_your_turn" };
    if (word.length !== 3) return { error: "wrong_length" };
    if (!dictionary.has(word)) return { error: "unknown_word" };
    const { probes } = state.players[seat];
    if (probes.some((probe) => probe.word === word)) return { error: "repeated" };
    const result = answer(word, this.targets[seat]);
    state.turn = (seat + 1) % SEATS;
    if (++state.moves % MOVES_PER_GAME === 0) this.restart();
    else probes.push(new Probe().assign({ word, result }));
    return { result };
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("target-word", TargetWord);
await server.listen(0, "127.0.0.1");
console.log(`listening on http://127.0.0.1:${transport.server.address().port}`);
