import type { VNode } from "preact";
import { withLabel } from "../../options/plain-field";
import { type Game, without } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { Button, Form, FormEnd, LinkButton } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useChange, useTask } from "../../ui/hooks";
import { useShell } from "../../ui/shell";
import { usePastedList } from "../lists/pasted-list";
import { goTo, paperLink } from "../routes";
import { ActivityFields, unsavedWords } from "./activity-fields";
import { useActivityForm } from "./activity-form";
import { practisesWords } from "./activity-options";
import { type LiveLesson, planFor } from "./live-lesson";
import { isLedOption } from "./verba-options";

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

export function ActivityDialog(props: Props): VNode {
  const { live, schoolClass, game, close } = props;
  const shell = useShell();
  const form = useActivityForm(schoolClass, game, props);
  const list = usePastedList();
  const task = useTask();
  // A refusal is about the words as they were.
  useChange(list.text, task.forget);
  const [isPasting] = form.pasting;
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
      assignment: weakForms ? planFor(game.id)?.assignment : undefined,
    });
  const print = isPasting ? (
    <Button onClick={() => task.run(async () => goTo(linkToPaper(await list.save())))}>Print as a test</Button>
  ) : (
    <LinkButton href={linkToPaper()}>Print as a test</LinkButton>
  );
  return (
    <Dialog title={`Set up ${game.title}`} close={close} game={game.id} unsaved={unsavedWords(form, list)}>
      <Form onSubmit={() => task.run(start)}>
        <p class="soft">{game.summary}</p>
        <ActivityFields {...props} form={form} list={list} />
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
