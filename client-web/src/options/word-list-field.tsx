import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FileChooser } from "../files/file-chooser";
import { firstGarbledLine, mebibyte } from "../files/text";
import { call, textBody } from "../protocol/http";
import type { Http } from "../protocol/types";
import { Button, Problem } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { count } from "../ui/format";
import { useTask } from "../ui/hooks";
import { useShell } from "../ui/shell";
import { useAdminToken } from "./admin-token";
import type { FieldProps } from "./plain-field";

function Upload({ set, close }: { set: (id: string) => void; close: () => void }): VNode {
  const [token, tokenField] = useAdminToken();
  const [list, setList] = useState<Http.WordList>();
  const [text, setText] = useState("");
  const task = useTask();
  const send = async (): Promise<void> => {
    const stored = await call("post", "/admin/word-lists", { ...textBody(text), token: token() });
    setList(stored);
    set(stored.id);
  };
  const take = (read: string): void => {
    setText(read);
    setList(undefined);
  };
  return (
    <Dialog title="A word list of your own" close={close}>
      <div class="stack">
        {tokenField}
        <p class="soft">The list has one word a line, and up to 32 MiB.</p>
        <FileChooser label="The list" maxBytes={32 * mebibyte} text={text} onText={take} />
        <Problem refusal={task.refusal} />
        <div class="stack" role="status">
          {task.isBusy && <p>Sending…</p>}
          {list && <p class="lead">The room will use these {count(list.words, "word", "words")}.</p>}
          {list?.dropped.map(({ reason, count: lines, first_line, first_text }) => (
            <p key={reason} class="soft">
              Left out, {count(lines, "line", "lines")}: {reason}. The first is line {first_line}, “{first_text}”.
            </p>
          ))}
        </div>
        <Button
          look="main"
          unavailable={task.isBusy || !text || Boolean(firstGarbledLine(text))}
          onClick={list ? close : () => task.run(send)}
        >
          {list ? "Done" : "Use this list"}
        </Button>
      </div>
    </Dialog>
  );
}

export function WordListField({ option, value, set }: FieldProps): VNode {
  const shell = useShell();
  return (
    <fieldset class="field">
      <legend>
        {option.label}: {value ? "a list of your own" : "the server’s"}
      </legend>
      <div class="actions">
        <Button
          onClick={value ? () => set(undefined) : () => shell.open((close) => <Upload set={set} close={close} />)}
        >
          {value ? "Use the server’s" : "Use a list of your own"}
        </Button>
      </div>
      <small>{option.about}</small>
    </fieldset>
  );
}
