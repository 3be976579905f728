import type { ComponentChild, VNode } from "preact";
import { useState } from "preact/hooks";
import type { LevelStore } from "../games/parimpar/levels";
import { Check, type Choices, OneOf, Select, SomeOf } from "../ui/choices";
import { TextField } from "../ui/controls";

export interface OptionProps<T> {
  /** Undefined leaves it to the server. */
  value: T | undefined;
  set: (value: T | undefined) => void;
  /** Those of whoever is choosing. */
  levels: LevelStore;
  /** For a field that sets a second option. */
  form: { values: Record<string, unknown>; set: (key: string, value: unknown) => void };
}

export interface Option {
  key: string;
  label?: string;
  /** Shown only under "More options". */
  isRare?: boolean;
  /** Its default depends on the room, so what a view shows need not have been chosen. */
  hasShiftingDefault?: boolean;
  draw: (props: OptionProps<unknown>) => ComponentChild;
}

type Traits = Pick<Option, "label" | "isRare" | "hasShiftingDefault">;
type Wording = Traits & { label: string; about?: string };
type Value<O, K extends keyof O> = NonNullable<O[K]>;
type KeyFor<O, T> = { [K in keyof O]-?: Value<O, K> extends T ? K : never }[keyof O] & string;
type Item<T> = T extends (infer I)[] ? I : never;

interface TypedProps<T> extends OptionProps<T>, Wording {
  placeholder: string;
  read: (text: string) => T;
}

function Typed<T>({ value, set, read, label, about, placeholder }: TypedProps<T>): VNode {
  const [text, setText] = useState([value ?? []].flat().join(" "));
  const change = (typed: string): void => {
    setText(typed);
    set(typed.trim() ? read(typed.trim()) : undefined);
  };
  return <TextField label={label} about={about} placeholder={placeholder} value={text} onText={change} />;
}

// What is no whole number goes to the server as text, and comes back with the server's explanation.
const readNumber = (text: string): number | string => (/^[+-]?\d{1,15}$/.test(text) ? Number(text) : text);

// A form holds values of all types. Each comes back only to the field that set it, or from a view of that game.
function option<T>(key: string, traits: Traits, draw: (props: OptionProps<T>) => ComponentChild): Option {
  const { label, isRare, hasShiftingDefault } = traits;
  return { key, label, isRare, hasShiftingDefault, draw: draw as Option["draw"] };
}

/** Makes the fields for a game's options. Keys and values are checked against the game's schema. */
export class OptionFields<O> {
  custom<K extends keyof O & string>(
    key: K,
    traits: Traits,
    draw: (props: OptionProps<Value<O, K>>) => ComponentChild,
  ): Option {
    return option(key, traits, draw);
  }

  oneOf<K extends keyof O & string>(key: K, usual: Value<O, K>, choices: Choices<Value<O, K>>, text: Wording): Option {
    const Control = choices.some(([, label]) => label.length > 16) ? Select : OneOf;
    return this.custom(key, text, ({ value, set }) => (
      <Control label={text.label} about={text.about} choices={choices} value={value ?? usual} onChange={set} />
    ));
  }

  someOf<K extends KeyFor<O, unknown[]>>(
    key: K,
    usual: Item<Value<O, K>>[],
    choices: Choices<Item<Value<O, K>>>,
    text: Wording,
  ): Option {
    const draw = ({ value, set }: OptionProps<typeof usual>): VNode => (
      <SomeOf label={text.label} about={text.about} choices={choices} values={value ?? usual} onChange={set} />
    );
    return option(key, text, draw);
  }

  flag(key: KeyFor<O, boolean>, usual: boolean, text: Wording): Option {
    const draw = ({ value, set }: OptionProps<boolean>): VNode => (
      <Check label={text.label} about={text.about} value={value ?? usual} onChange={set} />
    );
    return option(key, text, draw);
  }

  number(key: KeyFor<O, number>, placeholder: string, text: Wording): Option {
    return this.typed(key, placeholder, text, readNumber);
  }

  letters(key: KeyFor<O, string>, placeholder: string, text: Wording): Option {
    return this.typed(key, placeholder, text, (typed) => typed.replace(/[\s,/]/g, ""));
  }

  words(key: KeyFor<O, string[]>, placeholder: string, text: Wording): Option {
    return this.typed(key, placeholder, text, (typed) => typed.split(/[\s,]+/).filter(Boolean));
  }

  seed(key: KeyFor<O, number>): Option {
    const about = "A whole number of up to 15 digits. The same seed gives the same deal. Unranked.";
    return this.number(key, "None", { label: "Seed", about, isRare: true });
  }

  private typed(key: string, placeholder: string, text: Wording, read: (typed: string) => unknown): Option {
    const draw = (props: OptionProps<unknown>): VNode => (
      <Typed {...props} {...text} placeholder={placeholder} read={read} />
    );
    return option(key, text, draw);
  }
}
