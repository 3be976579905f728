import { optionsIn } from "../../options/fields";
import { chosenList, isListOption, type OfferedList, usesBuiltInList } from "../../options/list-field";
import { type Game, offersLatin, type Option, type OptionValues, without, withoutSecrets } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { tabStorage } from "../../session/storage";
import { isGrammarOption, isLedOption } from "./verba-options";

const sources = { vocabulary: "vocabularies", target_list: "target_lists" } as const;

/** The lists that a class can play. */
export const listsOf = ({ library }: Http.SchoolClass): OfferedList[] =>
  library.map((list) => ({ ...list, source: sources[list.kind] }));

export const optionsInLesson = (game: Game): Option[] =>
  optionsIn("lessons", game).map((option) => ({ ...option, rare: option.lesson_rare ?? option.rare }));

export const practisesWords = ({ practises }: Game): boolean => practises === "words";

/** What the game can be aimed at. */
export const weaknessesIn = (game: Game): string => (practisesWords(game) ? "weak words and forms" : "weak forms");

const needingCompany = ["cancel_shared", "table"];
const aboutTopTens = /[^.]*(top ten|ranked)[^.]*\./gi;

const limitsTurn = ({ name }: Option): boolean => name === "turn_seconds";

/** Homework is played alone, with nobody to lead, and each pupil has a deal of their own. */
export const isOnlyForLessons = (option: Option): boolean =>
  isLedOption(option) || limitsTurn(option) || needingCompany.includes(option.name) || option.secret;

/** Homework is never ranked, so nothing is said of that. */
export const optionsInHomework = (game: Game): Option[] =>
  optionsInLesson(game).map((option) => ({ ...option, about: option.about.replace(aboutTopTens, "").trim() }));

/** Left alone, a turn would get the limit that it has in a lesson. */
export const settledInHomework = ({ options }: Game): OptionValues =>
  Object.fromEntries(options.filter(limitsTurn).map(({ name }) => [name, 0]));

/** It takes the place of a class's id, so that the options of its homework are remembered apart. */
export const homeworkOf = (classId: string): string => `${classId}.homework`;

const storageKey = (classId: string, game: Game): string => `activity.${classId}.${game.id}`;

/** What this tab last started the game with, or else what is usual in a lesson. A list or chapter that has gone is dropped. */
export function lastOptions(classId: string, game: Game, lists?: OfferedList[]): OptionValues {
  const kept = (tabStorage.read(storageKey(classId, game)) as OptionValues | null) ?? {};
  const list = lists && chosenList(game.options, kept, lists);
  const valueOf = (option: Option): unknown => {
    const value = kept[option.name] ?? option.lesson_default;
    if (!lists) return value;
    if (isListOption(option)) return list?.source === option.source ? list?.name : undefined;
    if (option.source !== "chapters") return value;
    if (usesBuiltInList(game.options, kept)) return value;
    const chapters = (value as string[] | undefined)?.filter((chapter) => list?.chapters.includes(chapter));
    return chapters?.length ? chapters : undefined;
  };
  return Object.fromEntries(game.options.map((option) => [option.name, valueOf(option)]));
}

/** A fixed deal is not kept, since the class has now seen it. */
export function keepOptions(classId: string, game: Game, options: OptionValues): void {
  tabStorage.write(storageKey(classId, game), withoutSecrets(game, options));
}

export const startsFromSyllabus = ({ syllabus }: Http.SchoolClass, game: Game): boolean =>
  syllabus !== null && game.options.some(({ name }) => name === "syllabus");

/** Whether the option chooses words or grammar, so that any value of it would take something from a syllabus. */
export const narrows = (option: Option): boolean =>
  isListOption(option) || option.source === "chapters" || (option.from_mistakes === true && option.kind !== "flag");

/** Games on the syllabus are remembered apart, and without what narrowed them, which belongs to its week. */
export function lastOptionsOnSyllabus(classId: string, game: Game): OptionValues {
  const kept = tabStorage.read(`${storageKey(classId, game)}.syllabus`) as OptionValues | null;
  return { ...kept, language: offersLatin(game) ? "latin" : undefined };
}

export function keepOptionsOnSyllabus(classId: string, game: Game, options: OptionValues): void {
  const lasting = without(
    game.options.filter((option) => narrows(option) || isGrammarOption(option)),
    withoutSecrets(game, options),
  );
  tabStorage.write(`${storageKey(classId, game)}.syllabus`, lasting);
}
