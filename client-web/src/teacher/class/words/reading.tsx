import type { VNode } from "preact";
import type { Http } from "../../../protocol/types";
import { Await, Button, Scroller, TextField } from "../../../ui/controls";
import { Dialog } from "../../../ui/dialog";
import { count } from "../../../ui/format";
import { useLoaded } from "../../../ui/hooks";
import { Icon } from "../../../ui/icon";
import { useShell } from "../../../ui/shell";
import { Table } from "../../../ui/table";
import { request } from "../../api";
import { type ListAnswer, type ReadWord, remarkOn, summaryOf, textOf } from "./kinds";
import { linesOf } from "./lines";
import { Paradigm } from "./paradigm";

// A wrong file can have thousands.
const mostLinesToMend = 30;

function FormsDialog({ entry, close }: { entry: string; close: () => void }): VNode {
  const forms = useLoaded(entry, () => request<Http.Forms>("GET", `teacher/forms?entry=${encodeURIComponent(entry)}`));
  return (
    <Dialog title="Its forms" close={close} isWide>
      <div class="stack">
        <p class="lead" lang="la">
          {entry}
        </p>
        <Await loaded={forms}>{(loaded) => <Paradigm {...loaded} />}</Await>
      </div>
    </Dialog>
  );
}

function EveryLine({ answer: { words, skipped } }: { answer: ListAnswer }): VNode | null {
  const shell = useShell();
  const wordCells = (word: ReadWord): VNode[] => [
    <>
      <b lang={"entry" in word ? "la" : undefined}>{textOf(word)}</b> <small>{remarkOn(word)}</small>
    </>,
    "entry" in word ? (
      <Button
        look="quiet"
        label={`Forms of ${word.entry}`}
        onClick={() => shell.open((close) => <FormsDialog entry={word.entry} close={close} />)}
      >
        Forms
      </Button>
    ) : (
      <span class="verdict new-line">Accepted</span>
    ),
  ];
  const skippedCells = ({ text, reason }: ListAnswer["skipped"][number]): VNode[] => [
    <>
      <bdi>{text}</bdi> <small>{reason}</small>
    </>,
    <span class="verdict">Skipped</span>,
  ];
  const rows = [
    ...words.map((word) => ({ line: word.line, cells: wordCells(word) })),
    ...skipped.map((each) => ({ line: each.line, cells: skippedCells(each) })),
  ]
    .sort((one, other) => one.line - other.line)
    .map(({ line, cells }, key) => ({ key, cells: [line, ...cells] }));
  if (rows.length === 0) return null;
  return (
    <Scroller label="The lines of the list" class="line-table">
      <Table
        label="How each line was read"
        columns={[
          ["Line", "figure"],
          ["Read as", "wide"],
          ["Result", "place"],
        ]}
        rows={rows}
      />
    </Scroller>
  );
}

interface LineProps {
  line: number;
  text: string;
  answer: ListAnswer;
  onText: (text: string) => void;
}

function LineToMend({ line, text, answer, onText }: LineProps): VNode {
  const isHere = (each: { line: number }): boolean => each.line === line;
  const problem = answer.problems.find(isHere);
  const word = (answer.words as ReadWord[]).find(isHere);
  const outcome = word ? (
    <>
      <Icon name="tick" /> Read as <b lang={"entry" in word ? "la" : undefined}>{textOf(word)}</b>
    </>
  ) : (
    `Left out. ${answer.skipped.find(isHere)?.reason ?? ""}`
  );
  return (
    <li class={problem ? "flagged" : "mended"}>
      <TextField
        label={`Line ${line}`}
        about={<span aria-live="polite">{problem?.reason ?? outcome}</span>}
        value={text}
        onText={onText}
      />
    </li>
  );
}

/** A short list lacks something for every layout and level, which would push its lines out of sight. */
function Remarks({ notes, lacks }: { notes: string[]; lacks: string[] }): VNode {
  const shown = (sentences: string[]): VNode[] =>
    sentences.map((sentence) => (
      <p key={sentence} class="note">
        {sentence}
      </p>
    ));
  return (
    <>
      {shown(notes)}
      {lacks.length > 0 && (
        <details>
          <summary>Some games need more words ({lacks.length})</summary>
          <div class="stack">{shown(lacks)}</div>
        </details>
      )}
    </>
  );
}

interface Props {
  answer: ListAnswer;
  text: string;
  /** The lines that have been edited here. They keep their place once they are right. */
  mended: number[];
  onMend: (text: string, line: number) => void;
}

/** How a list was read, with a field for each line that was flagged. */
export function Reading({ answer, text, mended, onMend }: Props): VNode {
  const { words, problems, skipped } = answer;
  const lines = linesOf(
    text,
    [...words, ...problems, ...skipped].map(({ line }) => line),
  );
  const flagged = problems.slice(0, mostLinesToMend).map(({ line }) => line);
  const toMend = [...new Set([...flagged, ...mended])].sort((one, other) => one - other);
  const mend = (line: number, typed: string): void =>
    onMend(lines.map((each, index) => (index === line - 1 ? typed : each)).join("\n"), line);
  return (
    <>
      <p class="lead" role="status">
        {summaryOf(words)}. {problems.length > 0 && `${count(problems.length, "line")} to fix.`}
      </p>
      {toMend.length > 0 && (
        <>
          <small>Change a line here, and it is read again. Empty it to leave it out.</small>
          <ul class="stack to-mend" aria-label="Lines to fix">
            {toMend.map((line) => (
              <LineToMend
                key={line}
                line={line}
                text={lines[line - 1] ?? ""}
                answer={answer}
                onText={(typed) => mend(line, typed)}
              />
            ))}
          </ul>
        </>
      )}
      {problems.length > flagged.length && <p class="soft">The other lines to fix follow when these are done.</p>}
      {"notes" in answer && <Remarks {...answer} />}
      <EveryLine answer={answer} />
      {words.some((word) => textOf(word).includes("[")) && (
        <small>Marks in square brackets say which forms are dealt: [passive] adds a verb’s passives.</small>
      )}
    </>
  );
}
