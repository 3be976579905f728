// Starts server.js, plays the workload of `scripts/bench moves` against it, and prints its figures as one line of JSON.
// Colyseus's own client is slower than its server, so compare moves a CPU-second, and not moves a second or latency.
// With --patch-ms 0 the server sends a patch after each move, as Ludus does. Colyseus's default is 50.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { Client } from "colyseus.js";

const option = (fallback) => ({ type: "string", default: fallback });
const { values: args } = parseArgs({
  options: {
    rooms: option("100"),
    seconds: option("10"),
    warmup: option("2"),
    "patch-ms": option("0"),
    words: option("/usr/share/dict/words"),
  },
});
const SEATS = 3,
  rooms = Number(args.rooms),
  connections = rooms * SEATS;
const words = [
  ...new Set(
    readFileSync(args.words, "utf8")
      .split(/\r?\n/)
      .filter((w) => /^[a-z]{3}$/.test(w)),
  ),
];
const ticksPerSecond = Number(execFileSync("getconf", ["CLK_TCK"]));

function fail(why) {
  console.error(why);
  process.exit(1);
}

const script = fileURLToPath(new URL("server.js", import.meta.url));
const server = spawn(process.execPath, [script, args.words, args["patch-ms"]], {
  env: { NODE_ENV: "production" },
  stdio: ["ignore", "pipe", "inherit"],
});
server.on("exit", () => fail("the server stopped"));
process.on("exit", () => server.kill("SIGKILL"));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
const port = String(await once(server.stdout, "data")).match(/127\.0\.0\.1:(\d+)/)[1];

function cpuSeconds() {
  const fields = readFileSync(`/proc/${server.pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / ticksPerSecond; // user + system, all threads
}
const rssKib = () => Number(readFileSync(`/proc/${server.pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)[1]);

const client = new Client(`ws://127.0.0.1:${port}`);
let latencies = [];

// Seats three players and returns the function that sets their closed loop going.
// A move is over when all three have its update and the mover has the reply.
async function openTable(index) {
  const seats = [await client.create("target-word", { name: "p0" })];
  while (seats.length < SEATS) seats.push(await client.joinById(seats[0].roomId, { name: `p${seats.length}` }));
  let moves = 0,
    waiting = 0,
    sentAt = 0;
  function move() {
    waiting = SEATS + 1;
    sentAt = performance.now();
    seats[moves % SEATS].send("probe", { id: moves, word: words[(index + moves) % words.length] });
    moves++;
  }
  function arrived() {
    if (--waiting > 0) return;
    latencies.push(performance.now() - sentAt);
    move();
  }
  for (const seat of seats) {
    let seen = 0;
    seat.onStateChange((state) => {
      if (state.moves > seen) {
        seen = state.moves;
        arrived();
      }
    });
    seat.onMessage("reply", (reply) => (reply.error ? fail(`probe refused: ${reply.error}`) : arrived()));
    seat.onLeave((code) => fail(`connection closed: ${code}`));
  }
  return move;
}

await sleep(300);
const rssEmpty = rssKib();
const tables = [];
for (let i = 0; i < rooms; i++) tables.push(await openTable(i));
await sleep(1000);
const rssIdle = rssKib();

for (const start of tables) start();
await sleep(args.warmup * 1000);
latencies = [];
const cpuBefore = cpuSeconds(),
  began = performance.now();
await sleep(args.seconds * 1000);
const cpu = cpuSeconds() - cpuBefore,
  seconds = (performance.now() - began) / 1000;

const sorted = Float64Array.from(latencies).sort();
const round = (x) => Math.round(x * 100) / 100;
console.log(
  JSON.stringify({
    rooms,
    patch_ms: Number(args["patch-ms"]),
    moves: sorted.length,
    moves_per_second: Math.round(sorted.length / seconds),
    moves_per_cpu_second: Math.round(sorted.length / cpu),
    server_cpu_share: round(cpu / seconds),
    p50_ms: round(sorted[Math.floor(sorted.length * 0.5)]),
    p99_ms: round(sorted[Math.floor(sorted.length * 0.99)]),
    rss_empty_kib: rssEmpty,
    rss_idle_kib_per_connection: round((rssIdle - rssEmpty) / connections),
    rss_busy_kib_per_connection: round((rssKib() - rssEmpty) / connections),
  }),
);
process.exit(0);
