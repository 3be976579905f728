import type { ComponentChild, ComponentChildren, InputHTMLAttributes, Ref, VNode } from "preact";
import { useId } from "preact/hooks";
import type { Refusal } from "../protocol/refusal";
import { classes } from "./format";
import type { Loaded } from "./hooks";
import { Icon, type IconName } from "./icon";

/** Keeps a phone from correcting, completing or underlining a word. */
export const verbatim = { autocomplete: "off", autocapitalize: "none", spellcheck: false } as const;

/** A ref that turns autocorrect off. Where the property exists it is a boolean, and takes "off" for true. */
export function withoutAutocorrect(field: HTMLElement | null): void {
  field?.setAttribute("autocorrect", "off");
}

interface ButtonProps {
  children: ComponentChildren;
  /** Without one, the button submits its form. */
  onClick?: () => void;
  /** "bare" shows only the icon, and "brief" does so on a small screen. */
  look?: "main" | "quiet" | "danger" | "bare" | "brief";
  icon?: IconName;
  label?: string;
  pressed?: boolean;
  /** It keeps the focus, which a disabled button would drop. */
  unavailable?: boolean;
  autofocus?: boolean;
}

export function Button({ children, onClick, look, icon, label, pressed, unavailable, autofocus }: ButtonProps): VNode {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={classes("button", look)}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={unavailable}
      autofocus={autofocus}
      onClick={(event) => (unavailable ? event.preventDefault() : onClick?.())}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

type LinkProps = Pick<ButtonProps, "children" | "look" | "icon" | "label"> & { href: string; target?: string };

/** A link that looks like a button. */
export function LinkButton({ children, look, icon, label, ...link }: LinkProps): VNode {
  return (
    <a class={classes("button", look)} aria-label={label} {...link}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </a>
  );
}

interface FormProps {
  children: ComponentChildren;
  onSubmit: () => void;
  class?: string;
}

export function Form({ children, onSubmit, class: name = "stack" }: FormProps): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class={name} onSubmit={submit}>
      {children}
    </form>
  );
}

type InputProps = Pick<
  InputHTMLAttributes,
  | "id"
  | "dir"
  | "lang"
  | "autofocus"
  | "required"
  | "inputMode"
  | "placeholder"
  | "maxLength"
  | "enterkeyhint"
  | "onKeyDown"
> & {
  value: string;
  onText: (text: string) => void;
  class?: string;
  isSecret?: boolean;
  capitals?: "characters" | "words";
  describedBy?: string;
  inputRef?: { current: HTMLInputElement | null };
};

export function Input({ onText, isSecret, capitals, describedBy, inputRef, ...rest }: InputProps): VNode {
  const ref: Ref<HTMLInputElement> = (field) => {
    withoutAutocorrect(field);
    if (inputRef) inputRef.current = field;
  };
  const shared = { ...verbatim, ...rest, autocapitalize: capitals ?? ("none" as const), ref };
  const onInput = (event: { currentTarget: HTMLInputElement }): void => onText(event.currentTarget.value);
  return isSecret ? (
    <input type="password" {...shared} aria-describedby={describedBy} onInput={onInput} />
  ) : (
    <input type="text" {...shared} aria-describedby={describedBy} onInput={onInput} />
  );
}

interface FieldProps {
  label: string;
  about?: ComponentChild;
  /** Draws the control, given its id and that of its description. */
  children: (id: string, describedBy?: string) => ComponentChild;
}

export function Field({ label, about, children }: FieldProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id, about ? `${id}-about` : undefined)}
      {about && <small id={`${id}-about`}>{about}</small>}
    </div>
  );
}

export function TextField({ label, about, ...input }: Omit<FieldProps, "children"> & InputProps): VNode {
  return (
    <Field label={label} about={about}>
      {(id, describedBy) => <Input id={id} describedBy={describedBy} {...input} />}
    </Field>
  );
}

export function FileField({
  onFile,
  ...field
}: Omit<FieldProps, "children"> & { onFile: (file: File) => void }): VNode {
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    // Or choosing the same file again, once it is mended, would be no change.
    input.value = "";
    if (file) onFile(file);
  };
  return (
    <Field {...field}>
      {(id, describedBy) => <input id={id} type="file" aria-describedby={describedBy} onChange={choose} />}
    </Field>
  );
}

export function Problem({ refusal }: { refusal?: Refusal }): VNode {
  return (
    <p class="problem" role="alert">
      {refusal?.message}
    </p>
  );
}

/** A form's buttons, below its refusal. Pinned, they stay in sight at the foot of a long dialog. */
export function FormEnd(props: { refusal?: Refusal; isPinned?: boolean; children: ComponentChildren }): VNode {
  const parts = [<Problem refusal={props.refusal} />, <div class="actions end">{props.children}</div>];
  return props.isPinned ? <div class="dialog-foot">{parts}</div> : <>{parts}</>;
}

/** Draws what has been loaded, or says why it is not there yet. */
export function Await<T>({ loaded, children }: { loaded: Loaded<T>; children: (value: T) => ComponentChild }): VNode {
  return <>{loaded.value ? children(loaded.value) : <p class="empty">{loaded.refusal?.message ?? "Loading…"}</p>}</>;
}

/** A part that may scroll, and so must be within reach of the keyboard. */
export function Scroller(props: { label: string; class?: string; children: ComponentChildren }): VNode {
  return (
    <div class={classes("scroller", props.class)} role="group" aria-label={props.label} tabIndex={0}>
      {props.children}
    </div>
  );
}

/** A word as a row of small tiles. A screen reader gets it whole. */
export function Letters({ word, markOf }: { word: string; markOf?: (letter: string, at: number) => string }): VNode {
  return (
    <span class="letters" role="img" aria-label={word}>
      {Array.from(word, (letter, at) => (
        <b key={at} class={markOf?.(letter, at)}>
          {letter}
        </b>
      ))}
    </span>
  );
}
