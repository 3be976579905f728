import type { VNode } from "preact";
import { describeChapters } from "../../options/chapters";
import { withLabel } from "../../options/plain-field";
import type { Http } from "../../protocol/types";
import { Form } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useChange, useTask } from "../../ui/hooks";
import { ActivityFields, unsavedWords } from "../lesson/activity-fields";
import { type ActivityForm, useActivityForm } from "../lesson/activity-form";
import { weaknessesIn } from "../lesson/activity-options";
import { nameFor, type PastedList, usePastedList } from "../lists/pasted-list";
import { usualGoal } from "./goal-field";
import { longestTitle, sentTerms, SetButton, type SettingProps, TermsFields, useTerms } from "./terms";

interface Props extends SettingProps {
  trial?: Http.GameTrial;
}

/** What tells this homework from the game's others, such as "chapters 1 to 3". */
function subjectOf(
  { schoolClass, game }: Props,
  form: ActivityForm,
  list: PastedList,
  isShared: boolean,
): string | undefined {
  const { chapters, vocabulary, target_list } = form.values as {
    chapters?: string[];
    vocabulary?: string;
    target_list?: string;
  };
  if (form.pasting[0]) return list.name.trim() || (list.preview.value && nameFor(list.preview.value));
  if (form.weakForms[0]) return weaknessesIn(game);
  // Another class may have come further in its syllabus.
  const syllabus = form.onSyllabus?.[0] && !isShared ? schoolClass.syllabus : null;
  return (
    describeChapters(chapters ?? syllabus?.chapters) ?? vocabulary ?? target_list ?? syllabus?.vocabulary ?? undefined
  );
}

export function SetDialog(props: Props): VNode {
  const { schoolClass, game, trial, set, close } = props;
  const form = useActivityForm(schoolClass, game, { isHomework: true });
  const list = usePastedList();
  const [terms, change] = useTerms(usualGoal(game));
  const task = useTask();
  useChange(list.text, task.forget);
  const titleOn = (subject?: string): string =>
    Array.from(subject ? `${game.title}: ${subject}` : game.title)
      .slice(0, longestTitle)
      .join("");
  const usualTitle = titleOn(subjectOf(props, form, list, terms.classes.length > 0));
  const submit = async (): Promise<void> => {
    const pasted = form.pasting[0] ? await list.save() : undefined;
    const sent = sentTerms(terms, pasted ? titleOn(pasted) : usualTitle);
    await set({ ...sent, game: game.id, options: form.optionsWith(pasted), weak_forms: form.weakForms[0] });
    form.keep(pasted);
    close();
  };
  return (
    <Dialog title={`${game.title} as homework`} close={close} game={game.id} unsaved={unsavedWords(form, list)}>
      <Form onSubmit={() => task.run(submit)}>
        <div class="sections">
          <TermsFields
            {...props}
            terms={terms}
            change={change}
            usualTitle={usualTitle}
            aboutClasses="Each class gets it from its own syllabus and its own weak forms."
          />
          <section class="stack">
            <h3>What they play</h3>
            <ActivityFields schoolClass={schoolClass} game={game} trial={trial} form={form} list={list} />
          </section>
        </div>
        <SetButton refusal={withLabel(form.fields, form.values, task.refusal)} isBusy={task.isBusy} />
      </Form>
    </Dialog>
  );
}
