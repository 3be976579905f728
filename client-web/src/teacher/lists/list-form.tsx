import type { VNode } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { Columns } from "../../files/columns";
import { FileChooser } from "../../files/file-chooser";
import { listNameOf, longestListName } from "../../options/list-editor";
import { listBody, type ListSettings } from "../../protocol/lists";
import { isSameName } from "../../session/identities";
import { type Choices, OneOf, Select } from "../../ui/choices";
import { Problem, TextField } from "../../ui/controls";
import { count } from "../../ui/format";
import { useLatest } from "../../ui/hooks";
import { LinesField } from "../../ui/lines-field";
import { request } from "../api";
import { Section } from "../class/section";
import { isBlank, usePreview } from "../preview";
import type { Draft } from "./draft";
import { classHome, gameFor, kinds, type ListAnswer, summaryOf, teacherHome } from "./kinds";
import { type DraftProps, isMove, isSavedInPlace, SaveBar } from "./save-bar";
import { TargetReading } from "./target-reading";
import { VocabularyReading } from "./vocabulary-reading";

/** What saving will do, where that is more than meets the eye. */
function aboutSaving({ page, draft }: DraftProps): string | undefined {
  if (draft.isServers) return "Saving gives you a copy of your own, and the server’s list stays as it is.";
  if (isMove(draft)) return "It moves from the class to your library.";
  if (draft.savedName && !isSavedInPlace(draft))
    return `It is saved as a copy, and “${draft.savedName}” stays as it is.`;
  const rival = page.lists.find(
    ({ kind, name, owner }) => kind === kinds[draft.kind].id && owner === "class" && isSameName(name, draft.name),
  );
  const rivalClass = draft.home === teacherHome && page.classes.find(({ id }) => id === rival?.class);
  return rivalClass ? `${rivalClass.name} has a list of its own with this name, and plays that one.` : undefined;
}

function NameAndOwner(props: DraftProps): VNode {
  const { page, draft, setDraft } = props;
  const homes: Choices<string> = [
    [teacherHome, "All my classes"],
    ...page.classes.map(({ id, name }) => [classHome(id), `Only ${name}`] as const),
  ];
  const Control = homes.length > 2 ? Select : OneOf;
  return (
    <>
      <TextField
        label="Name of the list"
        value={draft.name}
        onText={(name) => setDraft({ ...draft, name })}
        maxLength={longestListName}
      />
      <Control
        label="Who plays it"
        about={aboutSaving(props)}
        choices={homes}
        value={draft.home}
        onChange={(home) => setDraft({ ...draft, home })}
      />
    </>
  );
}

function Summary({ answer: { words, chapters, problems } }: { answer: ListAnswer }): VNode {
  return (
    <p class="lead" role="status">
      {summaryOf(words)}
      {chapters.length > 0 && `, in ${count(chapters.length, "chapter", "chapters")}`}.{" "}
      {problems.length > 0 && `${count(problems.length, "line", "lines")} to check.`}
    </p>
  );
}

export function ListForm(props: DraftProps): VNode {
  const { draft, setDraft } = props;
  const { kind, text, settings } = draft;
  const { noun, field, lang, previewRoute } = kinds[kind];
  const {
    value: answer,
    lastValue,
    refusal,
  } = usePreview(text, settings, () => request("post", `/teacher/previews/${previewRoute}`, listBody(text, settings)));
  // Lines that were dealt with keep their places on the screen until another table is given.
  const [tables, setTables] = useState(0);
  // The button that opened the form may have been far down the page.
  useLayoutEffect(() => scrollTo(0, 0), []);

  const change = (changes: Partial<Draft>): void => setDraft({ ...draft, ...changes });
  const latestChange = useLatest(change);
  const setSettings = useCallback((next: ListSettings) => latestChange.current({ settings: next }), [latestChange]);
  const takeText = (next: string, isOtherTable: boolean, name = draft.name): void => {
    change({ text: next, name, settings: isOtherTable ? { ...settings, columns: null } : settings });
    if (isOtherTable) setTables(tables + 1);
  };

  return (
    <Section
      title={`${draft.isServers ? "The server’s" : draft.savedName ? "Change the" : "A new"} ${noun}`}
      game={gameFor(kind)}
    >
      <div class="halves source-and-reading">
        <div class="stack">
          <NameAndOwner {...props} />
          <LinesField
            {...field}
            lang={lang}
            rows={8}
            value={text}
            onText={(typed) => takeText(typed, isBlank(typed))}
          />
          <FileChooser
            replacing="Replace the lines"
            text={text}
            onText={(read, file, isOtherTable) => takeText(read, isOtherTable, draft.name || listNameOf(file))}
          />
        </div>
        <div class="stack">
          {answer && <Summary answer={answer} />}
          <Problem refusal={refusal} />
          {lastValue && (
            <Columns
              report={lastValue}
              chosen={settings.columns}
              onChange={(columns) => setSettings({ ...settings, columns })}
            />
          )}
          {answer && "lacks" in answer && (
            <VocabularyReading
              key={tables}
              caseOrder={props.page.caseOrder}
              answer={answer}
              settings={settings}
              setSettings={setSettings}
            />
          )}
          {answer && !("lacks" in answer) && (
            <TargetReading key={tables} answer={answer} text={text} onText={(mended) => change({ text: mended })} />
          )}
          {!answer && !refusal && (
            <p class="empty">You will see here how each line is read, before anything is saved.</p>
          )}
        </div>
      </div>
      <SaveBar {...props} />
    </Section>
  );
}
