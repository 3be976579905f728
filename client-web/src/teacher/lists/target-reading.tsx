import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { TextField } from "../../ui/controls";
import { count } from "../../ui/format";
import { Icon } from "../../ui/icon";
import { Notes, Portions } from "./portions";
import { Skipped, WordTable } from "./word-table";

type Answer = Http.TargetListReport;

const remarkOn = ({ word, meaning, in_dictionary }: Answer["words"][number]): string =>
  `${count(word.length, "letter", "letters")}${in_dictionary ? "" : ", not in the dictionary"}${meaning ? `: ${meaning}` : ""}`;

interface Props {
  answer: Answer;
  text: string;
  onText: (text: string) => void;
}

function LineToMend({ line, answer, text, onText }: Props & { line: number }): VNode {
  const isHere = (each: { line: number }): boolean => each.line === line;
  const reasons = answer.problems.filter(isHere).map(({ reason }) => reason);
  const words = answer.words.filter(isHere).map(({ word }) => word);
  const outcome =
    words.length > 0 ? (
      <>
        <Icon name="tick" /> Read as <b>{words.join(", ")}</b>
      </>
    ) : (
      `Left out. ${answer.skipped.find(isHere)?.reason ?? ""}`
    );
  return (
    <li class={reasons.length > 0 ? "flagged" : "mended"}>
      <TextField
        label={`Line ${line}`}
        about={<span aria-live="polite">{[...new Set(reasons)].join(" ") || outcome}</span>}
        value={text}
        onText={onText}
      />
    </li>
  );
}

/** How a target list was read, with a field for each line that was flagged. */
export function TargetReading({ answer, text, onText }: Props): VNode {
  // A line that has been edited here keeps its field once it is right.
  const [mended, setMended] = useState<number[]>([]);
  const toMend = [...new Set([...answer.problems.map(({ line }) => line), ...mended])].sort(
    (one, other) => one - other,
  );
  const lines = text.split("\n");
  const mend = (line: number, typed: string): void => {
    if (!mended.includes(line)) setMended([...mended, line]);
    onText(lines.map((each, index) => (index === line - 1 ? typed : each)).join("\n"));
  };
  return (
    <>
      {toMend.length > 0 && (
        <>
          <small>Change a line here, and it is read again. Empty it to leave it out.</small>
          <Portions items={toMend} first={10} called="lines to check">
            {(shown) => (
              <ul class="stack to-mend" aria-label="Lines to check">
                {shown.map((line) => (
                  <LineToMend
                    key={line}
                    line={line}
                    answer={answer}
                    text={lines[line - 1] ?? ""}
                    onText={(typed) => mend(line, typed)}
                  />
                ))}
              </ul>
            )}
          </Portions>
        </>
      )}
      <Notes title="Notes" sentences={answer.notes} mostUnfolded={2} />
      <Skipped lines={answer.skipped} />
      <WordTable words={answer.words} chapters={answer.chapters} remarkOn={remarkOn} />
    </>
  );
}
