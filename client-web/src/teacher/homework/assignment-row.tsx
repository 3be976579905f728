import type { VNode } from "preact";
import { gameCalled } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { Button, LinkButton } from "../../ui/controls";
import { confirmation } from "../../ui/dialog";
import { count } from "../../ui/format";
import { useShell } from "../../ui/shell";
import { Bar } from "../../ui/table";
import type { ClassProps } from "../class/managed-class";
import { momentOf } from "../reports/dates";
import { classLink, type ClassTab } from "../routes";
import { AgainDialog } from "./again-dialog";
import { ChangeDialog } from "./change-dialog";
import type { ClassHomework } from "./use-homework";

interface Props extends ClassProps {
  homework: ClassHomework;
  assignment: Http.Assignment;
}

function Tally({ pupils }: Pick<Http.Assignment, "pupils">): VNode {
  const { done, late, started, not_started } = pupils;
  return (
    <div>
      <p>
        <b>{done}</b>&nbsp;done · <b>{late}</b>&nbsp;late · <b>{started}</b>&nbsp;started · <b>{not_started}</b>
        &nbsp;not&nbsp;started
      </p>
      <Bar share={(done + late) / Math.max(1, done + late + started + not_started)} />
    </div>
  );
}

function whatGoesWith({ title, pupils: { done, late, started } }: Http.Assignment): string {
  const workers = done + late + started;
  const work =
    workers > 0
      ? `The marks and answers of ${count(workers, "pupil", "pupils")} go with it, from the gradebook, the reports and their practice.`
      : "Any work that is begun meanwhile goes with it.";
  return `“${title}” goes from the pages of this class’s pupils. ${work} This cannot be undone.`;
}

function Changes({ schoolClass, homework, assignment }: Props): VNode {
  const shell = useShell();
  const { id, title } = assignment;
  const game = gameCalled(assignment.game);
  const change = (): void =>
    shell.open((close) => (
      <ChangeDialog assignment={assignment} save={(part) => homework.change(id, part)} close={close} />
    ));
  const setAgain =
    game &&
    ((): void =>
      shell.open((close) => (
        <AgainDialog schoolClass={schoolClass} game={game} earlier={assignment} set={homework.set} close={close} />
      )));
  const remove = (): void =>
    shell.attempt(() => homework.remove(id).then(() => shell.notify(`“${title}” is deleted.`)));
  return (
    <>
      <Button look="quiet" label={`Change ${title}`} onClick={change}>
        Change
      </Button>
      {setAgain && (
        <Button look="quiet" label={`Set again: ${title}`} onClick={setAgain}>
          Set again
        </Button>
      )}
      <Button
        look="quiet"
        label={`Delete ${title}`}
        onClick={() => shell.open(confirmation("Delete the homework", whatGoesWith(assignment), remove))}
      >
        Delete
      </Button>
    </>
  );
}

export function AssignmentRow(props: Props): VNode {
  const { schoolClass, assignment } = props;
  const { id, title, game, due, goal_text, options_text } = assignment;
  const linkTo = (tab: ClassTab): string => classLink({ classId: schoolClass.id, tab, assignment: id });
  return (
    <li class="assignment-row" data-game={game}>
      <div>
        <h4>
          <bdi>{title}</bdi>
        </h4>
        <p>
          Due {momentOf(due)} · {goal_text}
        </p>
        <small>{[gameCalled(game)?.title ?? game, ...options_text].join(" · ")}</small>
      </div>
      <div>
        <Tally pupils={assignment.pupils} />
        <div class="actions">
          <LinkButton look="quiet" label={`Marks for ${title}`} href={linkTo("gradebook")}>
            Marks
          </LinkButton>
          <LinkButton look="quiet" label={`Report on ${title}`} href={linkTo("reports")}>
            Report
          </LinkButton>
          {!schoolClass.archived && <Changes {...props} />}
        </div>
      </div>
    </li>
  );
}
