import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAdminToken } from "../../options/admin-token";
import { getVocabulary, getVocabularyText, HttpRefusal, putVocabulary } from "../../protocol/http";
import { Refusal } from "../../protocol/refusal";
import type { Http } from "../../protocol/types";
import { isSameName } from "../../session/identities";
import { Button, FileField, Form, Problem, TextField } from "../../ui/controls";
import { confirmation, Dialog } from "../../ui/dialog";
import { count, listOf } from "../../ui/format";
import { useTask } from "../../ui/hooks";
import { LinesField } from "../../ui/lines-field";
import { useShell } from "../../ui/shell";

export const entriesField = {
  label: "Entries",
  about: "One to a line, as in a textbook. Meanings are optional.",
  placeholder: "puella, -ae, f. girl\nbonus, -a, -um good\namō, amāre, amāvī, amātum love",
};

export const listNameOf = (file: File): string => file.name.replace(/\.\w+$/, "");

export function Lines({
  title,
  lines = [],
  isOpen,
}: {
  title: string;
  lines?: Http.Lines;
  isOpen?: boolean;
}): VNode | null {
  if (lines.length === 0) return null;
  return (
    <details open={isOpen}>
      <summary>{`${title} (${lines.length})`}</summary>
      <ul class="lines">
        {lines.map(({ line, text, reason }, index) => (
          <li key={index}>
            <b>
              Line {line}: <bdi>{text}</bdi>
            </b>{" "}
            {reason}
          </li>
        ))}
      </ul>
    </details>
  );
}

function Report({ report, isOutdated }: { report: Http.VocabularyReport; isOutdated: boolean }): VNode {
  const { nouns, adjectives, verbs, words, notes, lacks } = report;
  const summary = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => summary.current?.scrollIntoView({ block: "center" }), [report]);
  const counts = listOf([count(nouns, "noun"), count(adjectives, "adjective"), count(verbs, "verb")]);
  const read = words.map(({ line, entry, part, meaning }) => ({
    line,
    text: entry,
    reason: [part, meaning].filter(Boolean).join(", "),
  }));
  return (
    <>
      <p ref={summary} class="lead" role="status">
        {isOutdated ? "Your changes are not stored yet." : `Stored and chosen: ${counts}.`}
      </p>
      <Lines title="Lines to mend" lines={report.problems} isOpen />
      {[...notes, ...lacks].map((sentence) => (
        <p key={sentence} class="note">
          {sentence}
        </p>
      ))}
      <Lines title="Skipped" lines={report.skipped} />
      <Lines title="How each line was read" lines={read} />
    </>
  );
}

interface List {
  name: string;
  text: string;
  report?: Http.VocabularyReport;
}

interface Props {
  taken: string[];
  /** The list to start from. */
  opened?: List;
  onStored: (name: string) => void;
  close: () => void;
}

/** Stores a teacher's list. A file goes to the server as it is, since the server reads every encoding. */
export function ListEditor({ taken, opened, onStored, close }: Props): VNode {
  const shell = useShell();
  const [token, tokenField] = useAdminToken();
  const [stored, setStored] = useState(opened ?? { name: "", text: "" });
  const [name, setName] = useState(stored.name);
  const [text, setText] = useState(stored.text);
  const [file, setFile] = useState<File>();
  const [report, setReport] = useState(opened?.report);
  const task = useTask();
  const isChanged = file !== undefined || text !== stored.text || (text !== "" && name.trim() !== stored.name);
  const refused = task.refusal instanceof HttpRefusal ? task.refusal.answer : undefined;

  const store = async (): Promise<void> => {
    if (!name.trim()) throw new Refusal("bad_name", "Give the list a name first.");
    const answer = await putVocabulary(name.trim(), file ?? text, token);
    onStored(answer.name);
    setStored({ name: answer.name, text });
    setName(answer.name);
    setReport(answer);
    if (!file) return;
    const read = await getVocabularyText(answer.name, token);
    setStored({ name: answer.name, text: read });
    setText(read);
    setFile(undefined);
  };
  const storeAnd = (next?: () => void): void => {
    const run = (): void => task.run(() => store().then(next));
    const other = taken.find((each) => isSameName(each, name) && !isSameName(each, stored.name));
    if (!other) return run();
    const consequence = `The server already has “${other}”. To keep both, cancel and give this list another name.`;
    shell.open(confirmation("Replace the list", consequence, run));
  };
  const chooseFile = (chosen: File): void => {
    setFile(chosen);
    if (!name) setName(listNameOf(chosen));
  };

  return (
    <Dialog
      title={opened ? "Edit a list of Latin words" : "Add a list of Latin words"}
      close={close}
      unsaved={isChanged && "What you have not stored of this list is lost."}
      isWide
    >
      <Form onSubmit={storeAnd}>
        <TextField label="Name of the list" value={name} onText={setName} required />
        {tokenField}
        <LinesField
          {...entriesField}
          rows={5}
          value={text}
          onText={(typed) => {
            setText(typed);
            setFile(undefined);
          }}
        />
        <FileField
          label="Or a file"
          about={file ? `${file.name} will be stored.` : "Text, CSV or TSV."}
          onFile={chooseFile}
        />
        <Problem refusal={task.refusal} />
        <Lines title="Lines to mend" lines={refused?.problems} isOpen />
        <Lines title="Skipped" lines={refused?.skipped} />
        <div class="actions end">
          <Button look={stored.name ? undefined : "main"} unavailable={task.isBusy}>
            Store the list
          </Button>
          {stored.name && (
            <Button look="main" unavailable={task.isBusy} onClick={isChanged ? () => storeAnd(close) : close}>
              {isChanged ? "Store and close" : "Done"}
            </Button>
          )}
        </div>
        {report && !task.refusal && <Report report={report} isOutdated={isChanged} />}
      </Form>
    </Dialog>
  );
}

/** Leads to the editor of a stored list, which only an admin may read. */
export function ListOpener({ name, close, ...editor }: Omit<Props, "opened"> & { name: string }): VNode {
  const [token, tokenField] = useAdminToken();
  const [list, setList] = useState<List>();
  const task = useTask();
  const open = async (): Promise<void> =>
    setList({ name, text: await getVocabularyText(name, token), report: await getVocabulary(name, token) });
  if (list) return <ListEditor {...editor} opened={list} close={close} />;
  return (
    <Dialog title={`Edit “${name}”`} close={close}>
      <Form onSubmit={() => task.run(open)}>
        {tokenField}
        <Problem refusal={task.refusal} />
        <div class="actions end">
          <Button look="main">Open the list</Button>
        </div>
      </Form>
    </Dialog>
  );
}
