import type { VNode } from "preact";
import type { Message, View } from "../protocol/types";
import type { Player } from "../session/player";
import { classes } from "../ui/format";
import { Icon } from "../ui/icon";
import { Bar } from "../ui/table";
import { isDone, progressTo } from "./wording";

/** The mark in the assignment that is being played. Practice has none. */
export const markIn = ({ marked }: Player, { homework }: View): Message.Mark | undefined =>
  marked && marked.assignment === homework?.assignment ? marked.mark : undefined;

export function GoalProgress({ goal, mark }: { goal: Message.Goal; mark: Message.Mark }): VNode {
  return (
    <p class={classes("goal-progress", isDone(mark) && "reached")}>
      {isDone(mark) ? <Icon name="tick" /> : <Bar share={mark.progress / goal.count} />}
      <span>{isDone(mark) ? "Goal reached" : progressTo(goal, mark.progress)}</span>
    </p>
  );
}

/** A mark as a round stone, which has the same colour whatever its figure. */
export function Seal({ mark: { percent } }: { mark: Message.Mark }): VNode {
  return <span class="seal">{percent === null ? <Icon name="tick" /> : `${percent}%`}</span>;
}
