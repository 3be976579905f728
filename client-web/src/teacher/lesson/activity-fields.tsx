import type { VNode } from "preact";
import { Fields } from "../../options/fields";
import { type Game, gamesTaking, type Option } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { Check } from "../../ui/choices";
import { levelsOfClass } from "../class-levels";
import type { PastedList } from "../lists/pasted-list";
import { PastedListFields } from "../lists/pasted-list-fields";
import type { ActivityForm } from "./activity-form";
import { listsOf, narrows, weaknessesIn } from "./activity-options";
import { Narrowing } from "./narrowing";
import { isLedOption, RaceOrLed } from "./verba-options";

interface Props {
  schoolClass: Http.SchoolClass;
  game: Game;
  trial?: Http.GameTrial;
  form: ActivityForm;
}

// On a syllabus a game is ranked whatever its settings, unless its deal is fixed.
const aboutRanking = /[^.]*ranked\./gi;

/** The options that are left beside a syllabus. Each shows what the server makes of it if it is left alone. */
const besideSyllabus = (options: Option[], trial?: Http.GameTrial): Option[] =>
  options
    .filter((option) => !narrows(option) && option.name !== "language")
    .map((option) => ({
      ...option,
      about: option.secret ? option.about : option.about.replace(aboutRanking, "").trim(),
      default: trial?.options[option.name] ?? option.default,
    }));

function OptionFields({ schoolClass, game, trial, form }: Props): VNode {
  const { values, change } = form;
  const [isOnSyllabus = false, setIsOnSyllabus] = form.onSyllabus ?? [];
  const [weakForms, setWeakForms] = form.weakForms;
  const [isPasting] = form.pasting;
  const fields = form.fields.filter((option) => !isLedOption(option));
  const shared = { game, values, change, levels: levelsOfClass(schoolClass.id) };
  return (
    <>
      {setIsOnSyllabus && (
        <Check
          label="Keep to the class’s syllabus"
          about={
            isPasting
              ? "Only the grammar that the class has met. Words of other declensions and conjugations are left out."
              : `${schoolClass.syllabus_text.join(". ")}.`
          }
          value={isOnSyllabus}
          onChange={setIsOnSyllabus}
        />
      )}
      {isOnSyllabus && (
        <Narrowing {...shared} trial={trial} schoolClass={schoolClass} options={fields.filter(narrows)} />
      )}
      {game.practises && !isPasting && (
        <Check
          label={`Practise ${weaknessesIn(game)}`}
          about={`The deal leans towards what this class has got wrong, ${isOnSyllabus ? "within its syllabus" : "with the words and limits of the games in which it did"}.`}
          value={weakForms}
          onChange={setWeakForms}
        />
      )}
      {form.fields.some(isLedOption) && (
        <RaceOrLed isLed={values.led === true} onChange={(led) => change((old) => ({ ...old, led }))} />
      )}
      <Fields
        key={isOnSyllabus}
        {...shared}
        options={isOnSyllabus ? besideSyllabus(fields, trial) : fields}
        lists={{ offered: listsOf(schoolClass), advice: "Add lists of your own to your library." }}
      />
    </>
  );
}

/** What to ask before closing a dialog that has this list. */
export const unsavedWords = ({ pasting: [isPasting] }: ActivityForm, list: PastedList): string | false =>
  isPasting && list.isUnsaved && "The words that you have pasted are not saved yet.";

/** The words and the options of a game, for a lesson or for homework. */
export function ActivityFields({
  list,
  startsPasting = false,
  ...props
}: Props & { list: PastedList; startsPasting?: boolean }): VNode {
  const [isPasting, setIsPasting] = props.form.pasting;
  return (
    <>
      {gamesTaking("vocabularies").includes(props.game) && (
        <Check label="Paste a chapter of Latin words" value={isPasting} onChange={setIsPasting} />
      )}
      {isPasting && <PastedListFields list={list} schoolClass={props.schoolClass} takesFocus={startsPasting} />}
      <OptionFields {...props} />
    </>
  );
}
