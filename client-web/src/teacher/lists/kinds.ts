import { entriesField } from "../../games/tiles/list-editor";
import { listBody, type Settings } from "../../protocol/lists";
import type { Http } from "../../protocol/types";
import { count, listOf } from "../../ui/format";
import { request } from "../api";

/** A vocabulary or a target list, as the server read it. */
export type ListAnswer = Http.VocabularyReport | Http.TargetListReport;
export type ReadWord = ListAnswer["words"][number];
export type LatinWord = Http.VocabularyReport["words"][number];
export type LibraryItem = Http.LibraryItem;

export const kinds = {
  vocabularies: {
    id: "vocabulary",
    title: "Latin vocabularies",
    noun: "vocabulary",
    about:
      "Dracones and Parimpar can deal from your textbook’s words. Choose the list and its chapters when you start the game.",
    game: "dracones",
    route: "vocabularies",
    previewRoute: "vocabulary",
    lang: "la",
    field: entriesField,
  },
  target_lists: {
    id: "target_list",
    title: "Target lists",
    noun: "target list",
    about:
      "Target Word can hide your own words, such as this week’s spellings. Choose the list when you start the game.",
    game: "target-word",
    route: "target-lists",
    previewRoute: "target-list",
    lang: undefined,
    field: {
      label: "Words",
      about: "Words of 3 to 6 letters. They may be numbered, or have their meanings beside them.",
      placeholder: "forum\nvilla\nsenate",
    },
  },
};

export type KindId = keyof typeof kinds;

/** A list's home is the path of its owner in the API. This is that of the teacher's own. */
export const teacherHome = "teacher";
export const classHome = (classId: string): string => `classes/${classId}`;
export const homeOf = (list: LibraryItem): string => (list.class ? classHome(list.class) : teacherHome);

export const listPath = (home: string, kind: KindId, name: string): string =>
  `${home}/${kinds[kind].route}/${encodeURIComponent(name)}`;

export const getLibrary = (): Promise<Http.Library> => request("GET", "teacher/lists");

export const previewList = <T extends ListAnswer>(kind: KindId, text: string, settings: Settings): Promise<T> =>
  request("POST", `teacher/previews/${kinds[kind].previewRoute}`, listBody(text, settings));

export const textOf = (word: ReadWord): string => ("entry" in word ? word.entry : word.word);

export const isInflected = ({ part }: Pick<LatinWord, "part">): boolean => ["noun", "adjective", "verb"].includes(part);

/** "5 nouns and 1 verb", or "3 words of 5 letters". */
export function summaryOf(words: ReadWord[]): string {
  const sorts = words.map((word) => ("word" in word ? word.word.length : isInflected(word) ? word.part : "other word"));
  const phrases = ["noun", "adjective", "verb", "other word", 3, 4, 5, 6].flatMap((sort) => {
    const total = sorts.filter((each) => each === sort).length;
    if (total === 0) return [];
    return typeof sort === "string" ? count(total, sort) : `${count(total, "word")} of ${sort} letters`;
  });
  return listOf(phrases) || "No words yet";
}
