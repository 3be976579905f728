import type { RefObject, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { corrected, listBody, type Correction, type ListSettings } from "../../protocol/lists";
import { Refusal } from "../../protocol/refusal";
import type { Http } from "../../protocol/types";
import { type Choices, Select } from "../../ui/choices";
import { Button, Form, FormEnd, TextField } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useTask } from "../../ui/hooks";
import { request } from "../api";
import { gameFor, isMainPart } from "./kinds";
import { leavingOut, type Line } from "./mending";

type Answer = Http.VocabularyReport;

const parts: Choices<Correction["part"]> = [
  [undefined, "As the entry shows"],
  ...(["noun", "adjective", "verb", "pronoun", "adverb", "preposition", "conjunction", "numeral"] as const).map(
    (part) => [part, part] as const,
  ),
  ["other", "phrase or other"],
];

interface Props extends Line {
  answer: Answer;
  settings: ListSettings;
  onCorrect: (corrections: Correction[]) => void;
  close: () => void;
}

/** One for each word of the line. What a correction leaves unsaid, such as the chapter, still comes from the list. */
function startingPoints({ answer, settings, line, source }: Props): Correction[] {
  const earlier = settings.corrections.filter((each) => each.source === source && each.entry);
  if (earlier.length > 0) return earlier;
  const suggestion = answer.problems.find((problem) => problem.source === source)?.suggestion;
  if (suggestion) return [suggestion];
  const read = answer.words
    .filter((word) => word.line === line && word.source === source)
    .map((word) => ({
      source,
      entry: word.entry,
      meaning: word.meaning,
      part: isMainPart(word) ? undefined : word.part,
    }));
  return read.length > 0 ? read : [{ source, entry: source }];
}

/** Throws the reader's reason if the corrections would give no word. */
async function tryOut({ answer, settings, source }: Props, corrections: Correction[]): Promise<void> {
  const tried = await request(
    "post",
    "/teacher/previews/vocabulary",
    listBody(answer.text, corrected(settings, corrections)),
  );
  const isHere = (each: Line): boolean => each.source === source;
  if (tried.words.filter(isHere).length >= corrections.length) return;
  const problem = tried.problems.find(isHere);
  if (!problem) throw new Refusal("bad_entry", `That would be skipped. ${tried.skipped.find(isHere)?.reason ?? ""}`);
  const suggested = problem.suggestion ? ` Suggested: ${problem.suggestion.entry}` : "";
  throw new Refusal("bad_entry", problem.reason + suggested);
}

interface WordProps {
  word: Correction;
  /** What the list itself gives. */
  read?: Answer["words"][number];
  isFirst: boolean;
  onChange: (word: Correction) => void;
}

/** Few keyboards have macrons. A letter goes where the field's caret is. */
function LongVowels({ field, onText }: { field: RefObject<HTMLInputElement>; onText: (text: string) => void }): VNode {
  const type = (vowel: string): void => {
    const input = field.current;
    if (!input) return;
    input.setRangeText(vowel, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    input.focus();
    onText(input.value);
  };
  return (
    <div class="actions" role="group" aria-label="Type a long vowel">
      {Array.from("āēīōūȳ", (vowel) => (
        <Button key={vowel} look="quiet" onClick={() => type(vowel)}>
          {vowel}
        </Button>
      ))}
    </div>
  );
}

function WordFields({ word, read, isFirst, onChange }: WordProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [isPartChosen, setIsPartChosen] = useState(false);
  // An entry that is given its forms says what it is, and a leftover "other" would keep it from being dealt.
  const retype = (entry: string): void =>
    onChange({ ...word, entry, part: isPartChosen || !entry.includes(",") ? word.part : undefined });
  const choosePart = (part: Correction["part"]): void => {
    setIsPartChosen(true);
    onChange({ ...word, part });
  };
  return (
    <div class="stack">
      <TextField
        label="Entry"
        about={
          isFirst
            ? "As in a textbook: “rēx, rēgis, m.” or “amō, amāre, amāvī, amātum”."
            : "Another word of this line. Leave it empty to drop it."
        }
        value={word.entry}
        onText={retype}
        autofocus={isFirst}
        required={isFirst}
        inputRef={field}
      />
      <LongVowels field={field} onText={retype} />
      <TextField
        label="Meaning"
        placeholder={word.meaning === undefined ? "As in the list" : undefined}
        value={word.meaning ?? read?.meaning ?? ""}
        onText={(meaning) => onChange({ ...word, meaning })}
      />
      <div class="side-by-side">
        <TextField
          label="Chapter"
          placeholder={word.chapter === undefined && !read ? "As in the list" : "None"}
          value={word.chapter ?? read?.chapter ?? ""}
          onText={(chapter) => onChange({ ...word, chapter })}
          maxLength={40}
        />
        <Select label="Part of speech" choices={parts} value={word.part} onChange={choosePart} />
      </div>
    </div>
  );
}

export function CorrectionDialog(props: Props): VNode {
  const { answer, line, source, onCorrect, close } = props;
  const [first] = useState(() => startingPoints(props));
  const [words, setWords] = useState(first);
  const task = useTask();
  const read = answer.words.find((word) => word.line === line && word.source === source);
  const problem = answer.problems.find((each) => each.source === source);
  const finish = (corrections: Correction[]): void => {
    onCorrect(corrections);
    close();
  };
  const submit = async (): Promise<void> => {
    const corrections = words.filter(({ entry }) => entry.trim());
    if (corrections.length === 0) throw new Refusal("bad_entry", "Type the entry, or leave the line out.");
    await tryOut(props, corrections);
    finish(corrections);
  };
  return (
    <Dialog
      title={`Correct line ${line}`}
      close={close}
      game={gameFor("vocabularies")}
      unsaved={words !== first && "What you have typed for this line is lost."}
    >
      <Form onSubmit={() => task.run(submit)}>
        <p class="note source">
          <bdi>{source}</bdi>
          {problem && <small>{problem.reason}</small>}
        </p>
        <div class="sections">
          {words.map((word, at) => (
            <WordFields
              key={at}
              word={word}
              read={read}
              isFirst={at === 0}
              onChange={(next) => setWords(words.map((each) => (each === word ? next : each)))}
            />
          ))}
        </div>
        <div class="actions">
          <Button look="quiet" onClick={() => setWords([...words, { source, entry: "", meaning: "" }])}>
            The line has another word
          </Button>
        </div>
        <FormEnd refusal={task.refusal} isPinned>
          <Button onClick={() => finish([leavingOut(source)])}>Leave the line out</Button>
          <Button look="main" unavailable={task.isBusy}>
            Correct the line
          </Button>
        </FormEnd>
      </Form>
    </Dialog>
  );
}
