import type { VNode } from "preact";
import type { Game } from "../../games/game";
import type { Values } from "../../options/fields";
import { type Option, OptionFields, type OptionProps } from "../../options/option";
import { getVocabularies } from "../../protocol/http";
import type { Dracones, Http, TargetWord } from "../../protocol/types";
import { tabShelf } from "../../session/storage";
import { Select } from "../../ui/choices";
import { request } from "../api";

/** The names of the lists that a class can play with. */
export interface Lists {
  vocabularies: string[];
  targets: string[];
}

export async function listsOf(classId: string): Promise<Lists> {
  const [own, servers] = await Promise.all([request<Http.SchoolClass>("GET", `classes/${classId}`), getVocabularies()]);
  return {
    vocabularies: [...own.vocabularies, ...servers.vocabularies].map(({ name }) => name),
    targets: own.target_lists.map(({ name }) => name),
  };
}

const fields = new OptionFields<TargetWord.Options & Pick<Dracones.Options, "vocabulary">>();

// One names a word for each seat, and the other needs the admin token.
const notForLessons = ["targets", "word_list"];
const fixingTheDeal = ["seed", "board", "tiles"];
const tableTurnSeconds = 60;

const takenFromMistakes = ["vocabulary", "macrons", "cases", "declensions", "level"];

/** For weak forms, the server takes the other options from the games in which the mistakes were made. */
export const goesWithWeakForms = (key: string): boolean => !takenFromMistakes.includes(key);

export const hasWeakForms = (game: Game): boolean => game.options.some(({ key }) => key === "vocabulary");

function ListField(props: OptionProps<string> & { label: string; names: string[] }): VNode {
  const { label, names, value = "", set } = props;
  const choices = [...new Set(["", ...names, value])].map((name) => [name, name || "The built-in words"] as const);
  const about = "Add lists of your own under the class’s Words. Only the built-in words are ranked.";
  return (
    <Select label={label} about={about} choices={choices} value={value} onChange={(name) => set(name || undefined)} />
  );
}

/** A game's options as a lesson has them: with the class's lists, and the time limit in plain sight. */
export function optionsInLesson(game: Game, lists: Lists): Option[] {
  return game.options.flatMap((option): Option[] => {
    if (notForLessons.includes(option.key)) return [];
    if (option.key === "seconds") return [{ ...option, isRare: false }];
    if (option.key === "vocabulary") {
      return [
        fields.custom("vocabulary", {}, (props) => (
          <ListField {...props} label="Vocabulary" names={lists.vocabularies} />
        )),
      ];
    }
    if (option.key !== "length") return [option];
    return [
      option,
      fields.custom("target_list", {}, (props) => <ListField {...props} label="Targets from" names={lists.targets} />),
    ];
  });
}

const shelfKey = (classId: string, game: Game): string => `activity.${classId}.${game.id}`;

/** What this tab last started the game with, or else what is usual in a lesson. A list may have been removed since. */
export function lastOptions(classId: string, game: Game, lists?: Lists): Values {
  const usual = game.id === "target-word" ? { turn_seconds: tableTurnSeconds } : {};
  const offered: Partial<Record<string, unknown[]>> = { vocabulary: lists?.vocabularies, target_list: lists?.targets };
  const kept = Object.entries((tabShelf.read(shelfKey(classId, game)) as Values | null) ?? {});
  return { ...usual, ...Object.fromEntries(kept.filter(([key, value]) => offered[key]?.includes(value) ?? true)) };
}

/** A fixed deal is not kept, since the class has now seen it. */
export function keepOptions(classId: string, game: Game, options: Values): void {
  const kept = Object.entries(options).filter(([key]) => !fixingTheDeal.includes(key));
  tabShelf.write(shelfKey(classId, game), Object.fromEntries(kept));
}
