import type { Game } from "../../games/game";
import type { Values } from "../../options/fields";
import { ListField, type OfferedList } from "../../options/list-field";
import { type Option, OptionFields } from "../../options/option";
import type { Dracones, TargetWord } from "../../protocol/types";
import { tabShelf } from "../../session/storage";
import { getClass } from "../api";

/** The lists that a class can play, under the option that takes them. */
export type Lists = Record<"vocabulary" | "target_list", OfferedList[]>;

export async function listsOf(classId: string): Promise<Lists> {
  const { library } = await getClass(classId);
  const ofKind = (wanted: keyof Lists): OfferedList[] => library.filter(({ kind }) => kind === wanted);
  return { vocabulary: ofKind("vocabulary"), target_list: ofKind("target_list") };
}

const fields = new OptionFields<TargetWord.Options & Pick<Dracones.Options, "vocabulary">>();

// One names a word for each seat, and the other needs the admin token.
const notForLessons = ["targets", "word_list"];
const fixingTheDeal = ["seed", "board", "tiles"];
const tableTurnSeconds = 60;

const takenFromMistakes = ["vocabulary", "chapters", "macrons", "cases", "declensions", "level"];

/** For weak forms, the server takes the other options from the games in which the mistakes were made. */
export const goesWithWeakForms = (key: string): boolean => !takenFromMistakes.includes(key);

export const hasWeakForms = (game: Game): boolean => game.options.some(({ key }) => key === "vocabulary");

const aboutLists = "Add lists of your own to your library. Only the built-in words are ranked.";

/** A game's options as a lesson has them: with the class's lists, and the time limit in plain sight. */
export function optionsInLesson(game: Game, lists: Lists): Option[] {
  const listField = (key: keyof Lists, label: string): Option =>
    fields.custom(key, {}, (props) => <ListField {...props} label={label} about={aboutLists} lists={lists[key]} />);
  return game.options.flatMap((option): Option[] => {
    if (notForLessons.includes(option.key)) return [];
    if (option.key === "seconds") return [{ ...option, isRare: false }];
    if (option.key === "vocabulary") return [listField("vocabulary", "Vocabulary")];
    return option.key === "length" ? [option, listField("target_list", "Targets from")] : [option];
  });
}

const shelfKey = (classId: string, game: Game): string => `activity.${classId}.${game.id}`;

/** The options without a list or chapters that have been removed since they were chosen. */
function stillOffered(options: Values, lists: Lists): Values {
  const key = "target_list" in options ? "target_list" : "vocabulary";
  const list = lists[key].find(({ name }) => name === options[key]);
  const chapters = (options.chapters as string[] | undefined)?.filter((chapter) => list?.chapters.includes(chapter));
  return { ...options, [key]: list?.name, chapters: chapters?.length ? chapters : undefined };
}

/** What this tab last started the game with, or else what is usual in a lesson. */
export function lastOptions(classId: string, game: Game, lists?: Lists): Values {
  const usual = game.id === "target-word" ? { turn_seconds: tableTurnSeconds } : {};
  const kept = (tabShelf.read(shelfKey(classId, game)) as Values | null) ?? {};
  return { ...usual, ...(lists ? stillOffered(kept, lists) : kept) };
}

/** A fixed deal is not kept, since the class has now seen it. */
export function keepOptions(classId: string, game: Game, options: Values): void {
  const kept = Object.entries(options).filter(([key]) => !fixingTheDeal.includes(key));
  tabShelf.write(shelfKey(classId, game), Object.fromEntries(kept));
}
