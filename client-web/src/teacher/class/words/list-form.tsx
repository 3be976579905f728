import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { listNameOf } from "../../../games/tiles/list-editor";
import { Refusal } from "../../../protocol/refusal";
import type { Http } from "../../../protocol/types";
import { isSameName } from "../../../session/identities";
import { Button, FileField, Problem, TextField } from "../../../ui/controls";
import { confirmation } from "../../../ui/dialog";
import { count } from "../../../ui/format";
import { useLatest, usePageClass, useTask } from "../../../ui/hooks";
import { LinesField } from "../../../ui/lines-field";
import { useShell } from "../../../ui/shell";
import { request } from "../../api";
import type { ClassProps } from "../managed-class";
import { isBlank, usePreview } from "../preview";
import { Section } from "../section";
import { type Draft, isUnsaved } from "./draft";
import { kinds, type ListAnswer, listRoute, previewList } from "./kinds";
import { Reading } from "./reading";

interface Props extends ClassProps {
  draft: Draft;
  /** Without a draft, the form closes. */
  setDraft: (draft: Draft | undefined) => void;
}

function SaveBar({ schoolClass, draft, setDraft }: Props): VNode {
  const shell = useShell();
  const task = useTask();
  usePageClass("with-save-bar");
  const latest = useLatest(draft);
  const name = draft.name.trim();
  const close = (): void => setDraft(undefined);
  const store = async (): Promise<void> => {
    if (!name) throw new Refusal("bad_name", "Give the list a name first.");
    const { words, problems } = await schoolClass.change<ListAnswer>("PUT", listRoute(draft.kind, name), draft.text);
    const rest = problems.length > 0 ? ` It still has ${count(problems.length, "line")} to fix.` : "";
    shell.notify(`Saved “${name}” with ${count(words.length, "word")}.${rest}`);
    // What was typed while the server answered is still to be saved.
    if (latest.current === draft) close();
    else setDraft({ ...latest.current, savedName: name, savedText: draft.text });
  };
  const save = async (): Promise<void> => {
    // Another tab may have added a list since this page was loaded.
    const lists = (await request<Http.SchoolClass>("GET", schoolClass.path))[draft.kind];
    const other = lists.find((list) => isSameName(list.name, name));
    if (!other || isSameName(other.name, draft.savedName)) return store();
    const consequence = `The class already has “${other.name}”, with ${count(other.entries, "word")}. To keep both, cancel and give this list another name.`;
    shell.open(confirmation("Replace the list", consequence, () => task.run(store)));
  };
  const discard = confirmation("Discard the changes", "What you have not saved of this list is lost.", close);
  return (
    <div class="save-bar">
      <Problem refusal={task.refusal} />
      <div class="actions end">
        {isUnsaved(draft) && <small>Not saved yet. This browser keeps it if you leave.</small>}
        <Button onClick={() => (isUnsaved(draft) ? shell.open(discard) : close())}>Close</Button>
        <Button look="main" onClick={() => task.run(save)} unavailable={task.isBusy || isBlank(draft.text)}>
          Save the list
        </Button>
      </div>
    </div>
  );
}

export function ListForm(props: Props): VNode {
  const { draft, setDraft } = props;
  const { noun, field, game, lang } = kinds[draft.kind];
  const shell = useShell();
  const latest = useLatest(draft);
  const [mended, setMended] = useState<number[]>([]);
  const preview = usePreview(draft.text, (source) => previewList(draft.kind, source));
  const upload = useTask();
  const isCopy = draft.savedName && !isSameName(draft.name, draft.savedName);

  const replaceText = (text: string, name = latest.current.name): void => {
    setMended([]);
    setDraft({ ...latest.current, name, text });
  };
  const mend = (text: string, line: number): void => {
    if (!mended.includes(line)) setMended([...mended, line]);
    setDraft({ ...draft, text });
  };
  // The server reads every encoding, and gives the text back in UTF-8.
  const chooseFile = (file: File): void => {
    const take = (): void =>
      upload.run(async () => {
        const { text } = await previewList(draft.kind, file);
        replaceText(text, latest.current.name || listNameOf(file));
      });
    if (isBlank(draft.text)) take();
    else shell.open(confirmation("Replace the lines", `${file.name} takes the place of the lines in the box.`, take));
  };

  return (
    <Section title={draft.savedName ? `Change the ${noun}` : `A new ${noun}`} game={game}>
      <div class="halves">
        <div class="stack">
          <TextField
            label="Name of the list"
            about={isCopy && `Under a new name it is saved as a copy, and “${draft.savedName}” stays.`}
            value={draft.name}
            onText={(name) => setDraft({ ...draft, name })}
            maxLength={40}
          />
          <LinesField {...field} lang={lang} rows={11} value={draft.text} onText={replaceText} />
          <FileField label="Or a file" about="Text, CSV or TSV. In Excel, save as “CSV UTF-8”." onFile={chooseFile} />
          <Problem refusal={upload.refusal} />
        </div>
        <div class="stack">
          {preview.value && <Reading answer={preview.value} text={draft.text} mended={mended} onMend={mend} />}
          {!preview.value && !preview.refusal && <p class="empty">You will see here how each line is read.</p>}
          <Problem refusal={preview.refusal} />
        </div>
      </div>
      <SaveBar {...props} />
    </Section>
  );
}
