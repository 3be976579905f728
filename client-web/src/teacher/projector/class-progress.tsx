import type { VNode } from "preact";
import { inUnit } from "../../protocol/games";
import { count } from "../../ui/format";
import { Bar } from "../../ui/table";
import { describeProgress } from "../progress";
import { type ShownActivity, verbaStageOf } from "./shown";

const shortestStreakShown = 3;

function describeWork(activity: ShownActivity): string {
  const { goal, done, phase, progress_unit: unit } = activity;
  if (goal && goal.done > goal.target) return `${inUnit(goal.done, unit)}, past our goal of ${goal.target}`;
  if (goal) return describeProgress({ done: goal.done, total: goal.target }, unit);
  const stage = verbaStageOf(activity);
  if (stage) return count(stage.right, "right answer", "right answers");
  return phase === "playing" ? describeProgress(activity, unit) : inUnit(done, unit);
}

/** What the whole class has done. */
export function ClassProgress({ activity, remark }: { activity: ShownActivity; remark?: string | false }): VNode {
  const { done, total } = activity.goal ? { ...activity.goal, total: activity.goal.target } : activity;
  const streak = verbaStageOf(activity)?.best_streak ?? 0;
  return (
    <div class="class-progress">
      <p>
        <b>Together: {describeWork(activity)}</b>
        {streak >= shortestStreakShown && <span>Best streak: {streak}</span>}
        {remark && <span>{remark}</span>}
      </p>
      {activity.phase === "playing" && !!total && <Bar share={done / total} />}
    </div>
  );
}
