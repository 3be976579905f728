import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { longestListName } from "../../options/list-editor";
import { Refusal } from "../../protocol/refusal";
import { Select } from "../../ui/choices";
import { Await, Button, Form, FormEnd, TextField } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useLoaded, useTask } from "../../ui/hooks";
import { useShell } from "../../ui/shell";
import { request } from "../api";
import { byName } from "../class/managed-class";
import { getLibrary, type KindId, kinds } from "./kinds";

interface Props {
  kind: KindId;
  name: string;
  close: () => void;
}

function CopyForm({ kind, name, close, colleagues }: Props & { colleagues: { id: string; name: string }[] }): VNode {
  const shell = useShell();
  const [to, setTo] = useState("");
  const [newName, setNewName] = useState(name);
  const task = useTask();
  const copy = async (): Promise<void> => {
    const colleague = colleagues.find(({ id }) => id === to);
    if (!colleague) throw new Refusal("bad_request", "Choose a colleague first.");
    await request("post", `/teacher/${kinds[kind].route}/{name}/copy`, {
      path: { name },
      body: { to, name: newName.trim() },
    });
    shell.notify(`${colleague.name} has a copy of “${name}”.`);
    close();
  };
  if (colleagues.length === 0) {
    return <p>You are the only teacher on this server. For a colleague elsewhere, download the list.</p>;
  }
  return (
    <Form onSubmit={() => task.run(copy)}>
      <p class="soft">The copy has your corrections. It is theirs to change, and your own list stays as it is.</p>
      <Select
        label="Colleague"
        choices={[["", "Choose…"], ...byName(colleagues).map((each) => [each.id, each.name] as const)]}
        value={to}
        onChange={setTo}
      />
      <TextField
        label="Name in their library"
        value={newName}
        onText={setNewName}
        maxLength={longestListName}
        required
      />
      <FormEnd refusal={task.refusal}>
        <Button look="main" unavailable={task.isBusy}>
          Copy the list
        </Button>
      </FormEnd>
    </Form>
  );
}

export function CopyDialog(props: Props): VNode {
  const library = useLoaded("", getLibrary);
  return (
    <Dialog title={`Copy “${props.name}” to a colleague`} close={props.close}>
      <Await loaded={library}>{({ colleagues }) => <CopyForm {...props} colleagues={colleagues} />}</Await>
    </Dialog>
  );
}
