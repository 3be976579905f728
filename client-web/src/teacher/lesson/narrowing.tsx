import { type ComponentChild, Fragment, type VNode } from "preact";
import { LevelField } from "../../options/level-field";
import type { LevelStore } from "../../options/levels";
import { ChaptersField } from "../../options/list-field";
import { type FieldProps, PlainField } from "../../options/plain-field";
import type { Game, Option, OptionValues } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { Check } from "../../ui/choices";
import { useChaptersOf } from "../syllabus/syllabus";

interface Props {
  schoolClass: Http.SchoolClass;
  game: Game;
  trial?: Http.GameTrial;
  options: Option[];
  levels: LevelStore;
  values: OptionValues;
  change: (update: (values: OptionValues) => OptionValues) => void;
}

/** The choices of the option that the class has met, all of which are ticked at first. */
function MetChoices({ option, value, set, met }: FieldProps & { met: unknown[] }): VNode | null {
  const choices = option.choices?.filter((choice) => met.includes(choice.value)) ?? [];
  if (choices.length < 2) return null;
  const narrowed = { ...option, about: "", choices, default: choices.map((choice) => choice.value) };
  const choose = (ticked: unknown): void => set((ticked as unknown[]).length < choices.length ? ticked : undefined);
  return <PlainField option={narrowed} value={value} set={choose} />;
}

/** The options that take a part of the syllabus for one game. What is left alone is not sent. */
export function Narrowing({ schoolClass, game, trial, options, levels, values, change }: Props): VNode | null {
  const { syllabus } = schoolClass;
  const ofList = useChaptersOf(schoolClass, syllabus?.vocabulary ?? null);
  const chapters = syllabus?.chapters.length ? syllabus.chapters : ofList;
  const control = (option: Option): ComponentChild => {
    const { name, source } = option;
    const props = {
      option,
      value: values[name],
      set: (value: unknown) => change((old) => ({ ...old, [name]: value })),
    };
    const met = trial?.options[name] ?? (syllabus as OptionValues | null)?.[name];
    if (source === "chapters")
      return chapters.length > 1 && <ChaptersField {...props} list={{ source, name, chapters }} />;
    if (source !== "levels") return Array.isArray(met) && met.length > 1 && <MetChoices {...props} met={met} />;
    return (
      <>
        <Check
          label="Only the forms of one level"
          value={props.value !== undefined}
          onChange={(isOn) => props.set(isOn ? 1 : undefined)}
        />
        {props.value !== undefined && <LevelField {...props} game={game.id} levels={levels} />}
      </>
    );
  };
  const controls = options.map(control);
  if (!controls.some(Boolean)) return null;
  return (
    <details>
      <summary>Take only a part of it</summary>
      <div class="stack">
        {controls.map((each, at) => (
          <Fragment key={options[at]?.name}>{each}</Fragment>
        ))}
      </div>
    </details>
  );
}
