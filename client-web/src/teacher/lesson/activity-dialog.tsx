import type { VNode } from "preact";
import { Fields } from "../../options/fields";
import { withLabel } from "../../options/plain-field";
import { type Game, gamesTaking, type Option, without } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { Check } from "../../ui/choices";
import { Button, Form, FormEnd, LinkButton } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useChange, useTask } from "../../ui/hooks";
import { useShell } from "../../ui/shell";
import { levelsOfClass } from "../class-levels";
import { usePastedList } from "../lists/pasted-list";
import { PastedListFields } from "../lists/pasted-list-fields";
import { goTo, paperLink } from "../routes";
import { type ActivityForm, useActivityForm } from "./activity-form";
import { listsOf, narrows, practisesWords, weaknessesIn } from "./activity-options";
import { type LiveLesson, planFor } from "./live-lesson";
import { Narrowing } from "./narrowing";
import { isLedOption, RaceOrLed } from "./verba-options";

interface Props {
  live: LiveLesson;
  schoolClass: Http.SchoolClass;
  game: Game;
  /** How the game is played on the syllabus, if that is known. */
  trial?: Http.GameTrial;
  /** Whether a report has asked for this game's weak forms. */
  isPlanned: boolean;
  startsPasting: boolean;
  close: () => void;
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

function OptionFields({ schoolClass, game, trial, form }: Props & { form: ActivityForm }): VNode {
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

export function ActivityDialog(props: Props): VNode {
  const { live, schoolClass, game, close } = props;
  const shell = useShell();
  const form = useActivityForm(schoolClass, game, props);
  const list = usePastedList();
  const task = useTask();
  // A refusal is about the words as they were.
  useChange(list.text, task.forget);
  const [isPasting, setIsPasting] = form.pasting;
  const [weakForms] = form.weakForms;
  const start = async (): Promise<void> => {
    const pasted = isPasting ? await list.save() : undefined;
    await live.start({ game: game.id, options: form.optionsWith(pasted), weak_forms: weakForms });
    form.keep(pasted);
    close();
    if (pasted) shell.notify(`The words are in your library as “${pasted}”.`);
  };
  const linkToPaper = (pasted?: string): string =>
    paperLink({
      classId: schoolClass.id,
      options: without(game.options.filter(isLedOption), form.optionsWith(pasted)),
      weakForms,
      lesson: weakForms ? planFor(game.id)?.lesson : undefined,
    });
  const print = isPasting ? (
    <Button onClick={() => task.run(async () => goTo(linkToPaper(await list.save())))}>Print as a test</Button>
  ) : (
    <LinkButton href={linkToPaper()}>Print as a test</LinkButton>
  );
  const unsaved = isPasting && list.isUnsaved && "The words that you have pasted are not saved yet.";
  return (
    <Dialog title={`Set up ${game.title}`} close={close} game={game.id} unsaved={unsaved}>
      <Form onSubmit={() => task.run(start)}>
        <p class="soft">{game.summary}</p>
        {gamesTaking("vocabularies").includes(game) && (
          <Check label="Paste a chapter of Latin words" value={isPasting} onChange={setIsPasting} />
        )}
        {isPasting && <PastedListFields list={list} schoolClass={schoolClass} takesFocus={props.startsPasting} />}
        <OptionFields {...props} form={form} />
        <FormEnd refusal={withLabel(form.fields, form.values, task.refusal)} isPinned>
          {practisesWords(game) && print}
          <Button look="main" icon="play" unavailable={task.isBusy}>
            Start the game
          </Button>
        </FormEnd>
      </Form>
    </Dialog>
  );
}
