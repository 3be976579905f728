import type { VNode } from "preact";
import { useApp } from "../app";
import { gameCalled } from "../protocol/games";
import type { Message } from "../protocol/types";
import { GameArt } from "../screens/showcase";
import type { Player } from "../session/player";
import { Button } from "../ui/controls";
import { useFirstFew } from "../ui/first-few";
import { classes } from "../ui/format";
import { Icon } from "../ui/icon";
import { GoalProgress, Seal } from "./goal";
import { startWork } from "./starting";
import { daysUntil, tallyOf, whenDue } from "./wording";

const fewOverdue = 2;
const fewComing = 3;
const fewMarks = 4;

interface Props {
  player: Player;
  assignments: Message.Assignment[];
}

function Task({ player, assignment }: { player: Player; assignment: Message.Assignment }): VNode {
  const app = useApp();
  const { id, title, goal, goal_text, due, overdue, running, status } = assignment;
  const game = gameCalled(assignment.game);
  const hasBegun = running || status === "started";
  const action = hasBegun ? "Go on" : "Start";
  return (
    <li class="card task" data-game={assignment.game}>
      {game && <GameArt game={game} />}
      <div class="about">
        <h3>
          <bdi>{title}</bdi>
        </h3>
        <p class={classes("due", !overdue && daysUntil(due) <= 1 && "soon")}>
          {overdue ? `Was due ${whenDue(due)}. You can still do it.` : `Due ${whenDue(due)}`}
        </p>
      </div>
      {assignment.progress > 0 ? (
        <GoalProgress goal={goal} mark={assignment} />
      ) : (
        <small>
          {game?.title}: {goal_text}
        </small>
      )}
      <Button look="main" label={`${action}: ${title}`} onClick={() => startWork(app, player, id)}>
        {action}
      </Button>
    </li>
  );
}

function Tasks({ player, assignments, label, more }: Props & { label: string; more: VNode | false }): VNode | null {
  if (assignments.length === 0) return null;
  return (
    <div class="stack" role="group" aria-label={label}>
      <ul class="stack">
        {assignments.map((assignment) => (
          <Task key={assignment.id} player={player} assignment={assignment} />
        ))}
      </ul>
      {more}
    </div>
  );
}

/** Old work is cut short by itself, so that a pile of it never hides what is due tomorrow. */
export function ToDo({ player, assignments }: Props): VNode {
  const [overdue, moreOverdue] = useFirstFew(assignments.filter((each) => each.overdue).reverse(), fewOverdue);
  const [coming, moreComing] = useFirstFew(
    assignments.filter((each) => !each.overdue),
    fewComing,
  );
  return (
    <section class="stack" aria-label="To do">
      <h2>To do</h2>
      {assignments.length === 0 && (
        <p class="card all-done">
          <Icon name="tick" /> No homework is waiting for you.
        </p>
      )}
      <Tasks player={player} label="Still open" assignments={[...overdue].reverse()} more={moreOverdue} />
      <Tasks player={player} label="Coming up" assignments={coming} more={moreComing} />
    </section>
  );
}

export function Marks({ player, assignments }: Props): VNode | null {
  const app = useApp();
  const [shown, more] = useFirstFew(assignments, fewMarks);
  if (assignments.length === 0) return null;
  return (
    <section class="card stack" aria-label="My marks">
      <h2>My marks</h2>
      <ul class="own-marks">
        {shown.map((each) => (
          <li key={each.id} data-game={each.game}>
            <Seal mark={each} />
            <div>
              <h3>
                <bdi>{each.title}</bdi>
              </h3>
              <small>
                {[each.status === "late" ? "Done after its day" : "Done", tallyOf(each)].filter(Boolean).join(" · ")}
              </small>
            </div>
            <Button look="quiet" label={`Play again: ${each.title}`} onClick={() => startWork(app, player, each.id)}>
              Play again
            </Button>
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}
