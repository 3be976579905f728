// Two fixed deals, the moves that a class makes in them, and the report that those must give. The grammar is written
// out here, so that nothing is taken from the server. Each form in a wrong move or a hint has only one reading.

const forms = {
  rēgis: { kind: "noun", cell: "gen/3" },
  puellam: { kind: "noun", cell: "acc/1" },
  servōs: { kind: "noun", cell: "acc/2" },
  mīlitī: { kind: "noun", cell: "dat/3" },
  puellārum: { kind: "noun", cell: "gen/1" },
  bonam: { kind: "adjective", cell: "acc/adj12" },
  magnōs: { kind: "adjective", cell: "acc/adj12" },
  bonārum: { kind: "adjective", cell: "gen/adj12" },
  magnō: { kind: "adjective", cell: "dat/adj12 abl/adj12" },
  fortis: { kind: "adjective", cell: "nom/adj3 gen/adj3" },
  amō: { colour: "red", cell: "pres.act/1" },
  vidēs: { colour: "green", cell: "pres.act/2" },
  audit: { colour: "blue", cell: "pres.act/4" },
  portābāmus: { colour: "red", cell: "impf.act/1" },
  dūcēbātis: { colour: "red", cell: "impf.act/3" },
  audiēbant: { colour: "red", cell: "impf.act/4" },
  portātur: { colour: "green", cell: "pres.pass/1" },
  vidētur: { colour: "green", cell: "pres.pass/2" },
  dūcitur: { colour: "green", cell: "pres.pass/3" },
  portat: { colour: "red", cell: "pres.act/1" },
  dūcit: { colour: "red", cell: "pres.act/3" },
  capit: { colour: "red", cell: "pres.act/3io" },
};

const textsWith = (field) => Object.keys(forms).filter((text) => forms[text][field]);

export const deals = {
  dracones: textsWith("kind").map((text, at) => ({
    text,
    kind: forms[text].kind,
    x: (at % 5) * 2,
    y: at < 5 ? 0 : 2,
    z: 0,
  })),
  parimpar: textsWith("colour").map((text) => ({ text, colour: forms[text].colour })),
};

const move = (kind, texts = "", fails = "") => ({
  kind,
  texts: texts.match(/\S+/g) ?? [],
  fails: fails.match(/\S+/g) ?? [],
});

// Each move is made by every pupil whose number is a multiple of the one before it. So pupil 0 makes them all.
const scripts = {
  dracones: [
    [2, move("wrong", "rēgis bonārum", "number gender")],
    [3, move("wrong", "rēgis magnōs", "case number")],
    [4, move("hint", "rēgis")],
    [5, move("wrong", "servōs bonam", "number gender")],
    [1, move("right", "puellam bonam")],
    [6, move("missed")],
    [7, move("wrong", "puellārum magnōs", "case gender")],
    [8, move("wrong", "rēgis bonārum", "number gender")],
    [9, move("hint", "servōs")],
    [1, move("right", "servōs magnōs")],
    [1, move("right", "rēgis fortis")],
    [1, move("right", "mīlitī magnō")],
    [1, move("right", "puellārum bonārum")],
  ],
  parimpar: [
    [2, move("wrong", "portātur vidētur vidēs", "person voice")],
    [3, move("hint", "dūcitur")],
    [4, move("wrong", "amō vidēs audiēbant", "colour number tense")],
    [5, move("wrong", "amō vidēs portat", "colour")],
    [1, move("right", "amō vidēs audit")],
    [6, move("missed")],
    [1, move("right", "portābāmus dūcēbātis audiēbant")],
    [1, move("right", "portātur vidētur dūcitur")],
    [1, move("right", "portat dūcit capit")],
  ],
};

export const movesOf = (game, number) =>
  scripts[game].filter(([every]) => number % every === 0).map(([, each]) => each);

const noMoves = () => ({ right: 0, wrong: 0, hints: 0, missed: 0 });
const fieldOf = ({ kind }) => (kind === "hint" ? "hints" : kind);
const countUp = (counts, key) => (counts[key] = (counts[key] ?? 0) + 1);

export const pairKey = (game, texts, fails) =>
  `${game}: ${[...texts].sort().join(" ")}: ${[...fails].sort().join(" ")}`;

/** The report that these moves should give. Each is `{ pupil, game, kind, texts, fails }`. */
export function expectedReport(moves) {
  const report = { totals: { ...noMoves(), answers: null }, pupils: {}, cells: {}, fails: {}, pairs: {}, hints: {} };
  for (const made of moves) {
    const { pupil, game, kind, texts, fails } = made;
    report.totals[fieldOf(made)]++;
    (report.pupils[pupil] ??= noMoves())[fieldOf(made)]++;
    for (const property of fails) countUp(report.fails, `${game} ${property}`);
    if (kind === "hint") countUp(report.hints, texts[0]);
    // Colour is no grammar.
    if (fails.join() === "colour") continue;
    for (const cell of texts.flatMap((text) => forms[text].cell.split(" ")))
      (report.cells[cell] ??= { right: 0, wrong: 0, hints: 0 })[fieldOf(made)]++;
    if (kind !== "wrong") continue;
    const isSame = (other) => other.kind === kind && other.texts.join() === texts.join();
    report.pairs[pairKey(game, texts, fails)] = {
      count: moves.filter(isSame).length,
      pupils: new Set(moves.filter(isSame).map((other) => other.pupil)).size,
    };
  }
  return report;
}

/** The server's report, in the shape of the expected one. */
export function comparable({ totals, pupils, nouns, verbs, fails, pairs, hints }) {
  const keyed = (items, entryOf) => Object.fromEntries(items.map(entryOf));
  return {
    totals,
    pupils: keyed(pupils, ({ name, right, wrong, hints, missed }) => [name, { right, wrong, hints, missed }]),
    cells: keyed([...nouns.cells, ...verbs.cells], ({ row, column, ...counts }) => [`${row}/${column}`, counts]),
    fails: keyed(fails, ({ game, property, count }) => [`${game} ${property}`, count]),
    pairs: keyed(pairs, ({ game, forms, fails, count, pupils }) => [
      pairKey(
        game,
        forms.map(({ text }) => text),
        fails,
      ),
      { count, pupils },
    ]),
    hints: keyed(hints, ({ text, count }) => [text, count]),
  };
}
