import type { Choices } from "../../ui/choices";

const americanCases: Choices<string> = [
  ["nom", "nominative"],
  ["gen", "genitive"],
  ["dat", "dative"],
  ["acc", "accusative"],
  ["abl", "ablative"],
  ["voc", "vocative"],
  ["loc", "locative"],
];
const britishCases: Choices<string> = ["nom", "voc", "acc", "gen", "dat", "abl", "loc"].flatMap((tag) =>
  americanCases.filter(([each]) => each === tag),
);
const numbers: Choices<string> = [
  ["sg", "singular"],
  ["pl", "plural"],
];
const genders: Choices<string> = [
  ["m", "masculine"],
  ["f", "feminine"],
  ["n", "neuter"],
];
const tenses: Choices<string> = [
  ["pres", "present"],
  ["impf", "imperfect"],
  ["fut", "future"],
  ["perf", "perfect"],
  ["plup", "pluperfect"],
  ["futp", "future perfect"],
];
const moods: Choices<string> = [
  ["ind", "indicative"],
  ["subj", "subjunctive"],
  ["imp", "imperative"],
];
const voices: Choices<string> = [
  ["act", "active"],
  ["pass", "passive"],
];
const persons: Choices<string> = numbers.flatMap(([number]) =>
  ["1st", "2nd", "3rd"].map((person) => [`${person.charAt(0)}.${number}`, `${person} ${number}.`] as const),
);
const degrees: Choices<string> = [
  ["", "positive"],
  ["comp.", "comparative"],
  ["superl.", "superlative"],
];

/** The forms that decline like an adjective of their own, by the start of their tags. */
const declinedKinds: Choices<string> = [
  ...degrees.slice(1),
  ["pres.ptc.act.", "present participle"],
  ["perf.ptc.pass.", "perfect participle"],
  ["fut.ptc.act.", "future participle"],
  ["gdv.", "gerundive"],
];

/** One table of a paradigm. */
export interface Block {
  title: string;
  rows: Choices<string>;
  columns: Choices<string>;
  tagsAt: (row: string, column: string) => string;
}

/** Tables that stay folded until they are wanted. */
export interface Fold {
  title: string;
  /** Those of the form that names it. */
  tags: string[];
  blocks: Block[];
}

const byGender = (cases: Choices<string>, start = "", kind = ""): Block[] =>
  numbers.map(([number, name]) => ({
    title: kind ? `${kind}, ${name}` : name,
    rows: cases,
    columns: genders,
    tagsAt: (grammaticalCase, gender) => `${start}${grammaticalCase}.${number}.${gender}`,
  }));

const conjugated: Block[] = voices.flatMap(([voice, voiceName]) =>
  moods.map(([mood, moodName]) => ({
    title: `${moodName} ${voiceName}`,
    rows: persons,
    columns: tenses,
    tagsAt: (person, tense) => `${tense}.${mood}.${voice}.${person}`,
  })),
);

/** Every table that a word of any kind may have. A word shows those for which it has forms. */
export function layoutIn(caseOrder: string | undefined): { blocks: Block[]; folds: Fold[] } {
  const cases = caseOrder === "british" ? britishCases : americanCases;
  const verbalNouns: Choices<string> = [
    ["ger", "gerund"],
    ["sup", "supine"],
  ];
  const blocks: Block[] = [
    { title: "declension", rows: cases, columns: numbers, tagsAt: (row, number) => `${row}.${number}` },
    ...byGender(cases),
    ...conjugated,
    { title: "infinitives", rows: tenses, columns: voices, tagsAt: (tense, voice) => `${tense}.inf.${voice}` },
    { title: "gerund and supine", rows: cases, columns: verbalNouns, tagsAt: (row, kind) => `${kind}.${row}` },
    { title: "adverbs", rows: [["adv", "adverb"]], columns: degrees, tagsAt: (row, degree) => degree + row },
  ];
  const folds = declinedKinds.map(([start, title]) => ({
    title,
    tags: [`${start}nom.sg.m`, `${start}nom.sg.n`, `${start}nom.pl.m`],
    blocks: byGender(cases, start, title),
  }));
  return { blocks, folds };
}
