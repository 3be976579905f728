import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../../app";
import { ListField } from "../../options/list-field";
import type { OptionProps } from "../../options/option";
import { call } from "../../protocol/http";
import { Button } from "../../ui/controls";
import { useLoaded } from "../../ui/hooks";
import { ListEditor, ListOpener } from "./list-editor";

export function VocabularyField(props: OptionProps<string>): VNode {
  const { value, set, form } = props;
  const app = useApp();
  const [uploads, setUploads] = useState(0);
  const lists = useLoaded(String(uploads), () => call("get", "/vocabularies", {})).value?.vocabularies ?? [];
  const names = lists.map(({ name }) => name);
  const choose = (name: string): void => {
    set(name);
    form.set("chapters", undefined);
    setUploads((before) => before + 1);
  };
  const add = (): void => app.open((close) => <ListEditor taken={names} onStored={choose} close={close} />);
  const edit = (name: string): void =>
    app.open((close) => <ListOpener name={name} taken={names} onStored={choose} close={close} />);
  return (
    <ListField {...props} label="Vocabulary" about="Only the built-in words are ranked." lists={lists}>
      <Button onClick={add}>Add a list</Button>
      {value && (
        <div class="actions">
          <Button onClick={() => edit(value)}>Edit this list</Button>
        </div>
      )}
    </ListField>
  );
}
