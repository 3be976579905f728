import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../../protocol/refusal";
import { isSameName } from "../../session/identities";
import { Button, Form, FormEnd, TextField } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useTask } from "../../ui/hooks";

interface Props {
  action: string;
  consequence: string;
  /** If given, nothing is erased until this is typed. */
  nameToType?: string;
  saveExport: () => Promise<void>;
  erase: () => Promise<void>;
  close: () => void;
}

/** Asks before an erasure, which no backup can undo, and offers the export first. */
export function EraseDialog({ action, consequence, nameToType, saveExport, erase, close }: Props): VNode {
  const [typed, setTyped] = useState("");
  const [isExported, setIsExported] = useState(false);
  // The two share one task, so that the erasure cannot overtake the export.
  const task = useTask();
  const checkAndErase = async (): Promise<void> => {
    if (nameToType !== undefined && !isSameName(typed, nameToType)) {
      throw new Refusal("bad_name", `Nothing is erased until you type “${nameToType}”.`);
    }
    await erase();
    close();
  };
  return (
    <Dialog title={`${action}?`} close={close}>
      <Form onSubmit={() => task.run(checkAndErase)}>
        <p>
          {consequence} <b>This is final: the server’s backups lose them too.</b>
        </p>
        <div class="actions">
          <Button onClick={() => task.run(() => saveExport().then(() => setIsExported(true)))}>Export first</Button>
        </div>
        <p role="status">{isExported && "The export is among your downloads."}</p>
        {nameToType !== undefined && (
          <TextField label={`To erase it, type “${nameToType}”`} value={typed} onText={setTyped} />
        )}
        <FormEnd refusal={task.refusal}>
          <Button onClick={close} autofocus>
            Cancel
          </Button>
          <Button look="danger" unavailable={task.isBusy}>
            {action}
          </Button>
        </FormEnd>
      </Form>
    </Dialog>
  );
}
