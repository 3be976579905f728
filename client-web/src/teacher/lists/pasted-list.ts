import { useRef, useState } from "preact/hooks";
import { refuseGarbled } from "../../files/text";
import { chapterTitle } from "../../options/chapters";
import { longestListName } from "../../options/list-editor";
import { listBody, type ListSettings, noSettings } from "../../protocol/lists";
import { Refusal } from "../../protocol/refusal";
import type { Http } from "../../protocol/types";
import { isSameName } from "../../session/identities";
import { request } from "../api";
import { isBlank, type Preview, usePreview } from "../preview";
import { deleteList, getLibrary, putList, teacherHome } from "./kinds";

/** A vocabulary that is pasted on the way to a game. */
export interface PastedList {
  text: string;
  setText: (text: string) => void;
  settings: ListSettings;
  setSettings: (settings: ListSettings) => void;
  /** Left empty, the list is named after what it holds. */
  name: string;
  setName: (name: string) => void;
  preview: Preview<Http.VocabularyReport>;
  isUnsaved: boolean;
  /** Keeps it in the teacher's library, and gives the name that it got there. */
  save: () => Promise<string>;
}

/** "Chapter 7", or else "Words of 2 January". */
export function nameFor({ chapters: [first, ...others] }: Http.VocabularyReport): string {
  if (!first) return `Words of ${new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long" })}`;
  return [chapterTitle(first), ...others.slice(-1)].join(" to ");
}

/** The name, with a number after it if it is taken. */
export function freeName(wanted: string, taken: string[]): string {
  for (let number = 1; ; number++) {
    const ending = number > 1 ? ` (${number})` : "";
    const start = Array.from(wanted).slice(0, longestListName - ending.length);
    const name = start.join("").trim() + ending;
    if (!taken.some((other) => isSameName(other, name))) return name;
  }
}

const inLibrary = (name: string) => ({ home: teacherHome, kind: "vocabularies", name }) as const;

export function usePastedList(): PastedList {
  const [text, setText] = useState("");
  const [settings, setSettings] = useState(noSettings);
  const [name, setName] = useState("");
  // A game may be refused after its list was saved. The next try then replaces that list, and leaves no twin.
  const saved = useRef<{ name: string; text: string }>();
  const read = (): Promise<Http.VocabularyReport> =>
    request("post", "/teacher/previews/vocabulary", listBody(text, settings));
  const preview = usePreview(text, settings, read);

  const save = async (): Promise<string> => {
    if (isBlank(text)) throw new Refusal("bad_request", "Paste the words first.");
    refuseGarbled(text);
    const earlier = saved.current?.name;
    // The server's lists and the classes' count too, since one would hide the other. The preview may lag the text.
    const [{ lists }, answer] = await Promise.all([getLibrary(), read()]);
    const taken = lists.filter((list) => list.kind === "vocabulary" && list.name !== earlier).map((list) => list.name);
    const stored = await putList(inLibrary(freeName(name.trim() || nameFor(answer), taken)), text, settings);
    const given = stored.name ?? "";
    saved.current = { name: given, text };
    if (earlier && !isSameName(earlier, given)) await deleteList(inLibrary(earlier));
    return given;
  };
  const takeText = (next: string): void => {
    // The columns that were chosen belong to the table that has gone.
    if (isBlank(next)) setSettings({ ...settings, columns: null });
    setText(next);
  };
  const isUnsaved = !isBlank(text) && text !== saved.current?.text;
  return { text, setText: takeText, settings, setSettings, name, setName, preview, isUnsaved, save };
}
