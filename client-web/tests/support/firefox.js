// node firefox.js ADDRESS STEP TEXT... takes those steps in a running Firefox, for scripts/lib/try-firefox.
// It speaks WebDriver BiDi, since Playwright drives only a Firefox of its own making.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const patienceMs = 90_000;
const lookEveryMs = 50;
const enterKey = "\ue007";

const [address = "", ...words] = process.argv.slice(2);
const socket = new WebSocket(address);
await once(socket, "open");

/** No event is subscribed to, so the next message is the answer. */
async function command(method, params = {}) {
  socket.send(JSON.stringify({ id: 1, method, params }));
  const [text] = await once(socket, "message");
  const answer = JSON.parse(text);
  if (answer.type === "error") throw new Error(`${method}: ${answer.message}`);
  return answer.result;
}

await command("session.new", { capabilities: {} });
const { context } = (await command("browsingContext.getTree")).contexts[0];

async function evaluate(expression) {
  const answer = await command("script.evaluate", { expression, target: { context }, awaitPromise: false });
  if (answer.type === "exception") throw new Error(`${expression}: ${answer.exceptionDetails.text}`);
  return answer.result.value;
}

async function awaitText(text, isWanted) {
  for (const deadline = Date.now() + patienceMs; ; await sleep(lookEveryMs)) {
    const shown = await evaluate("document.body.innerText");
    if (shown.includes(text) === isWanted) return;
    if (Date.now() > deadline)
      throw new Error(`"${text}" did not ${isWanted ? "come" : "go"}. The page has:\n${shown}`);
  }
}

function type(text) {
  const keys = Array.from(text.replaceAll("\n", enterKey));
  const actions = keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
  return command("input.performActions", { context, actions: [{ type: "key", id: "keyboard", actions }] });
}

const steps = {
  open: (url) => command("browsingContext.navigate", { context, url, wait: "complete" }),
  await: (text) => awaitText(text, true),
  "await-gone": (text) => awaitText(text, false),
  press: (label) => evaluate(`document.querySelector('[aria-label="${label}"]').click()`),
  type,
};

while (words.length > 0) {
  const [name = "", text = ""] = words.splice(0, 2);
  const step = steps[name];
  if (!step) throw new Error(`There is no step ${name}. Choose from ${Object.keys(steps).join(", ")}.`);
  await step(text);
}
await command("session.end");
socket.close();
