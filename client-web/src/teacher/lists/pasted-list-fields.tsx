import type { VNode } from "preact";
import { Columns } from "../../files/columns";
import { entriesField, longestListName } from "../../options/list-editor";
import type { Http } from "../../protocol/types";
import { Problem, TextField } from "../../ui/controls";
import { count } from "../../ui/format";
import { LinesField } from "../../ui/lines-field";
import { vocabulariesOf } from "../syllabus/syllabus";
import { summaryOf } from "./kinds";
import { freeName, nameFor, type PastedList } from "./pasted-list";
import { VocabularyReading } from "./vocabulary-reading";

function describeReading({ words, problems }: Http.VocabularyReport): string {
  const unexplained = words.filter(({ meaning }) => !meaning).length;
  return [
    words.length > 0 ? `${count(words.length, "word", "words")} read: ${summaryOf(words)}.` : "No words were read.",
    unexplained > 0 && `${count(unexplained, "has", "have")} no meaning.`,
    problems.length > 0 && `${count(problems.length, "line", "lines")} to check.`,
  ]
    .filter(Boolean)
    .join(" ");
}

interface Props {
  list: PastedList;
  schoolClass: Http.SchoolClass;
  /** Whether the box has the focus when its dialog opens. */
  takesFocus: boolean;
}

/** The box to paste into, and how its lines were read. Only the lines to check are unfolded. */
export function PastedListFields({ list, schoolClass, takesFocus }: Props): VNode {
  const { settings, setSettings } = list;
  const { value: answer, lastValue, refusal } = list.preview;
  const taken = vocabulariesOf(schoolClass).map(({ name }) => name);
  const columns = lastValue && (
    <Columns
      report={lastValue}
      chosen={settings.columns}
      onChange={(chosen) => setSettings({ ...settings, columns: chosen })}
    />
  );
  return (
    <div class="stack pasted-list">
      <LinesField
        {...entriesField}
        about="One word to a line with its meaning, as in a textbook or a spreadsheet."
        lang="la"
        rows={4}
        autofocus={takesFocus}
        value={list.text}
        onText={list.setText}
      />
      <p class="lead" role="status">
        {answer && describeReading(answer)}
      </p>
      <Problem refusal={refusal} />
      {refusal && columns}
      {answer && (
        <>
          <VocabularyReading
            answer={answer}
            settings={settings}
            setSettings={setSettings}
            caseOrder={schoolClass.case_order}
            isFolded
          />
          {answer.columns.length > 1 && (
            <details>
              <summary>The columns</summary>
              {columns}
            </details>
          )}
          <TextField
            label="Name in your library"
            about="It replaces no other list. A name that is taken gets a number."
            placeholder={freeName(nameFor(answer), taken)}
            value={list.name}
            onText={list.setName}
            maxLength={longestListName}
          />
        </>
      )}
    </div>
  );
}
