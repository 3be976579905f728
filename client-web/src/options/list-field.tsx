import type { ComponentChild, VNode } from "preact";
import { Select } from "../ui/choices";
import { Button } from "../ui/controls";
import { describeChapters } from "./chapters";
import type { OptionProps } from "./option";

/** A list that a game can take. */
export interface OfferedList {
  name: string;
  chapters: string[];
}

interface RangeProps {
  all: string[];
  chosen: string[];
  onChange: (chapters: string[] | undefined) => void;
}

function ChapterRange({ all, chosen, onChange }: RangeProps): VNode {
  const places = all.flatMap((chapter, at) => (chosen.includes(chapter) ? at : []));
  const [from, to] = [places[0] ?? 0, places.at(-1) ?? all.length - 1];
  const choose = (first: number, last: number): void =>
    onChange(last - first + 1 === all.length ? undefined : all.slice(first, last + 1));
  const choices = all.map((chapter, at) => [at, chapter] as const);
  const isRange = chosen.length === 0 || (chosen.length === places.length && places.length === to - from + 1);
  return (
    <>
      <div class="side-by-side">
        <Select label="From chapter" choices={choices} value={from} onChange={(at) => choose(at, Math.max(at, to))} />
        <Select label="To chapter" choices={choices} value={to} onChange={(at) => choose(Math.min(at, from), at)} />
      </div>
      {!isRange && (
        <p class="note">
          The game is set to {describeChapters(chosen)}.{" "}
          <Button look="quiet" onClick={() => choose(from, to)}>
            Take the range above
          </Button>
        </p>
      )}
    </>
  );
}

interface Props extends OptionProps<string> {
  label: string;
  about: string;
  lists: OfferedList[];
  /** What stands beside the choice. */
  children?: ComponentChild;
}

/** The choice of a list, which also sets the option `chapters`. */
export function ListField({ label, about, lists, value = "", set, form, children }: Props): VNode {
  const names = new Set(["", ...lists.map(({ name }) => name), value]);
  const all = lists.find(({ name }) => name === value)?.chapters ?? [];
  const chosen = (form.values.chapters as string[] | undefined) ?? [];
  const choose = (name: string): void => {
    set(name || undefined);
    form.set("chapters", undefined);
  };
  return (
    <>
      <div class={children ? "with-button" : undefined}>
        <Select
          label={label}
          about={about}
          choices={[...names].map((name) => [name, name || "The built-in words"])}
          value={value}
          onChange={choose}
        />
        {children}
      </div>
      {all.length > 1 && <ChapterRange all={all} chosen={chosen} onChange={(some) => form.set("chapters", some)} />}
    </>
  );
}
