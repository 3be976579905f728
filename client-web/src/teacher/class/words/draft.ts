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

// For a browser that refuses storage.
const inMemory = new Map<string, Draft | undefined>();

const isDraft = (value: unknown): value is Draft =>
  hasTexts(value, ["kind", "name", "text", "savedName", "savedText"]) && (value as Draft).kind in kinds;

export const isUnsaved = (draft: Draft): boolean => draft.text !== draft.savedText || draft.name !== draft.savedName;

/** Keeps a class's unsaved list through a change of page, a reload and a closed tab. */
export function keepDraft(classId: string, draft: Draft | undefined): void {
  const kept = draft && isUnsaved(draft) ? draft : undefined;
  inMemory.set(classId, kept);
  browserShelf.write(`list-draft.${classId}`, kept ?? null);
}

export function keptDraft(classId: string): Draft | undefined {
  const stored = inMemory.get(classId) ?? browserShelf.read(`list-draft.${classId}`);
  return isDraft(stored) ? stored : undefined;
}
