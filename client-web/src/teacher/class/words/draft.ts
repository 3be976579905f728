import { browserShelf, hasTexts } from "../../../session/storage";
import { type KindId, kinds } from "./kinds";

/** A list that is being written. */
export interface Draft {
  kind: KindId;
  name: string;
  text: string;
  /** What the server has. Both are empty for a new list. */
  savedName: string;
  savedText: string;
}

const shelfKey = (classId: string): string => `list-draft.${classId}`;

// For a browser that refuses storage.
const inMemory = new Map<string, Draft | undefined>();

// A closed tab loses a list that storage has refused, or that another tab's list has replaced there.
addEventListener("beforeunload", (event) => {
  for (const [classId, draft] of inMemory) {
    if (draft && JSON.stringify(draft) !== JSON.stringify(browserShelf.read(shelfKey(classId)))) event.preventDefault();
  }
});

const isDraft = (value: unknown): value is Draft =>
  hasTexts(value, ["kind", "name", "text", "savedName", "savedText"]) && (value as Draft).kind in kinds;

export const isUnsaved = (draft: Draft): boolean => draft.text !== draft.savedText || draft.name !== draft.savedName;

/** Keeps a class's unsaved list through a change of page, a reload and a closed tab. */
export function keepDraft(classId: string, draft: Draft | undefined): void {
  const kept = draft && isUnsaved(draft) ? draft : undefined;
  // A tab that has no list of its own leaves that of another tab alone.
  if (kept ?? inMemory.get(classId)) browserShelf.write(shelfKey(classId), kept ?? null);
  inMemory.set(classId, kept);
}

export function keptDraft(classId: string): Draft | undefined {
  const stored = inMemory.get(classId) ?? browserShelf.read(shelfKey(classId));
  if (!isDraft(stored)) return undefined;
  inMemory.set(classId, stored);
  return stored;
}

/** Drops the class's unsaved list, whichever tab has written it. */
export function dropDraft(classId: string): void {
  inMemory.delete(classId);
  browserShelf.write(shelfKey(classId), null);
}
