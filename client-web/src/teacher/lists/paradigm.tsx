import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import type { Choices } from "../../ui/choices";
import { Await, Scroller } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useLoaded } from "../../ui/hooks";
import { request } from "../api";

const cases: Choices<string> = [
  ["nom", "nominative"],
  ["gen", "genitive"],
  ["dat", "dative"],
  ["acc", "accusative"],
  ["abl", "ablative"],
  ["voc", "vocative"],
];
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
];
const voices: Choices<string> = [
  ["act", "active"],
  ["pass", "passive"],
];
const persons: Choices<string> = numbers.flatMap(([number]) =>
  ["1st", "2nd", "3rd"].map((person) => [`${person.charAt(0)}.${number}`, `${person} ${number}.`] as const),
);

/** One table of a paradigm. */
interface Block {
  title: string;
  rows: Choices<string>;
  columns: Choices<string>;
  tagsAt: (row: string, column: string) => string;
}

const blocks: Record<Http.Forms["part"], Block[]> = {
  noun: [
    {
      title: "declension",
      rows: cases,
      columns: numbers,
      tagsAt: (grammaticalCase, number) => `${grammaticalCase}.${number}`,
    },
  ],
  adjective: numbers.map(([number, title]) => ({
    title,
    rows: cases,
    columns: genders,
    tagsAt: (grammaticalCase, gender) => `${grammaticalCase}.${number}.${gender}`,
  })),
  verb: voices.flatMap(([voice, voiceName]) =>
    moods.map(([mood, moodName]) => ({
      title: `${moodName} ${voiceName}`,
      rows: persons,
      columns: tenses,
      tagsAt: (person, tense) => `${tense}.${mood}.${voice}.${person}`,
    })),
  ),
};

function BlockTable({ block, forms }: { block: Block; forms: Map<string, string[]> }): VNode | null {
  const { title, rows, tagsAt } = block;
  const formsAt = (row: string, column: string): string[] => forms.get(tagsAt(row, column)) ?? [];
  const columns = block.columns.filter(([column]) => rows.some(([row]) => formsAt(row, column).length > 0));
  if (columns.length === 0) return null;
  return (
    <Scroller label={title}>
      <table>
        <caption class="eyebrow">{title}</caption>
        <thead>
          <tr>
            <td />
            {columns.map(([column, name]) => (
              <th key={column} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([row, name]) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {columns.map(([column]) => (
                <td key={column} lang="la">
                  {formsAt(row, column).join(", ") || "–"}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** Every form of a word, set out as in a grammar book. */
function Paradigm({ part, cells }: Http.Forms): VNode {
  const forms = new Map(cells.map(({ tags, forms }) => [tags, forms]));
  return (
    <div class="stack paradigm">
      {blocks[part].map((block) => (
        <BlockTable key={block.title} block={block} forms={forms} />
      ))}
    </div>
  );
}

export function FormsDialog({ entry, close }: { entry: string; close: () => void }): VNode {
  const forms = useLoaded(entry, () => request("get", "/teacher/forms", { query: { entry } }));
  return (
    <Dialog title="Its forms" close={close} isWide>
      <div class="stack">
        <p class="lead" lang="la">
          {entry}
        </p>
        <Await loaded={forms}>{(loaded) => <Paradigm {...loaded} />}</Await>
      </div>
    </Dialog>
  );
}
