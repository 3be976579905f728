import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Fields } from "../../options/fields";
import { withLabel } from "../../options/plain-field";
import { type Game, type OptionValues, without } from "../../protocol/games";
import { Check } from "../../ui/choices";
import { Button, Form, FormEnd } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useLoaded, useTask } from "../../ui/hooks";
import { levelsOfClass } from "../class-levels";
import { keepOptions, listsOf, optionsInLesson } from "./activity-options";
import type { LiveLesson } from "./live-lesson";

interface Props {
  live: LiveLesson;
  classId: string;
  game: Game;
  startingFrom: OptionValues;
  /** Whether a report has asked for this game's weak forms. */
  isPlanned: boolean;
  close: () => void;
}

export function ActivityDialog({ live, classId, game, startingFrom, isPlanned, close }: Props): VNode {
  const offered = useLoaded(classId, () => listsOf(classId)).value ?? [];
  const lists = { offered, advice: "Add lists of your own to your library." };
  const [values, setValues] = useState(startingFrom);
  const [weakForms, setWeakForms] = useState(isPlanned);
  const task = useTask();
  const filledIn = game.options.filter(({ from_mistakes }) => weakForms && from_mistakes);
  const fields = optionsInLesson(game).filter(({ from_mistakes }) => !weakForms || !from_mistakes);
  const start = async (): Promise<void> => {
    await live.start({ game: game.id, options: without(filledIn, values), weak_forms: weakForms });
    keepOptions(classId, game, values);
    close();
  };
  return (
    <Dialog title={`Set up ${game.title}`} close={close} game={game.id}>
      <Form onSubmit={() => task.run(start)}>
        <p class="soft">{game.summary}</p>
        {game.practises && (
          <Check
            label="Practise weak forms"
            about="The deal leans towards what this class has got wrong, with the words and limits of the games in which it did."
            value={weakForms}
            onChange={setWeakForms}
          />
        )}
        <Fields
          game={game}
          options={fields}
          lists={lists}
          levels={levelsOfClass(classId)}
          values={values}
          change={setValues}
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
