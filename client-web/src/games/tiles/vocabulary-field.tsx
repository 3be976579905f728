import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../../app";
import type { OptionProps } from "../../options/option";
import { getVocabularies } from "../../protocol/http";
import { Select } from "../../ui/choices";
import { Button } from "../../ui/controls";
import { useLoaded } from "../../ui/hooks";
import { ListEditor, ListOpener } from "./list-editor";

export function VocabularyField({ value = "", set }: OptionProps<string>): VNode {
  const app = useApp();
  const [uploads, setUploads] = useState(0);
  const stored = useLoaded(String(uploads), getVocabularies).value?.vocabularies.map(({ name }) => name) ?? [];
  const names = value && !stored.includes(value) ? [...stored, value] : stored;
  const choose = (name: string): void => {
    set(name);
    setUploads((before) => before + 1);
  };
  const add = (): void => app.open((close) => <ListEditor taken={names} onStored={choose} close={close} />);
  const edit = (): void =>
    app.open((close) => <ListOpener name={value} taken={names} onStored={choose} close={close} />);
  return (
    <div class="with-button">
      <Select
        label="Vocabulary"
        about="Only the built-in words are ranked."
        choices={[["", "The built-in words"], ...names.map((name) => [name, name] as const)]}
        value={value}
        onChange={(name) => set(name || undefined)}
      />
      <Button onClick={add}>Add a list</Button>
      {value && (
        <div class="actions">
          <Button onClick={edit}>Edit this list</Button>
        </div>
      )}
    </div>
  );
}
