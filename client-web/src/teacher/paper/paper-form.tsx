import type { VNode } from "preact";
import { Fields } from "../../options/fields";
import { isListOption } from "../../options/list-field";
import { type Game, type Option, without } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { Check } from "../../ui/choices";
import { levelsOfClass } from "../class-levels";
import { listsOf, narrows, optionsInLesson, startsFromSyllabus } from "../lesson/activity-options";
import { Narrowing } from "../lesson/narrowing";
import type { PaperDraft } from "./paper-draft";

const onlyForPlay = ["led", "seconds", "seed", "focus"];

// What the game says of these is about typing and ranking.
const onPaper: Record<string, (option: Option) => Partial<Option>> = {
  answering: ({ choices }) => ({
    about: "",
    choices: choices?.map(({ value }) => ({ value, label: value === "type" ? "Writing" : "Choosing" })),
  }),
  kinds: () => ({ about: "" }),
  questions: () => ({ about: "Up to 200." }),
  vocabulary: () => ({ about: "" }),
  macrons: () => ({ about: "" }),
};

export const optionsOnPaper = (game: Game): Option[] =>
  optionsInLesson(game)
    .filter(({ name }) => !onlyForPlay.includes(name))
    .map((option) => ({ ...option, ...onPaper[option.name]?.(option) }));

interface Props {
  schoolClass: Http.SchoolClass;
  game: Game;
  draft: PaperDraft;
}

export function PaperForm({ schoolClass, game, draft }: Props): VNode {
  const { options: values, change } = draft;
  const hasSyllabus = startsFromSyllabus(schoolClass, game);
  const isOnSyllabus = hasSyllabus && values.syllabus !== false;
  const options = optionsOnPaper(game);
  const isOfSyllabus = (option: Option): boolean =>
    isOnSyllabus && narrows(option) && !isListOption(option) && !(option.source === "chapters" && values.vocabulary);
  const withEmptyList = (option: Option): Option =>
    isOnSyllabus && isListOption(option) ? { ...option, when_empty: "The words of the syllabus" } : option;
  const setOnSyllabus = (isOn: boolean): void =>
    change((old) => ({ ...without(options.filter(narrows), old), syllabus: isOn ? undefined : false }));
  // Chapters belong to their list, even while it is the syllabus that shows them.
  const changeField: PaperDraft["change"] = (update) =>
    change((old) => {
      const next = update(old);
      return next.vocabulary === old.vocabulary ? next : { ...next, chapters: undefined };
    });
  const shared = { game, values, change: changeField, levels: levelsOfClass(schoolClass.id) };
  return (
    <>
      {hasSyllabus && (
        <Check
          label="Keep to the class’s syllabus"
          about={`${schoolClass.syllabus_text.join(". ")}.`}
          value={isOnSyllabus}
          onChange={setOnSyllabus}
        />
      )}
      {isOnSyllabus && <Narrowing {...shared} schoolClass={schoolClass} options={options.filter(isOfSyllabus)} />}
      <Check label="Ask about the class’s weak words and forms" value={draft.weakForms} onChange={draft.setWeakForms} />
      <Fields
        {...shared}
        options={options.filter((option) => !isOfSyllabus(option)).map(withEmptyList)}
        lists={{ offered: listsOf(schoolClass) }}
      />
    </>
  );
}
