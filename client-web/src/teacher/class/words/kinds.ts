import { entriesField } from "../../../games/tiles/list-editor";
import type { Http } from "../../../protocol/types";
import { count, listOf } from "../../../ui/format";
import { request } from "../../api";
import type { Source } from "../preview";

/** A vocabulary or a target list, as the server read it. */
export type ListAnswer = Http.ClassVocabulary | Http.ClassTargetList;
export type ReadWord = ListAnswer["words"][number];

export const kinds = {
  vocabularies: {
    title: "Latin vocabularies",
    noun: "vocabulary",
    about: "Dracones and Parimpar can deal from your textbook’s words. Choose the list when you start the game.",
    game: "dracones",
    route: "vocabularies",
    previewRoute: "vocabulary",
    lang: "la",
    field: entriesField,
  },
  target_lists: {
    title: "Target lists",
    noun: "target list",
    about:
      "Target Word can hide your own words, such as this week’s spellings. Choose the list when you start the game.",
    game: "target-word",
    route: "target-lists",
    previewRoute: "target-list",
    lang: undefined,
    field: { label: "Words", about: "One to a line, of 3 to 6 letters.", placeholder: "forum\nvilla\nsenate" },
  },
};

export type KindId = keyof typeof kinds;

/** Below the path of its class. */
export const listRoute = (kind: KindId, name: string): string => `/${kinds[kind].route}/${encodeURIComponent(name)}`;

export const previewList = (kind: KindId, source: Source): Promise<ListAnswer> =>
  request("POST", `teacher/previews/${kinds[kind].previewRoute}`, source);

export const textOf = (word: ReadWord): string => ("entry" in word ? word.entry : word.word);

export function remarkOn(word: ReadWord): string {
  if ("entry" in word) return [word.part, word.meaning].filter(Boolean).join(": ");
  return `${count(word.word.length, "letter")}${word.in_dictionary ? "" : ", not in the dictionary"}`;
}

/** "5 nouns and 1 verb", or "3 words of 5 letters". */
export function summaryOf(words: ReadWord[]): string {
  const sorts = words.map((word) => ("entry" in word ? word.part : word.word.length));
  const phrases = ["noun", "adjective", "verb", 3, 4, 5, 6].flatMap((sort) => {
    const total = sorts.filter((each) => each === sort).length;
    if (total === 0) return [];
    return typeof sort === "string" ? count(total, sort) : `${count(total, "word")} of ${sort} letters`;
  });
  return listOf(phrases) || "No words yet";
}
