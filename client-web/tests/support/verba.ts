// Plays Verba from the text of a list, so that no answer is taken from the server. It knows meanings both ways, and
// no forms. A list has a word on each line: its entry, a tab, and a meaning that no other word has.

export const twelveWords = [
  "rēx, rēgis, m.\tking",
  "puella, -ae, f.\tgirl",
  "servus, -ī, m.\tslave",
  "templum, -ī, n.\ttemple",
  "nāvis, nāvis, f.\tship",
  "mīles, mīlitis, m.\tsoldier",
  "via, -ae, f.\troad",
  "hortus, -ī, m.\tgarden",
  "portō, portāre, portāvī, portātum\tcarry",
  "videō, vidēre, vīdī, vīsum\tsee",
  "audiō, audīre, audīvī, audītum\thear",
  "mittō, mittere, mīsī, missum\tsend",
].join("\n");

/** A text as it is typed, without macrons. */
const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/\u0304/g, "")
    .normalize();

/** What the list gives for each question of that kind: pairs of a prompt and its answer. */
function pairsIn(list, kind) {
  if (kind !== "meaning" && kind !== "latin") throw new Error(`A list's text cannot answer a question of ${kind}.`);
  return list
    .split("\n")
    .map((line) => line.split("\t"))
    .filter((columns) => columns.length > 1)
    .map(([entry, meaning]) => [entry.split(/[\s,]/)[0], meaning].map(plain))
    .map((pair) => (kind === "meaning" ? pair : pair.reverse()));
}

/** The text to type or choose. A wrong one is the answer to another word of the list. */
export function textFor(list, { kind, prompt, choices }, isRight = true) {
  const pairs = pairsIn(list, kind);
  const right = pairs.find(([asked]) => asked === plain(prompt))?.[1];
  const text = (choices ?? pairs.map(([, given]) => given)).find((each) => (plain(each) === right) === isRight);
  if (!right || !text) throw new Error(`The list has no answer to “${prompt}” among ${choices}.`);
  return text;
}

export function actionFor(list, question, isRight = true) {
  const text = textFor(list, question, isRight);
  const { id, choices } = question;
  return { type: "answer", question: id, ...(choices ? { choice: choices.indexOf(text) } : { text }) };
}

const isAsked = (view) =>
  view?.game === "verba" &&
  view.state?.question &&
  !view.state.led?.revealed &&
  (view.state.led?.given ?? null) === null;

/** Waits until the bot has a question, and answers it. It gives the reply. */
export async function answer(bot, list, isRight = true) {
  await bot.sees(isAsked);
  const reply = await bot.act(actionFor(list, bot.view.state.question, isRight));
  // A reply comes after every change to the view that was sent before it.
  await bot.send("ping");
  return reply;
}

/** Answers all the bot's questions in a game that is not led. `misses` picks those to get wrong at the first try. */
export async function playThrough(bot, list, misses = () => false) {
  await bot.sees(isAsked);
  for (let step = 0; bot.view.state.question; step++) {
    const { question } = bot.view.state;
    await answer(bot, list, question.again || !misses(question, step));
  }
}
