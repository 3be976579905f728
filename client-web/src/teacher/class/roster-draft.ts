import { useState } from "preact/hooks";
import { tabStorage } from "../../session/storage";

// They are children's names, so only the tab keeps them. This copy serves a browser that refuses storage.
const drafts = new Map<string, string>();

addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some((text) => text.trim())) event.preventDefault();
});

export function keepRosterDraft(classId: string, text: string): void {
  drafts.set(classId, text);
  tabStorage.write(`roster-draft.${classId}`, text || null);
}

export function keptRosterDraft(classId: string): string {
  const stored = tabStorage.read(`roster-draft.${classId}`);
  if (!drafts.has(classId) && typeof stored === "string") drafts.set(classId, stored);
  return drafts.get(classId) ?? "";
}

/** The names that are typed and not added yet. They outlast a change of page and a reload, and closing the tab asks. */
export function useRosterDraft(classId: string): [string, (text: string) => void] {
  const [text, show] = useState(() => keptRosterDraft(classId));
  const change = (typed: string): void => {
    keepRosterDraft(classId, typed);
    show(typed);
  };
  return [text, change];
}
