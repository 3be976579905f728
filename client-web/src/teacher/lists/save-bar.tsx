import type { VNode } from "preact";
import { refuseGarbled } from "../../files/text";
import { Refusal } from "../../protocol/refusal";
import { isSameName } from "../../session/identities";
import { Button, FormEnd } from "../../ui/controls";
import { confirmation } from "../../ui/dialog";
import { count } from "../../ui/format";
import { useChange, useLatest, usePageClass, useTask } from "../../ui/hooks";
import { useShell } from "../../ui/shell";
import { getClass } from "../api";
import { isBlank } from "../preview";
import { type Draft, isUnsaved, withSaved } from "./draft";
import { classAt, deleteList, getLibrary, kinds, putList, teacherHome } from "./kinds";
import type { ListPage } from "./list-page";

export interface DraftProps {
  page: ListPage;
  draft: Draft;
  /** Without a draft, the form closes. */
  setDraft: (draft: Draft | undefined) => void;
}

const keepsItsName = ({ name, savedName, isServers }: Draft): boolean =>
  !isServers && savedName !== "" && isSameName(name, savedName);

/** A class's list that is given to all classes leaves its class, where it would hide its new self. */
export const isMove = (draft: Draft): boolean =>
  keepsItsName(draft) && draft.home === teacherHome && draft.savedHome !== teacherHome;

export const isSavedInPlace = (draft: Draft): boolean => keepsItsName(draft) && draft.home === draft.savedHome;

/** The list that saving would replace. It asks the server, since another tab may have added one. */
async function listInTheWay(draft: Draft): Promise<{ name: string; entries: number } | undefined> {
  if (isSavedInPlace(draft)) return undefined;
  const classId = classAt(draft.home);
  const lists = classId
    ? (await getClass(classId))[draft.kind]
    : (await getLibrary()).lists.filter(({ kind, owner }) => kind === kinds[draft.kind].id && owner === "teacher");
  return lists.find(({ name }) => isSameName(name, draft.name));
}

export function SaveBar({ page, draft, setDraft }: DraftProps): VNode {
  const shell = useShell();
  const task = useTask();
  usePageClass("with-save-bar");
  // A refusal is about the list as it was.
  useChange(draft, task.forget);
  const latest = useLatest(draft);
  const name = draft.name.trim();
  const close = (): void => setDraft(undefined);
  const store = async (): Promise<void> => {
    const { home, kind, text, settings } = draft;
    const answer = await putList({ home, kind, name }, text, settings);
    if (isMove(draft)) await deleteList({ home: draft.savedHome, kind, name: draft.savedName });
    await page.reload();
    const { entries, problems } = answer;
    const small = "others" in answer ? answer.others : 0;
    const others = small > 0 ? `, and ${count(small, "small word or phrase", "small words or phrases")}` : "";
    const rest = problems.length > 0 ? ` It still has ${count(problems.length, "line", "lines")} to check.` : "";
    shell.notify(`Saved “${name}” with ${count(entries, "word", "words")}${others}.${rest}`);
    // What was typed while the server answered is still to be saved.
    if (latest.current === draft) close();
    else setDraft(withSaved(latest.current, { ...draft, name }));
  };
  const save = async (): Promise<void> => {
    if (!name) throw new Refusal("bad_name", "Give the list a name first.");
    refuseGarbled(draft.text);
    const other = await listInTheWay(draft);
    if (!other) return store();
    const owner = draft.home === teacherHome ? "Your library" : "The class";
    const consequence = `${owner} already has “${other.name}”, with ${count(other.entries, "word", "words")}. To keep both, cancel and give this list another name.`;
    shell.open(confirmation("Replace the list", consequence, () => task.run(store)));
  };
  const discard = confirmation("Discard the changes", "What you have not saved of this list is lost.", close);
  return (
    <div class="save-bar">
      <FormEnd refusal={task.refusal}>
        {isUnsaved(draft) && <small>Not saved yet. This browser keeps it if you leave.</small>}
        <Button onClick={() => (isUnsaved(draft) ? shell.open(discard) : close())}>Close</Button>
        <Button look="main" onClick={() => task.run(save)} unavailable={task.isBusy || isBlank(draft.text)}>
          Save the list
        </Button>
      </FormEnd>
    </div>
  );
}
