import { entriesField } from "../../options/list-editor";
import { gamesTaking } from "../../protocol/games";
import { listBody, type ListSettings } from "../../protocol/lists";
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
    use: "can deal from your textbook’s words. Choose the list and its chapters when you start the game.",
    route: "vocabularies",
    previewRoute: "vocabulary",
    lang: "la",
    field: entriesField,
  },
  target_lists: {
    id: "target_list",
    title: "Target lists",
    noun: "target list",
    use: "can hide your own words, such as this week’s spellings. Choose the list when you start the game.",
    route: "target-lists",
    previewRoute: "target-list",
    lang: undefined,
    field: {
      label: "Words",
      get about(): string {
        const lengths = gamesTaking("target_lists")[0]?.options[0]?.choices?.map(({ label }) => label) ?? [];
        return `Words of ${lengths[0] ?? ""} to ${lengths.at(-1) ?? ""} letters. They may be numbered, or have their meanings beside them.`;
      },
      placeholder: "forum\nvilla\nsenate",
    },
  },
} as const;

export type KindId = keyof typeof kinds;

/** The id of the game whose colour such lists take. */
export const gameFor = (kind: KindId): string | undefined => gamesTaking(kind)[0]?.id;

/** A list's home names its owner, and drafts in the browser store it. This is the home of the teacher's own. */
export const teacherHome = "teacher";
export const classHome = (classId: string): string => `classes/${classId}`;
export const homeOf = (list: LibraryItem): string => (list.class ? classHome(list.class) : teacherHome);

/** The class whose home it is, if any. */
export const classAt = (home: string): string | undefined => home.split("/")[1];

export interface ListAddress {
  home: string;
  kind: KindId;
  name: string;
}

export function getList({ home, kind, name }: ListAddress, owner?: "server"): Promise<ListAnswer> {
  const [id, { route }] = [classAt(home), kinds[kind]];
  return id
    ? request("get", `/classes/{class}/${route}/{name}`, { path: { class: id, name } })
    : request("get", `/teacher/${route}/{name}`, { path: { name }, query: { owner } });
}

export function putList({ home, kind, name }: ListAddress, text: string, settings: ListSettings): Promise<ListAnswer> {
  const [id, { route }] = [classAt(home), kinds[kind]];
  return id
    ? request("put", `/classes/{class}/${route}/{name}`, { path: { class: id, name }, ...listBody(text, settings) })
    : request("put", `/teacher/${route}/{name}`, { path: { name }, ...listBody(text, settings) });
}

export function deleteList({ home, kind, name }: ListAddress): Promise<unknown> {
  const [id, { route }] = [classAt(home), kinds[kind]];
  return id
    ? request("delete", `/classes/{class}/${route}/{name}`, { path: { class: id, name } })
    : request("delete", `/teacher/${route}/{name}`, { path: { name } });
}

export const getLibrary = (): Promise<Http.Library> => request("get", "/teacher/lists", {});

export const textOf = (word: ReadWord): string => ("entry" in word ? word.entry : word.word);

/** Whether it is a noun, an adjective or a verb, which an entry shows by its forms. */
export const isMainPart = ({ part }: Pick<LatinWord, "part">): boolean => ["noun", "adjective", "verb"].includes(part);

/** "5 nouns and 1 verb", or "3 words of 5 letters". */
export function summaryOf(words: ReadWord[]): string {
  const sorts = words.map((word) =>
    "word" in word ? word.word.length : isMainPart(word) || word.part === "pronoun" ? word.part : "other",
  );
  const lengths = [...new Set(sorts.filter((sort) => typeof sort === "number"))].sort((one, other) => one - other);
  const names: [sort: string | number, one: string, other: string][] = [
    ["noun", "noun", "nouns"],
    ["adjective", "adjective", "adjectives"],
    ["verb", "verb", "verbs"],
    ["pronoun", "pronoun", "pronouns"],
    ["other", "other word", "other words"],
  ];
  for (const length of lengths) names.push([length, `word of ${length} letters`, `words of ${length} letters`]);
  const phrases = names.flatMap(([sort, one, other]) => {
    const total = sorts.filter((each) => each === sort).length;
    return total > 0 ? count(total, one, other) : [];
  });
  return listOf(phrases) || "No words yet";
}
