import { useState } from "preact/hooks";
import { isListOption } from "../../options/list-field";
import { applies, type Game, offersLatin, type Option, type OptionValues, without } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import {
  homeworkOf,
  isOnlyForLessons,
  keepOptions,
  keepOptionsOnSyllabus,
  lastOptions,
  lastOptionsOnSyllabus,
  listsOf,
  optionsInHomework,
  optionsInLesson,
  practisesWords,
  settledInHomework,
  startsFromSyllabus,
} from "./activity-options";
import { asksOnlyMeanings, isIdleInVerba, shownInVerba } from "./verba-options";

type State<T> = [value: T, set: (value: T) => void];

/** What a teacher has chosen in the dialog that sets up a game. */
export interface ActivityForm {
  /** It is missing where a syllabus has no bearing. */
  onSyllabus?: State<boolean>;
  pasting: State<boolean>;
  weakForms: State<boolean>;
  /** The options that are still the teacher's to choose. */
  fields: Option[];
  values: OptionValues;
  change: (update: (values: OptionValues) => OptionValues) => void;
  /** The options to send, given the name under which a pasted list was saved. */
  optionsWith: (pasted?: string) => OptionValues;
  /** Remembers the choices for the next game. */
  keep: (pasted?: string) => void;
}

const choosesWords = (option: Option): boolean =>
  isListOption(option) || option.source === "chapters" || option.name === "language";

/** Pasted words are Latin, and take the place of any list and its chapters. */
function forPastedWords(game: Game, chosen: OptionValues, vocabulary?: string): OptionValues {
  const language = offersLatin(game) ? "latin" : undefined;
  const values = { ...without(game.options.filter(choosesWords), chosen), language, vocabulary };
  const gone = game.options.filter((option) => !applies(option, game, values));
  return without(gone, values);
}

export function useActivityForm(
  schoolClass: Http.SchoolClass,
  game: Game,
  start: { isPlanned?: boolean; startsPasting?: boolean; isHomework?: boolean },
): ActivityForm {
  const id = start.isHomework ? homeworkOf(schoolClass.id) : schoolClass.id;
  const hasSyllabus = startsFromSyllabus(schoolClass, game);
  const onSyllabus = useState(hasSyllabus);
  const pasting = useState(start.startsPasting ?? false);
  const [wantsWeakForms, setWeakForms] = useState(start.isPlanned ?? false);
  const [[isOnSyllabus], [isPasting]] = [onSyllabus, pasting];
  // New words have no past.
  const weakForms = wantsWeakForms && !isPasting;
  const valuesOnSyllabus = useState(() => lastOptionsOnSyllabus(id, game));
  const valuesOffSyllabus = useState(() => lastOptions(id, game, listsOf(schoolClass)));
  const [chosen, change] = isOnSyllabus ? valuesOnSyllabus : valuesOffSyllabus;
  const valuesWith = (pasted?: string): OptionValues => (isPasting ? forPastedWords(game, chosen, pasted) : chosen);
  const isSettled = (option: Option): boolean =>
    (weakForms && option.from_mistakes === true) ||
    isIdleInVerba(option, game, chosen) ||
    (start.isHomework === true && isOnlyForLessons(option));
  // A syllabus would leave out the pasted words of a new declension, although their meanings need no grammar.
  const offersSyllabus = hasSyllabus && !(isPasting && asksOnlyMeanings(game, chosen));
  const syllabus = offersSyllabus && isOnSyllabus ? schoolClass.syllabus : null;
  const offered = start.isHomework ? optionsInHomework(game) : optionsInLesson(game);
  const fields = offered.filter((option) => !isSettled(option) && !(isPasting && choosesWords(option)));
  return {
    onSyllabus: offersSyllabus ? onSyllabus : undefined,
    pasting,
    weakForms: [weakForms, setWeakForms],
    fields: practisesWords(game) ? shownInVerba(fields, syllabus, weakForms) : fields,
    values: valuesWith(),
    change,
    optionsWith: (pasted) => ({
      ...without(game.options.filter(isSettled), valuesWith(pasted)),
      ...(start.isHomework && settledInHomework(game)),
      syllabus: hasSyllabus && !syllabus ? false : undefined,
    }),
    keep: (pasted) => {
      const idle = game.options.filter((option) => isIdleInVerba(option, game, chosen));
      (isOnSyllabus ? keepOptionsOnSyllabus : keepOptions)(id, game, without(idle, valuesWith(pasted)));
    },
  };
}
