import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Fields } from "../../options/fields";
import { withLabel } from "../../options/plain-field";
import { type Game, type Option, without } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { Check } from "../../ui/choices";
import { Button, Form, FormEnd } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useTask } from "../../ui/hooks";
import { levelsOfClass } from "../class-levels";
import {
  keepOptions,
  keepOptionsOnSyllabus,
  lastOptions,
  lastOptionsOnSyllabus,
  listsOf,
  narrows,
  optionsInLesson,
  startsFromSyllabus,
} from "./activity-options";
import type { LiveLesson } from "./live-lesson";
import { Narrowing } from "./narrowing";

interface Props {
  live: LiveLesson;
  schoolClass: Http.SchoolClass;
  game: Game;
  /** How the game is played on the syllabus, if that is known. */
  trial?: Http.GameTrial;
  /** Whether a report has asked for this game's weak forms. */
  isPlanned: boolean;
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

export function ActivityDialog({ live, schoolClass, game, trial, isPlanned, close }: Props): VNode {
  const { id, syllabus_text } = schoolClass;
  const lists = { offered: listsOf(schoolClass), advice: "Add lists of your own to your library." };
  const hasSyllabus = startsFromSyllabus(schoolClass, game);
  const [isOnSyllabus, setIsOnSyllabus] = useState(hasSyllabus);
  const onSyllabus = useState(() => lastOptionsOnSyllabus(id, game));
  const offSyllabus = useState(() => lastOptions(id, game, lists.offered));
  const [values, setValues] = isOnSyllabus ? onSyllabus : offSyllabus;
  const [weakForms, setWeakForms] = useState(isPlanned);
  const task = useTask();
  const filledIn = game.options.filter(({ from_mistakes }) => weakForms && from_mistakes);
  const fields = optionsInLesson(game).filter(({ from_mistakes }) => !weakForms || !from_mistakes);
  const start = async (): Promise<void> => {
    const options = { ...without(filledIn, values), syllabus: hasSyllabus && !isOnSyllabus ? false : undefined };
    await live.start({ game: game.id, options, weak_forms: weakForms });
    (isOnSyllabus ? keepOptionsOnSyllabus : keepOptions)(id, game, values);
    close();
  };
  const shared = { game, values, change: setValues, levels: levelsOfClass(id) };
  return (
    <Dialog title={`Set up ${game.title}`} close={close} game={game.id}>
      <Form onSubmit={() => task.run(start)}>
        <p class="soft">{game.summary}</p>
        {hasSyllabus && (
          <Check
            label="Keep to the class’s syllabus"
            about={`${syllabus_text.join(". ")}.`}
            value={isOnSyllabus}
            onChange={setIsOnSyllabus}
          />
        )}
        {isOnSyllabus && (
          <Narrowing {...shared} trial={trial} schoolClass={schoolClass} options={fields.filter(narrows)} />
        )}
        {game.practises && (
          <Check
            label="Practise weak forms"
            about={`The deal leans towards what this class has got wrong, ${isOnSyllabus ? "within its syllabus" : "with the words and limits of the games in which it did"}.`}
            value={weakForms}
            onChange={setWeakForms}
          />
        )}
        <Fields
          key={isOnSyllabus}
          {...shared}
          options={isOnSyllabus ? besideSyllabus(fields, trial) : fields}
          lists={lists}
        />
        <FormEnd refusal={withLabel(fields, values, task.refusal)} isPinned>
          <Button look="main" icon="play" unavailable={task.isBusy}>
            Start the game
          </Button>
        </FormEnd>
      </Form>
    </Dialog>
  );
}
