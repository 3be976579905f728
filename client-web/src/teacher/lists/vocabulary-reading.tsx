import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { MacronChoice } from "../../options/macron-choice";
import { corrected, type ListSettings } from "../../protocol/lists";
import type { Http } from "../../protocol/types";
import { Button } from "../../ui/controls";
import { confirmation } from "../../ui/dialog";
import { count } from "../../ui/format";
import { useShell } from "../../ui/shell";
import { CorrectionDialog } from "./correction-dialog";
import type { LatinWord } from "./kinds";
import { LinesToCheck } from "./lines-to-check";
import { type Mending, partAndMeaning } from "./mending";
import { FormsDialog } from "./paradigm";
import { FoldedRows, Notes } from "./portions";
import { Skipped, WordTable } from "./word-table";

interface Props {
  answer: Http.VocabularyReport;
  settings: ListSettings;
  setSettings: (settings: ListSettings) => void;
  caseOrder?: string;
  /** All but the lines to check is folded away. */
  isFolded?: boolean;
}

function useMending({ answer, settings, setSettings }: Props): Mending {
  const shell = useShell();
  const sources = new Set(settings.corrections.map(({ source }) => source));
  const correct: Mending["correct"] = (corrections) => setSettings(corrected(settings, corrections));
  return {
    isCorrected: (source) => sources.has(source),
    correct,
    undo: (source) =>
      setSettings({ ...settings, corrections: settings.corrections.filter((each) => each.source !== source) }),
    edit: ({ line, source }) =>
      shell.open((close) => (
        <CorrectionDialog
          answer={answer}
          settings={settings}
          line={line}
          source={source}
          onCorrect={correct}
          close={close}
        />
      )),
  };
}

function Corrections({ settings, setSettings, mending }: Props & { mending: Mending }): VNode {
  const shell = useShell();
  const { corrections } = settings;
  const undoAll = confirmation(
    "Undo all corrections",
    `The list is read from its text alone, without your ${count(corrections.length, "correction", "corrections")}.`,
    () => setSettings({ ...settings, corrections: [] }),
  );
  const foot = corrections.length > 1 && (
    <div class="actions">
      <Button onClick={() => shell.open(undoAll)}>Undo all</Button>
    </div>
  );
  return (
    <FoldedRows title="Your corrections" items={[...corrections].reverse()} foot={foot}>
      {({ source, entry }) => (
        <>
          <div>
            <b lang={entry ? "la" : undefined}>{entry || "Left out"}</b>
            <small class="source">
              <bdi>{source}</bdi>
            </small>
          </div>
          <Button look="quiet" label={`Undo the correction of ${source}`} onClick={() => mending.undo(source)}>
            Undo
          </Button>
        </>
      )}
    </FoldedRows>
  );
}

function WordActions({ word, mending, caseOrder }: { word: LatinWord; mending: Mending; caseOrder?: string }): VNode {
  const shell = useShell();
  const { entry, source } = word;
  const showForms = (): void =>
    shell.open((close) => <FormsDialog entry={entry} caseOrder={caseOrder} close={close} />);
  return (
    <>
      {mending.isCorrected(source) && (
        <Button look="quiet" label={`Undo the correction to ${entry}`} onClick={() => mending.undo(source)}>
          Undo
        </Button>
      )}
      {word.inflects && (
        <Button look="quiet" label={`Forms of ${entry}`} onClick={showForms}>
          Forms
        </Button>
      )}
      <Button look="quiet" label={`Correct ${entry}`} onClick={() => mending.edit(word)}>
        Correct
      </Button>
    </>
  );
}

function Reading(props: Props): VNode {
  const { answer } = props;
  const mending = useMending(props);
  const rest = (
    <>
      <Notes title="Notes" sentences={answer.notes} mostUnfolded={2} />
      <Notes title="Some games need more words" sentences={answer.lacks} mostUnfolded={0} />
      <Corrections {...props} mending={mending} />
      <Skipped
        lines={answer.skipped}
        actionsFor={(skipped) => (
          <Button look="quiet" label={`Correct skipped line ${skipped.line}`} onClick={() => mending.edit(skipped)}>
            Correct
          </Button>
        )}
      />
      <WordTable
        words={answer.words}
        chapters={answer.chapters}
        remarkOn={partAndMeaning}
        actionsFor={(word) => <WordActions word={word} caseOrder={props.caseOrder} mending={mending} />}
      />
      {answer.words.some(({ entry }) => entry.includes("[")) && (
        <small>
          Marks in square brackets say which forms are dealt: [passive] adds a verb’s passives, and [place] a town’s
          locative.
        </small>
      )}
    </>
  );
  return (
    <>
      <LinesToCheck answer={answer} mending={mending} />
      <MacronChoice {...props} />
      {props.isFolded ? (
        <details>
          <summary>How each line was read</summary>
          <div class="stack">{rest}</div>
        </details>
      ) : (
        rest
      )}
    </>
  );
}

/** How a vocabulary was read, with the means to correct it. It is not drawn again at each key that is typed in the list. */
export function VocabularyReading({ answer, settings, setSettings, caseOrder, isFolded }: Props): VNode {
  return useMemo(
    () => (
      <Reading
        answer={answer}
        settings={settings}
        setSettings={setSettings}
        caseOrder={caseOrder}
        isFolded={isFolded}
      />
    ),
    [answer, settings, setSettings, caseOrder, isFolded],
  );
}
