import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { call } from "../protocol/http";
import { Button } from "../ui/controls";
import { useLoaded } from "../ui/hooks";
import { useShell } from "../ui/shell";
import { ListEditor, ListOpener } from "./list-editor";
import type { Lists } from "./list-field";

/** The vocabularies that any room can play, with the means for an admin to add and edit them. */
export function useServerLists(): Lists {
  const shell = useShell();
  const [uploads, setUploads] = useState(0);
  const lists = useLoaded(String(uploads), () => call("get", "/vocabularies", {})).value?.vocabularies ?? [];
  const buttons = (chosen: string, choose: (name: string) => void): VNode => {
    const onStored = (name: string): void => {
      choose(name);
      setUploads((before) => before + 1);
    };
    const editor = { taken: lists.map(({ name }) => name), onStored };
    const edit = (): void => shell.open((close) => <ListOpener {...editor} name={chosen} close={close} />);
    return (
      <>
        <Button onClick={() => shell.open((close) => <ListEditor {...editor} close={close} />)}>Add a list</Button>
        {chosen && (
          <div class="actions">
            <Button onClick={edit}>Edit this list</Button>
          </div>
        )}
      </>
    );
  };
  return { offered: lists.map((list) => ({ ...list, source: "vocabularies" })), buttons };
}
