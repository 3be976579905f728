import { manyNouns } from "./files";
import { button, link } from "./fixtures";

export const entries = (page) => page.getByLabel("Entries");

export const book = [
  "Latin\tEnglish\tStage",
  "rēx, rēgis, m.\tking\t1",
  "gladiātrīx\tfighter\t1",
  "brevis, breve\tshort\t2",
  "capiō, capere, cēpī, captum\ttake\t2",
  "fāma, -ae, f.\trumour\t10",
  "nāvicula\tboat\t10",
  "saepe\toften\t10",
  "cithara\tlyre\t2",
].join("\n");

/** Four chapters, each with enough for a deal. */
export const stages = ["bon", "magn", "parv", "long"]
  .flatMap((stem, stage) => [
    `Stage ${stage + 1}`,
    ...["", "ul", "ell"].map((suffix) => `${stem}${suffix}us, -a, -um`),
    ...manyNouns(40).slice(stage * 10, stage * 10 + 10),
  ])
  .join("\n");

export async function startList(teacher, text, name = "Book") {
  await link(teacher, "Your library").click();
  await button(teacher, "Add a vocabulary").click();
  await teacher.getByLabel("Name of the list").fill(name);
  await entries(teacher).fill(text);
}

const chapterSeven = {
  Nouns: [
    ["ancora, -ae, f.", "anchor"],
    ["gubernātor, gubernātōris, m.", "helmsman"],
    ["īnsula, -ae, f.", "island"],
    ["lītus, lītoris, n.", "shore, beach"],
    ["nauta, -ae, m.", "sailor"],
    ["rēmus, -ī, m.", "oar"],
    ["tempestās, tempestātis, f.", "storm"],
    ["unda, -ae, f.", "wave"],
    ["vēlum, -ī, n.", "sail"],
    ["ventus, -ī, m.", "wind"],
  ],
  Adjectives: [
    ["altus, -a, -um", "high, deep"],
    ["fessus, -a, -um", "tired"],
    ["incolumis, -e", "unharmed"],
    ["saevus, -a, -um", "fierce"],
  ],
  Verbs: [
    ["frangō, frangere, frēgī, frāctum", "to break"],
    ["natō, natāre, natāvī, natātum", "to swim"],
    ["perveniō, pervenīre, pervēnī, perventum", "to arrive"],
    ["servō, servāre, servāvī, servātum", "to save"],
    ["timeō, timēre, timuī", "to fear"],
  ],
  "Other words": [
    ["subitō (adv.)", "suddenly"],
    ["tandem (adv.)", "at last"],
    ["vix (adv.)", "scarcely"],
  ],
};

/** A chapter as it is copied from a textbook's page, and as a list from which bots can answer. */
export const shipwreck = {
  page: [
    "Chapter VII",
    ...Object.entries(chapterSeven).flatMap(([part, words]) => ["", part, ...words.map((word) => word.join(" – "))]),
  ].join("\n"),
  key: Object.values(chapterSeven)
    .flatMap((words) => words.map((word) => word.join("\t")))
    .join("\n"),
};

/** Puts the text on the clipboard, and gives the function that pastes it wherever the focus is. */
export async function copied(context, text) {
  const book = await context.newPage();
  await book.setContent("<textarea></textarea>");
  await book.getByRole("textbox").fill(text);
  await book.keyboard.press("ControlOrMeta+A");
  await book.keyboard.press("ControlOrMeta+C");
  await book.close();
  return (page) => page.keyboard.press("ControlOrMeta+V");
}
