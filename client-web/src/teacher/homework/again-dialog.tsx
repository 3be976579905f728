import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { Button, Form, FormEnd } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useTask } from "../../ui/hooks";
import { sentTerms, type SettingProps, TermsFields, useTerms } from "./terms";

/** Sets new homework with the game and the options of an earlier one. */
export function AgainDialog(props: SettingProps & { earlier: Http.Assignment }): VNode {
  const { game, earlier, set, close } = props;
  const { title, goal, options, options_text } = earlier;
  const [terms, change] = useTerms({ unit: goal.unit, count: String(goal.count) }, title);
  const task = useTask();
  const submit = (): Promise<void> => set({ ...sentTerms(terms, title), game: game.id, options }).then(close);
  return (
    <Dialog title="Set it again" close={close} game={game.id}>
      <Form onSubmit={() => task.run(submit)}>
        <p class="soft">
          {[game.title, ...options_text].join(" · ")}. Pupils get new deals, and the earlier marks stay.
        </p>
        <TermsFields
          {...props}
          terms={terms}
          change={change}
          usualTitle={title}
          aboutClasses="They get these same options."
        />
        <FormEnd refusal={task.refusal} isPinned>
          <Button look="main" icon="tick" unavailable={task.isBusy}>
            Set the homework
          </Button>
        </FormEnd>
      </Form>
    </Dialog>
  );
}
