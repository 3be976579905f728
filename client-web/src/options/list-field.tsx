import type { ComponentChild, VNode } from "preact";
import type { Option, OptionValues } from "../protocol/games";
import { Check, Select } from "../ui/choices";
import { Button } from "../ui/controls";
import { useBuiltInChapters } from "./built-in-list";
import { describeChapters } from "./chapters";
import type { FieldProps } from "./plain-field";

/** A list that a game can take. */
export interface OfferedList {
  source: Option["source"];
  name: string;
  chapters: string[];
}

export interface Lists {
  offered: OfferedList[];
  /** Where a list of one's own comes from. */
  advice?: string;
  /** What stands beside the choice. */
  buttons?: (chosen: string, choose: (name: string) => void) => ComponentChild;
}

export const isListOption = ({ source }: Option): boolean => source === "vocabularies" || source === "target_lists";

export function chosenList(options: Option[], values: OptionValues, lists: OfferedList[]): OfferedList | undefined {
  return lists.find((list) => options.some(({ name, source }) => source === list.source && values[name] === list.name));
}

export function ListField({ option, value, set, lists }: FieldProps & { lists: Lists }): VNode {
  const chosen = typeof value === "string" ? value : "";
  const offered = lists.offered.filter(({ source }) => source === option.source).map(({ name }) => name);
  return (
    <div class={lists.buttons && "with-button"}>
      <Select
        label={option.label}
        about={[lists.advice, option.about].join(" ").trim()}
        choices={[...new Set(["", ...offered, chosen])].map((name) => [name, name || (option.when_empty ?? "None")])}
        value={chosen}
        onChange={(name) => set(name || undefined)}
      />
      {lists.buttons?.(chosen, set)}
    </div>
  );
}

/** Whether the game is played with the built-in Latin words. */
export const usesBuiltInList = (options: Option[], values: OptionValues): boolean =>
  options.some(({ source }) => source === "vocabularies") &&
  !options.some((option) => isListOption(option) && values[option.name]);

interface RangeProps {
  all: string[];
  chosen: string[];
  onChange: (chapters: string[]) => void;
}

function ChapterRange({ all, chosen, onChange }: RangeProps): VNode {
  const places = all.flatMap((chapter, at) => (chosen.includes(chapter) ? at : []));
  const [from, to] = [places[0] ?? 0, places.at(-1) ?? all.length - 1];
  const choose = (first: number, last: number): void => onChange(all.slice(first, last + 1));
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

export function ChaptersField({ value, set, list }: FieldProps & { list?: OfferedList }): VNode | null {
  const all = list?.chapters ?? [];
  if (all.length < 2) return null;
  const onChange = (chapters: string[]): void => set(chapters.length === all.length ? undefined : chapters);
  return <ChapterRange all={all} chosen={(value ?? []) as string[]} onChange={onChange} />;
}

const chaptersOfFirstHundred = 4;

/** No chapters is not the same as all of them here: it stands for the ranked words, or for a class's syllabus. */
export function BuiltInChaptersField({ value, set }: FieldProps): VNode | null {
  const all = useBuiltInChapters();
  const chosen = (value ?? []) as string[];
  if (all.length === 0) return null;
  return (
    <>
      <Check
        label="Choose chapters"
        about={`The built-in words come in ${all.length} chapters. The first four have a beginner’s first hundred. Unranked.`}
        value={chosen.length > 0}
        onChange={(isOn) => set(isOn ? all.slice(0, chaptersOfFirstHundred) : undefined)}
      />
      {chosen.length > 0 && <ChapterRange all={all} chosen={chosen} onChange={set} />}
    </>
  );
}
