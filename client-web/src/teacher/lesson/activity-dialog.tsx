import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { Fields, inWordsOfForm, settled, type Values } from "../../options/fields";
import { Check } from "../../ui/choices";
import { Button, Form, Problem } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useLoaded, useTask } from "../../ui/hooks";
import { levelsOfClass } from "../class-levels";
import { goesWithWeakForms, hasWeakForms, keepOptions, listsOf, optionsInLesson } from "./activity-options";
import type { LiveLesson } from "./live-lesson";

interface Props {
  live: LiveLesson;
  classId: string;
  game: Game;
  startingFrom: Values;
  /** Whether a report has asked for this game's weak forms. */
  isPlanned: boolean;
  close: () => void;
}

export function ActivityDialog({ live, classId, game, startingFrom, isPlanned, close }: Props): VNode {
  const lists = useLoaded(classId, () => listsOf(classId)).value ?? { vocabulary: [], target_list: [] };
  const [values, setValues] = useState(startingFrom);
  const [weakForms, setWeakForms] = useState(isPlanned);
  const task = useTask();
  const isAsked = (key: string): boolean => !weakForms || goesWithWeakForms(key);
  const fields = optionsInLesson(game, lists).filter(({ key }) => isAsked(key));
  const start = async (): Promise<void> => {
    const options = settled(game, values);
    const asked = Object.fromEntries(Object.entries(options).filter(([key]) => isAsked(key)));
    await live.start({ game: game.id, options: asked, weak_forms: weakForms });
    keepOptions(classId, game, options);
    close();
  };
  return (
    <Dialog title={`Set up ${game.title}`} close={close} game={game.id}>
      <Form onSubmit={() => task.run(start)}>
        <p class="soft">{game.summary}</p>
        {hasWeakForms(game) && (
          <Check
            label="Practise weak forms"
            about="The deal leans towards what this class has got wrong, with the words and limits of the games in which it did."
            value={weakForms}
            onChange={setWeakForms}
          />
        )}
        <Fields options={fields} levels={levelsOfClass(classId)} values={values} change={setValues} />
        <div class="dialog-foot">
          <Problem refusal={inWordsOfForm(fields, task.refusal)} />
          <div class="actions end">
            <Button look="main" icon="play" unavailable={task.isBusy}>
              Start the game
            </Button>
          </div>
        </div>
      </Form>
    </Dialog>
  );
}
