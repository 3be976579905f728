import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Columns } from "../files/columns";
import { FileChooser } from "../files/file-chooser";
import { refuseGarbled } from "../files/text";
import { call, HttpRefusal } from "../protocol/http";
import { corrected, listBody, noSettings, type ListSettings, suggestionsIn } from "../protocol/lists";
import { Refusal } from "../protocol/refusal";
import type { Http } from "../protocol/types";
import { isSameName } from "../session/identities";
import { Button, Form, FormEnd, Problem, TextField } from "../ui/controls";
import { confirmation, Dialog } from "../ui/dialog";
import { count, listOf } from "../ui/format";
import { useTask } from "../ui/hooks";
import { LinesField } from "../ui/lines-field";
import { useShell } from "../ui/shell";
import { useAdminToken } from "./admin-token";
import { MacronChoice } from "./macron-choice";

export const entriesField = {
  label: "Entries",
  about: "Paste them from a spreadsheet, or type one to a line, as in a textbook.",
  placeholder: "puella, -ae, f. girl\nbonus, -a, -um good\namō, amāre, amāvī, amātum love",
};

export const longestListName = 40;

export const listNameOf = (file: File): string => file.name.replace(/\.\w+$/, "").slice(0, longestListName);

function Lines({
  title,
  lines = [],
  isOpen,
}: {
  title: string;
  lines?: { line: number; text: string; reason: string }[];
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

interface ReportProps {
  report: Http.VocabularyReport;
  isOutdated: boolean;
  onConfirm: () => void;
}

function Report({ report, isOutdated, onConfirm }: ReportProps): VNode {
  const suggestions = suggestionsIn(report.problems).length;
  const problems = report.problems.map(({ line, text, reason, suggestion }) => ({
    line,
    text,
    reason: suggestion ? `${reason} Suggested: ${suggestion.entry}` : reason,
  }));
  const { nouns, adjectives, verbs, words, notes, lacks } = report;
  const summary = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => summary.current?.scrollIntoView({ block: "center" }), [report]);
  const counts = listOf([
    count(nouns, "noun", "nouns"),
    count(adjectives, "adjective", "adjectives"),
    count(verbs, "verb", "verbs"),
  ]);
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
      <Lines title="Lines to mend" lines={problems} isOpen />
      {suggestions > 0 && (
        <div class="actions">
          <Button onClick={onConfirm}>Confirm {count(suggestions, "suggestion", "suggestions")}</Button>
        </div>
      )}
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
  /** The list to start from. */
  opened?: Http.VocabularyReport;
  onStored: (name: string) => void;
  close: () => void;
}

/** Stores a list of the server's, which any room can play. */
export function ListEditor({ taken, opened, onStored, close }: Props): VNode {
  const shell = useShell();
  const [token, tokenField] = useAdminToken();
  const [report, setReport] = useState(opened);
  const [stored, setStored] = useState({ name: "", text: "", settings: noSettings, ...opened });
  const [name, setName] = useState(stored.name);
  const [text, setText] = useState(stored.text);
  const [settings, setSettings] = useState(stored.settings);
  const task = useTask();
  const isChanged =
    text !== stored.text || (text !== "" && (name.trim() !== stored.name || settings !== stored.settings));
  const refused = task.refusal instanceof HttpRefusal ? task.refusal.answer : undefined;
  const table = refused?.columns && refused.roles ? { columns: refused.columns, roles: refused.roles } : report;

  const store = async (chosen: ListSettings): Promise<void> => {
    if (!name.trim()) throw new Refusal("bad_name", "Give the list a name first.");
    refuseGarbled(text);
    setSettings(chosen);
    const sent = { path: { name: name.trim() }, ...listBody(text, chosen), token: token() };
    const answer = await call("put", "/admin/vocabularies/{name}", sent);
    const storedName = answer.name ?? name.trim();
    onStored(storedName);
    setStored({ name: storedName, text, settings: chosen });
    setName(storedName);
    setReport(answer);
  };
  const storeAnd = (next?: () => void, chosen = settings): void => {
    const run = (): void => task.run(() => store(chosen).then(next));
    const other = taken.find((each) => isSameName(each, name) && !isSameName(each, stored.name));
    if (!other) return run();
    const consequence = `The server already has “${other}”. To keep both, cancel and give this list another name.`;
    shell.open(confirmation("Replace the list", consequence, run));
  };
  const confirm = (): void => storeAnd(undefined, corrected(settings, suggestionsIn(report?.problems ?? [])));
  const takeFile = (read: string, file: File, isOtherTable: boolean): void => {
    task.forget();
    setText(read);
    if (!name) setName(listNameOf(file));
    if (!isOtherTable) return;
    setSettings({ ...settings, columns: null });
    setReport(undefined);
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
        <LinesField {...entriesField} rows={5} value={text} onText={setText} />
        <FileChooser replacing="Replace the lines" text={text} onText={takeFile} />
        {table && (
          <Columns
            report={table}
            chosen={settings.columns}
            onChange={(columns) => setSettings({ ...settings, columns })}
          />
        )}
        {report && <MacronChoice answer={report} settings={settings} setSettings={setSettings} />}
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
        {report && !task.refusal && <Report report={report} isOutdated={isChanged} onConfirm={confirm} />}
      </Form>
    </Dialog>
  );
}

/** Leads to the editor of a stored list, which only an admin may read. */
export function ListOpener({ name, close, ...editor }: Omit<Props, "opened"> & { name: string }): VNode {
  const [token, tokenField] = useAdminToken();
  const [list, setList] = useState<Http.VocabularyReport>();
  const task = useTask();
  const open = async (): Promise<void> =>
    setList(await call("get", "/admin/vocabularies/{name}", { path: { name }, token: token() }));
  if (list) return <ListEditor {...editor} opened={list} close={close} />;
  return (
    <Dialog title={`Edit “${name}”`} close={close}>
      <Form onSubmit={() => task.run(open)}>
        {tokenField}
        <FormEnd refusal={task.refusal}>
          <Button look="main">Open the list</Button>
        </FormEnd>
      </Form>
    </Dialog>
  );
}
