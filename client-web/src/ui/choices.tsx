import type { ComponentChild, VNode } from "preact";
import { useId } from "preact/hooks";
import { Field } from "./controls";

export type Choices<T> = readonly (readonly [value: T, label: string])[];

interface Props<T> {
  label: string;
  about?: ComponentChild;
  choices: Choices<T>;
}

interface ChipsProps<T> extends Props<T> {
  type: "radio" | "checkbox";
  chosen: readonly T[];
  onToggle: (value: T) => void;
}

function Chips<T>({ label, about, choices, type, chosen, onToggle }: ChipsProps<T>): VNode {
  const id = useId();
  return (
    <fieldset class="field" aria-describedby={about ? id : undefined}>
      <legend>{label}</legend>
      <div class={`chips ${type}`}>
        {choices.map(([value, text]) => (
          <label key={text}>
            <input type={type} name={id} checked={chosen.includes(value)} onChange={() => onToggle(value)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
      {about && <small id={id}>{about}</small>}
    </fieldset>
  );
}

export function OneOf<T>({ value, onChange, ...rest }: Props<T> & { value: T; onChange: (value: T) => void }): VNode {
  return <Chips type="radio" chosen={[value]} onToggle={onChange} {...rest} />;
}

export function SomeOf<T>(props: Props<T> & { values: readonly T[]; onChange: (values: T[]) => void }): VNode {
  const { values, onChange, ...rest } = props;
  const toggle = (toggled: T): void =>
    onChange(props.choices.map(([value]) => value).filter((value) => values.includes(value) !== (value === toggled)));
  return <Chips type="checkbox" chosen={values} onToggle={toggle} {...rest} />;
}

export function Select<T>(props: Props<T> & { value: T; onChange: (value: T) => void }): VNode {
  const { choices, value, onChange } = props;
  const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    const choice = choices[currentTarget.selectedIndex];
    if (choice) onChange(choice[0]);
  };
  return (
    <Field label={props.label} about={props.about}>
      {(id, describedBy) => (
        <select id={id} aria-describedby={describedBy} onChange={choose}>
          {choices.map(([choice, text], at) => (
            <option key={`${at} ${text}`} selected={choice === value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Check(props: {
  label: string;
  about?: string;
  value: boolean;
  onChange: (on: boolean) => void;
}): VNode {
  const id = useId();
  return (
    <div class="check">
      <input
        id={id}
        type="checkbox"
        checked={props.value}
        aria-describedby={props.about && `${id}-about`}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      <label for={id}>{props.label}</label>
      {props.about && <small id={`${id}-about`}>{props.about}</small>}
    </div>
  );
}
