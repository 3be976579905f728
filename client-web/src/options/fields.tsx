import { Fragment, type VNode } from "preact";
import { applies, type Game, type Option, type OptionValues, without } from "../protocol/games";
import { DealField } from "./deal-field";
import { LevelField } from "./level-field";
import type { LevelStore } from "./levels";
import {
  BuiltInChaptersField,
  ChaptersField,
  chosenList,
  isListOption,
  ListField,
  type Lists,
  usesBuiltInList,
} from "./list-field";
import { PlainField } from "./plain-field";
import { WordListField } from "./word-list-field";

/** The options that a form for a room, or for a lesson, shows. */
export const optionsIn = (place: "rooms" | "lessons", game: Game): Option[] =>
  game.options.filter(({ in_forms, only_in = place }) => in_forms && only_in === place);

interface Props {
  game: Game;
  options: Option[];
  /** These two are those of whoever is choosing. */
  levels: LevelStore;
  lists: Lists;
  values: OptionValues;
  change: (update: (values: OptionValues) => OptionValues) => void;
}

/** The values after one has changed. Options that no longer apply are dropped, and with a list go its chapters. */
function withValue(game: Game, old: OptionValues, name: string, value: unknown): OptionValues {
  const values = { ...old, [name]: value };
  const gone = game.options.filter((option) => applies(option, game, old) && !applies(option, game, values));
  const chapters = game.options.filter(({ source }) => source === "chapters" && gone.some(isListOption));
  return without([...gone, ...chapters], values);
}

/** A control for each option that applies, by its kind and source. */
export function Fields({ game, options: offered, levels, lists, values, change }: Props): VNode {
  const options = offered.filter((option) => applies(option, game, values));
  const setter = (name: string) => (value: unknown) => change((old) => withValue(game, old, name, value));
  const control = (option: Option): VNode => {
    const props = { option, value: values[option.name], set: setter(option.name) };
    const chooseList = (list: unknown): void => {
      props.set(list);
      for (const { name, source } of options) if (source === "chapters") setter(name)(undefined);
    };
    if (isListOption(option)) return <ListField {...props} set={chooseList} lists={lists} />;
    if (option.source === "chapters" && usesBuiltInList(options, values)) return <BuiltInChaptersField {...props} />;
    if (option.source === "chapters")
      return <ChaptersField {...props} list={chosenList(options, values, lists.offered)} />;
    if (option.source === "levels") return <LevelField {...props} game={game.id} levels={levels} />;
    if (option.source === "word_lists") return <WordListField {...props} />;
    return option.kind === "json" ? <DealField {...props} /> : <PlainField {...props} />;
  };
  const field = (option: Option): VNode => <Fragment key={option.name}>{control(option)}</Fragment>;
  const rare = options.filter((option) => option.rare);
  return (
    <>
      {options.filter((option) => !option.rare).map(field)}
      {rare.length > 0 && (
        <details>
          <summary>More options</summary>
          <div class="stack">{rare.map(field)}</div>
        </details>
      )}
    </>
  );
}
