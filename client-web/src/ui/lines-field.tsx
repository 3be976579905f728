import type { VNode } from "preact";
import { Field, verbatim, withoutAutocorrect } from "./controls";

interface Props {
  label: string;
  about: string;
  placeholder: string;
  lang?: string;
  rows: number;
  autofocus?: boolean;
  value: string;
  onText: (text: string) => void;
}

/** A box to paste a list into. */
export function LinesField({ label, about, onText, ...box }: Props): VNode {
  return (
    <Field label={label} about={about}>
      {(id, describedBy) => (
        <textarea
          id={id}
          ref={withoutAutocorrect}
          aria-describedby={describedBy}
          onInput={({ currentTarget }) => onText(currentTarget.value)}
          {...box}
          {...verbatim}
        />
      )}
    </Field>
  );
}
