import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Refusal, refusalFrom } from "../protocol/refusal";
import { Select } from "../ui/choices";
import { FileField, Problem } from "../ui/controls";
import { confirmation } from "../ui/dialog";
import { useChange, useLatest } from "../ui/hooks";
import { useShell } from "../ui/shell";
import { sheetsOf } from "./sheets";
import { encodings, firstGarbledLine, mebibyte, readText, tooLarge } from "./text";
import type { Sheet } from "./workbook";

// The longest list takes this much in UTF-16.
const usualMaxBytes = 2 * mebibyte;
const wordsToCheck = 5;

/** A file, and how it is to be read. */
interface Choice {
  file: File;
  encoding: string;
  /** Only a workbook has them. */
  sheets?: Sheet[];
  sheet: number;
}

async function textOf({ file, encoding, sheets, sheet }: Choice, maxBytes: number): Promise<string> {
  const chosen = sheets?.[sheet];
  if (!chosen) return readText(file, maxBytes, encoding);
  if (chosen.text.length > maxBytes) throw tooLarge(`The text of the sheet “${chosen.name}”`, maxBytes);
  return chosen.text;
}

/** Takes a file that is dropped anywhere on the page, where the browser would otherwise open it. */
function useDroppedFile(onFile: (file: File) => void): void {
  const shell = useShell();
  const latest = useLatest(onFile);
  useEffect(() => {
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [file, another] = event.dataTransfer.files;
      if (event.type !== "drop" || !file) return;
      if (another) shell.notify("Drop one file at a time.");
      else latest.current(file);
    };
    const types = ["dragover", "drop"] as const;
    for (const type of types) addEventListener(type, take);
    return () => types.forEach((type) => removeEventListener(type, take));
  }, [latest, shell]);
}

/** No browser can tell one 8-bit encoding from another, so the teacher is shown the words that would differ. */
function lettersToCheck(text: string): string {
  const words = new Set<string>();
  for (const [word] of text.matchAll(/[^\s,;:."()]+/g)) {
    if (/[^ -~]/.test(word) && words.add(word.slice(0, 30)).size === wordsToCheck) break;
  }
  return words.size > 0 ? `If these look wrong, pick another: ${[...words].join(", ")}` : "";
}

function HowToRead({ choice, text, read }: { choice: Choice; text: string; read: (choice: Choice) => void }): VNode {
  const { sheets } = choice;
  const about = useMemo(() => lettersToCheck(text), [text]);
  return (
    <>
      {!sheets && (
        <Select
          label="Encoding"
          about={about}
          choices={encodings}
          value={choice.encoding}
          onChange={(encoding) => read({ ...choice, encoding })}
        />
      )}
      {sheets && sheets.length > 1 && (
        <Select
          label="Sheet"
          about={`The workbook has ${sheets.length} sheets, and only this one is read.`}
          choices={sheets.map(({ name }, index) => [index, name])}
          value={choice.sheet}
          onChange={(sheet) => read({ ...choice, sheet })}
        />
      )}
    </>
  );
}

function garbling(text: string, canPick: boolean): Refusal | undefined {
  const line = firstGarbledLine(text);
  if (!line) return undefined;
  const advice = canPick
    ? "The file has another encoding: pick it under “Encoding”. Excel on Windows mostly saves “Western European (Windows)”."
    : "Type the right ones, or choose the file again and pick its encoding.";
  return new Refusal("bad_encoding", `Some letters could not be read (\ufffd), first in line ${line}. ${advice}`);
}

interface Props {
  label?: string;
  maxBytes?: number;
  /** The list as it stands, whether it was typed or came from a file. */
  text: string;
  /** What is asked before a file takes the place of text that did not come from one. */
  replacing?: string;
  /** `isOtherTable` is false when only the encoding has changed. */
  onText: (text: string, file: File, isOtherTable: boolean) => void;
}

/** Turns a file that is chosen or dropped into text, with a choice of its encoding or its sheet. */
export function FileChooser(props: Props): VNode {
  const { label = "Or a file", maxBytes = usualMaxBytes, text, replacing } = props;
  const shell = useShell();
  const latest = useLatest(props);
  const readings = useRef(0);
  // `text` is the list that this outcome goes with. Once that is edited, the file has no more say.
  const [outcome, setOutcome] = useState<{ text: string; choice?: Choice; refusal?: Refusal }>();
  const [isReading, setIsReading] = useState(false);
  const { choice, refusal } = outcome?.text === text ? outcome : {};
  const brought = useRef<{ text: string; table: File | Sheet }>();

  const read = async (wanted: Choice | Promise<Choice>): Promise<void> => {
    const reading = ++readings.current;
    let next: Choice | undefined;
    setIsReading(true);
    try {
      next = await wanted;
      const content = await textOf(next, maxBytes);
      if (reading !== readings.current) return;
      const table = next.sheets?.[next.sheet] ?? next.file;
      latest.current.onText(content, next.file, table !== brought.current?.table);
      brought.current = { text: content, table };
      setOutcome({ text: content, choice: next });
    } catch (error) {
      if (reading !== readings.current) return;
      setOutcome({ text: latest.current.text, choice: next, refusal: refusalFrom(error) });
    }
    setIsReading(false);
  };
  const choose = (file: File): void => {
    const take = (): void =>
      void read(sheetsOf(file).then((sheets) => ({ file, sheets, sheet: 0, encoding: "utf-8" })));
    if (!replacing || !text.trim() || text === brought.current?.text) take();
    else shell.open(confirmation(replacing, `${file.name} takes the place of what is in the box.`, take));
  };
  useDroppedFile(choose);

  const problem = refusal ?? garbling(text, Boolean(choice && !choice.sheets));
  const controls = useRef<HTMLDivElement>(null);
  // On a laptop these controls may be below the edge of the screen when a file is dropped.
  useChange(outcome, () => problem && controls.current?.scrollIntoView({ block: "center" }));

  const taken = choice && !refusal ? `Read from ${choice.file.name}.` : undefined;
  return (
    <div class="stack" ref={controls}>
      <FileField
        label={label}
        about={isReading ? "Reading…" : (taken ?? "Excel (.xlsx), CSV or text. You can also drop it on this page.")}
        onFile={choose}
      />
      {choice && <HowToRead choice={choice} text={refusal ? "" : text} read={(next) => void read(next)} />}
      <Problem refusal={problem} />
    </div>
  );
}
