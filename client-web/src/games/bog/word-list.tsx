import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../../app";
import { useAdminToken } from "../../options/admin-token";
import type { OptionProps } from "../../options/option";
import { postWordList } from "../../protocol/http";
import type { Http } from "../../protocol/types";
import { Button, FileField, Problem } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { count } from "../../ui/format";
import { useTask } from "../../ui/hooks";

function Upload({ set, close }: { set: (id: string) => void; close: () => void }): VNode {
  const [token, tokenField] = useAdminToken();
  const [list, setList] = useState<Http.WordList>();
  const task = useTask();
  const send = async (file: File): Promise<void> => {
    const stored = await postWordList(file, token);
    setList(stored);
    set(stored.id);
  };
  return (
    <Dialog title="A word list of your own" close={close}>
      <div class="stack">
        {tokenField}
        <FileField
          label="The list"
          about="One word a line, up to 32 MiB."
          onFile={(file) => task.run(() => send(file))}
        />
        <Problem refusal={task.refusal} />
        <div class="stack" role="status">
          {task.isBusy && <p>Reading…</p>}
          {list && <p class="lead">The room will use these {count(list.words, "word")}.</p>}
          {list?.dropped.map(({ reason, count: lines, first_line, first_text }) => (
            <p key={reason} class="soft">
              Left out, {count(lines, "line")}: {reason}. The first is line {first_line}, “{first_text}”.
            </p>
          ))}
        </div>
        {list && (
          <Button look="main" onClick={close}>
            Done
          </Button>
        )}
      </div>
    </Dialog>
  );
}

export function WordListField({ value, set }: OptionProps<string>): VNode {
  const app = useApp();
  return (
    <fieldset class="field">
      <legend>Dictionary: {value ? "a list of your own" : "the server’s"}</legend>
      <div class="actions">
        <Button onClick={value ? () => set(undefined) : () => app.open((close) => <Upload set={set} close={close} />)}>
          {value ? "Use the server’s" : "Use a list of your own"}
        </Button>
      </div>
      <small>A list needs the admin token. Unranked.</small>
    </fieldset>
  );
}
