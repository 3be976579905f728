import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAdminToken } from "../../options/admin-token";
import { getVocabularyText, HttpRefusal, putVocabulary } from "../../protocol/http";
import type { Http } from "../../protocol/types";
import { isSameName } from "../../session/identities";
import { Button, FileField, Form, Problem, TextField } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { count, listOf } from "../../ui/format";
import { useTask } from "../../ui/hooks";
import { LinesField } from "../../ui/lines-field";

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

function Report({ report }: { report: Http.VocabularyReport }): VNode {
  const { nouns, adjectives, verbs, words, notes, lacks } = report;
  const summary = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => summary.current?.scrollIntoView({ block: "center" }), [report]);
  const read = words.map(({ line, entry, part, meaning }) => ({
    line,
    text: entry,
    reason: [part, meaning].filter(Boolean).join(", "),
  }));
  return (
    <>
      <p ref={summary} class="lead" role="status">
        Stored and chosen: {listOf([count(nouns, "noun"), count(adjectives, "adjective"), count(verbs, "verb")])}.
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

interface Props {
  taken: string[];
  onStored: (name: string) => void;
  close: () => void;
}

/** Stores a teacher's list. A file goes to the server as it is, since the server reads every encoding. */
export function ListEditor({ taken, onStored, close }: Props): VNode {
  const [token, tokenField] = useAdminToken();
  const [name, setName] = useState("");
  const [text, setText] = useState("");
  const [file, setFile] = useState<File>();
  const [report, setReport] = useState<Http.VocabularyReport>();
  const task = useTask();
  const replaces = taken.some((other) => isSameName(other, name));
  const refused = task.refusal instanceof HttpRefusal ? task.refusal.answer : undefined;

  const store = async (): Promise<void> => {
    const stored = await putVocabulary(name.trim(), file ?? text, token);
    onStored(stored.name);
    setText(await getVocabularyText(stored.name, token));
    setFile(undefined);
    setReport(stored);
  };
  const chooseFile = (chosen: File): void => {
    setFile(chosen);
    if (!name) setName(listNameOf(chosen));
  };

  return (
    <Dialog title="Add a list of Latin words" close={close} isWide>
      <Form onSubmit={() => task.run(store)}>
        <TextField
          label="Name of the list"
          about={replaces && "This replaces the list of that name."}
          value={name}
          onText={setName}
          required
        />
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
          <Button look={report ? undefined : "main"} unavailable={task.isBusy}>
            {replaces ? "Replace the list" : "Store the list"}
          </Button>
          {report && (
            <Button look="main" onClick={close}>
              Done
            </Button>
          )}
        </div>
        {report && !task.refusal && <Report report={report} />}
      </Form>
    </Dialog>
  );
}
