import type { VNode } from "preact";
import type { ListSettings } from "../protocol/lists";
import type { Http } from "../protocol/types";
import { Check } from "../ui/choices";

interface Props {
  answer: Http.VocabularyReport;
  settings: ListSettings;
  setSettings: (settings: ListSettings) => void;
}

/** It is offered while a list with macrons has lines to check, since those may only lack theirs. */
export function MacronChoice({ answer, settings, setSettings }: Props): VNode | null {
  const isOptional = settings.macrons === "optional";
  if (!isOptional && !(answer.macrons && answer.problems.length > 0)) return null;
  return (
    <Check
      label="Play without macrons if some words lack them"
      about="Such words are then taken as they are, and no word of this list shows its macrons."
      value={isOptional}
      onChange={(isOn) => setSettings({ ...settings, macrons: isOn ? "optional" : "ask" })}
    />
  );
}
