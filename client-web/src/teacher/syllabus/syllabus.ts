import { useRef, useState } from "preact/hooks";
import { useBuiltInChapters } from "../../options/built-in-list";
import type { Http } from "../../protocol/types";
import { type Loaded, useLoaded } from "../../ui/hooks";
import { useShell } from "../../ui/shell";
import { changeClass, request } from "../api";
import type { ManagedClass } from "../class/managed-class";

export type Syllabus = NonNullable<Http.Syllabus>;

export interface SyllabusProps {
  schoolClass: ManagedClass;
  syllabus: Syllabus;
  change: (part: Partial<Syllabus>) => void;
}

export const vocabulariesOf = ({ library }: Http.SchoolClass): Http.LibraryItem[] =>
  library.filter(({ kind }) => kind === "vocabulary");

/** Names of lists are the same in any letter case. */
export const listCalled = (schoolClass: Http.SchoolClass, wanted: string): Http.LibraryItem | undefined =>
  vocabulariesOf(schoolClass).find(({ name }) => name.toLowerCase() === wanted.toLowerCase());

/** All the chapters of that list, or of the built-in words. */
export function useChaptersOf(schoolClass: Http.SchoolClass, vocabulary: string | null): string[] {
  const builtIn = useBuiltInChapters();
  return vocabulary === null ? builtIn : (listCalled(schoolClass, vocabulary)?.chapters ?? []);
}

/** The first chapter of that list, or of the built-in words. */
export const startOf = (list?: Http.LibraryItem): Pick<Syllabus, "vocabulary" | "chapters"> => ({
  vocabulary: list?.name ?? null,
  chapters: list ? list.chapters.slice(0, 1) : ["1"],
});

/** What most courses teach in their first weeks, with the class's own list if it has one. */
const beginnersSyllabus = (schoolClass: Http.SchoolClass): Syllabus => ({
  ...startOf(vocabulariesOf(schoolClass).find(({ owner }) => owner === "class")),
  cases: ["nom", "acc"],
  numbers: ["sg", "pl"],
  declensions: [1, 2],
  tenses: ["pres"],
  moods: ["ind"],
  voices: ["act"],
  persons: [1, 2, 3],
  conjugations: ["1", "2", "irregular"],
  degrees: [],
  adverbs: false,
  pronouns: false,
  deponents: false,
});

/** Each change shows at once, and is sent when those before it have been answered. One that is refused is taken back. */
export function useSavedSyllabus(
  schoolClass: ManagedClass,
): Omit<SyllabusProps, "schoolClass"> & { isSaving: boolean } {
  const shell = useShell();
  const [unsaved, setUnsaved] = useState<Partial<Syllabus>>();
  const sending = useRef<Promise<unknown>>(Promise.resolve());
  const syllabus = { ...(schoolClass.syllabus ?? beginnersSyllabus(schoolClass)), ...unsaved };
  const change = (part: Partial<Syllabus>): void => {
    const body = { syllabus: schoolClass.syllabus ? part : { ...syllabus, ...part } };
    setUnsaved((before) => ({ ...before, ...part }));
    const sent: Promise<unknown> = sending.current
      .then(() => schoolClass.change(() => changeClass(schoolClass.id, body)))
      .catch((error: unknown) => shell.report(error))
      .then(() => sending.current === sent && setUnsaved(undefined));
    sending.current = sent;
  };
  return { syllabus, change, isSaving: unsaved !== undefined };
}

/** What the class would get from that syllabus. There is nothing to show while its list is missing. */
export function usePreviewOf(
  schoolClass?: Http.SchoolClass,
  syllabus?: Http.Syllabus,
): Loaded<Http.SyllabusPreview | undefined> {
  const id = schoolClass?.syllabus_warning?.stops_games ? undefined : schoolClass?.id;
  const ask = async (): Promise<Http.SyllabusPreview | undefined> =>
    id && syllabus
      ? request("post", "/classes/{class}/previews/syllabus", { path: { class: id }, body: { syllabus } })
      : undefined;
  return useLoaded(JSON.stringify([id, syllabus, schoolClass?.syllabus_warning]), ask);
}
