import type { VNode } from "preact";
import type { Game, Option, OptionValues } from "../../protocol/games";
import { OneOf } from "../../ui/choices";

const grammarOptions = ["cases", "tenses", "moods", "voices"];
const kindsWithForms = ["parse", "form"];

export const isGrammarOption = ({ name }: Option): boolean => grammarOptions.includes(name);

/** Whether the game is Verba, with no question about a form. */
export function asksOnlyMeanings(game: Game, values: OptionValues): boolean {
  const kinds = game.options.find(({ name }) => name === "kinds");
  return !!kinds && !((values.kinds ?? kinds.default) as string[]).some((kind) => kindsWithForms.includes(kind));
}

/** Whether the option would do nothing beside these values: grammar without forms, or a clock in a led game. */
export const isIdleInVerba = (option: Option, game: Game, values: OptionValues): boolean =>
  option.name === "seconds" ? values.led === true : isGrammarOption(option) && asksOnlyMeanings(game, values);

/** Verba's options as the dialog shows them. Cases and tenses are not folded away, and a syllabus limits them. */
export function shownInVerba(options: Option[], syllabus: OptionValues | null, weakForms: boolean): Option[] {
  return options.flatMap((option) => {
    const { name, choices = [] } = option;
    if (name === "kinds" && weakForms)
      return { ...option, default: choices.map(({ value }) => value), about: "Left alone, they follow what is weak." };
    if (!isGrammarOption(option)) return option;
    const met = choices.filter(({ value }) => !syllabus || (syllabus[name] as unknown[]).includes(value));
    return met.length > 0 ? { ...option, choices: met, rare: name === "moods" || name === "voices" } : [];
  });
}

export const isLedOption = ({ name }: Option): boolean => name === "led";

export function RaceOrLed({ isLed, onChange }: { isLed: boolean; onChange: (isLed: boolean) => void }): VNode {
  return (
    <OneOf
      label="How it is played"
      about={
        isLed
          ? "All have one question at a time, and you move on to the next."
          : "All get the same questions, each in their own order and at their own pace."
      }
      choices={[
        [false, "Race"],
        [true, "I lead from the projector"],
      ]}
      value={isLed}
      onChange={onChange}
    />
  );
}
