import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Option, OptionValues } from "../protocol/games";
import { Refusal } from "../protocol/refusal";
import { Check, type Choices, OneOf, Select, SomeOf } from "../ui/choices";
import { TextField } from "../ui/controls";

const longestChipLabel = 16;

export interface FieldProps {
  option: Option;
  /** Undefined leaves it to the server. */
  value: unknown;
  set: (value: unknown) => void;
}

function valueIn(text: string, { kind }: Option): unknown {
  // What is no whole number goes to the server as text, and comes back with the server's explanation.
  if (kind === "integer") return /^[+-]?\d{1,15}$/.test(text) ? Number(text) : text;
  if (kind === "letters") return text.replace(/[\s,/]/g, "");
  return kind === "name" ? text : text.split(/[\s,]+/).filter(Boolean);
}

const textOf = (value: unknown): string => ([value ?? []].flat() as string[]).join(" ");

function TypedField({ option, value, set }: FieldProps): VNode {
  const [text, setText] = useState(textOf(value));
  const change = (typed: string): void => {
    setText(typed);
    set(typed.trim() ? valueIn(typed.trim(), option) : undefined);
  };
  const placeholder = option.when_empty ?? textOf(option.default);
  return <TextField label={option.label} about={option.about} placeholder={placeholder} value={text} onText={change} />;
}

/** Where the option may be left open, ticking nothing does that. */
function TickedField({ option, value, set, choices }: FieldProps & { choices: Choices<unknown> }): VNode {
  const { label, about, when_empty: whenOpen } = option;
  const mayBeOpen = whenOpen && textOf(option.default) === "";
  return (
    <SomeOf
      label={label}
      about={
        mayBeOpen ? `${about} With none ticked: ${whenOpen.replace(/^./, (first) => first.toLowerCase())}.` : about
      }
      choices={choices}
      values={(value ?? option.default ?? []) as unknown[]}
      onChange={(ticked) => set(mayBeOpen && ticked.length === 0 ? undefined : ticked)}
    />
  );
}

/** The control for an option that needs nothing but its description. */
export function PlainField(props: FieldProps): VNode {
  const { kind, label, about, choices = [] } = props.option;
  const value = props.value ?? props.option.default;
  const shared = { label, about, onChange: props.set };
  const pairs = choices.map((choice) => [choice.value, choice.label] as const);
  const OneChoice = choices.some((choice) => choice.label.length > longestChipLabel) ? Select : OneOf;
  if (kind === "choice") return <OneChoice<unknown> {...shared} choices={pairs} value={value} />;
  if (kind === "choices") return <TickedField {...props} choices={pairs} />;
  if (kind === "flag") return <Check {...shared} value={value === true} />;
  return <TypedField {...props} />;
}

/** The server names an option by its name, and the player knows it by its label. */
export function withLabel(options: Option[], values: OptionValues, refusal?: Refusal): Refusal | undefined {
  const { params = {}, template } = refusal?.details ?? {};
  const option = options.find(({ name }) => name === (params.option ?? params.field));
  if (!refusal || !option || !template) return refusal;
  const { name, kind, label } = option;
  const isUnticked = kind === "choices" && name in values && textOf(values[name]) === "";
  if (isUnticked) return new Refusal(refusal.code, `Tick at least one under “${label}”.`);
  const shown: OptionValues = { ...params, option: label, field: label };
  return new Refusal(
    refusal.code,
    template.replace(/\{(\w+)\}/g, (_, place: string) => [shown[place]].flat().join(", ")),
  );
}
