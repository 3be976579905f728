import { useState } from "preact/hooks";
import { noSettings, type ListSettings } from "../../protocol/lists";
import { browserStorage, hasTexts } from "../../session/storage";
import { classHome, type KindId, kinds } from "./kinds";

/** A list that is being written. */
export interface Draft {
  kind: KindId;
  home: string;
  name: string;
  text: string;
  settings: ListSettings;
  /** What the server has. The name and the text are empty for a new list. */
  savedHome: string;
  savedName: string;
  savedText: string;
  savedSettings: ListSettings;
  /** It was opened from the server's lists, and so can only be saved as a copy. */
  isServers?: boolean;
}

type Content = Pick<Draft, "home" | "name" | "text" | "settings">;

/** The draft, once the server has that content. */
export const withSaved = (draft: Content & Pick<Draft, "kind">, saved: Content = draft): Draft => ({
  ...draft,
  isServers: undefined,
  savedHome: saved.home,
  savedName: saved.name,
  savedText: saved.text,
  savedSettings: saved.settings,
});

/** A page is a class's, named by its id, or a teacher's library. Each has one draft. */
const storageKey = (page: string): string => `list-draft.${page}`;

// For a browser that refuses storage.
const inMemory = new Map<string, Draft | undefined>();

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

const isDraft = (value: unknown): value is Partial<Draft> & Pick<Draft, "kind"> =>
  hasTexts(value, ["kind", "name", "text", "savedName", "savedText"]) && (value as Draft).kind in kinds;

function storedDraft(page: string): Draft | undefined {
  const stored = browserStorage.read(storageKey(page));
  if (!isDraft(stored)) return undefined;
  if (stored.home) return stored as Draft;
  // A draft without a home is its class's.
  const [home, settings] = [classHome(page), noSettings];
  return { ...(stored as Draft), home, savedHome: home, settings, savedSettings: settings };
}

// A closed tab loses a list that storage has refused, or that another tab's list has replaced there.
addEventListener("beforeunload", (event) => {
  for (const [page, draft] of inMemory) {
    if (draft && !isSame(draft, storedDraft(page))) event.preventDefault();
  }
});

export const isUnsaved = (draft: Draft): boolean =>
  draft.text !== draft.savedText ||
  draft.name !== draft.savedName ||
  (draft.text !== "" && (draft.home !== draft.savedHome || !isSame(draft.settings, draft.savedSettings)));

/** The page's open list. While it is unsaved, it outlasts a change of page, a reload and a closed tab. */
export function useListDraft(page: string): [Draft | undefined, (draft: Draft | undefined) => void] {
  const [draft, show] = useState(() => {
    inMemory.set(page, inMemory.get(page) ?? storedDraft(page));
    return inMemory.get(page);
  });
  const change = (next: Draft | undefined): void => {
    const kept = next && isUnsaved(next) ? next : undefined;
    // A tab that has no list of its own leaves that of another tab alone.
    if (kept ?? inMemory.get(page)) browserStorage.write(storageKey(page), kept ?? null);
    inMemory.set(page, kept);
    show(next);
  };
  return [draft, change];
}

/** Drops the class's unsaved list, whichever tab has written it. */
export function dropDraft(classId: string): void {
  inMemory.delete(classId);
  browserStorage.write(storageKey(classId), null);
}
