import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { Form } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useTask } from "../../ui/hooks";
import { sentTerms, SetButton, type SettingProps, TermsFields, useTerms } from "./terms";

/** Sets new homework with the game and the options of an earlier one. */
export function AgainDialog(props: SettingProps & { earlier: Http.Assignment }): VNode {
  const { game, earlier, set, close } = props;
  const { title, goal, options_text } = earlier;
  // Left to itself, the server would put the class's syllabus on homework that had none.
  const isOffSyllabus = game.options.some(({ name }) => name === "syllabus") && !earlier.options.syllabus;
  const options = isOffSyllabus ? { ...earlier.options, syllabus: false } : earlier.options;
  const [terms, change] = useTerms({ unit: goal.unit, count: String(goal.count) }, title);
  const task = useTask();
  const submit = (): Promise<void> => set({ ...sentTerms(terms, title), game: game.id, options }).then(close);
  return (
    <Dialog title="Set it again" close={close} game={game.id}>
      <Form onSubmit={() => task.run(submit)}>
        <p class="soft">
          {[game.title, ...options_text].join(" · ")}. Pupils get new deals, and the earlier marks stay.
          {Boolean(earlier.options.syllabus) && " The grammar is that of today’s syllabus."}
        </p>
        <TermsFields
          {...props}
          terms={terms}
          change={change}
          usualTitle={title}
          aboutClasses="They get the same words and options."
        />
        <SetButton refusal={task.refusal} isBusy={task.isBusy} />
      </Form>
    </Dialog>
  );
}
