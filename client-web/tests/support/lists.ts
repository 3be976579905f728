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
