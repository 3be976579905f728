import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { inUnit } from "../../../protocol/games";
import { Refusal } from "../../../protocol/refusal";
import { Button, Form, Problem, TextField } from "../../../ui/controls";
import { number } from "../../../ui/format";
import { useChange, useTask } from "../../../ui/hooks";
import { useShell } from "../../../ui/shell";
import { Bar } from "../../../ui/table";
import { request } from "../../api";
import type { Activity, LessonProps } from "../live-lesson";

const highestGoal = 100_000;

/** An empty field leaves it to the server. */
function goalIn(text: string): number {
  const digits = text.replace(/[\s,]/g, "");
  if (/^\d*$/.test(digits) && Number(digits) <= highestGoal) return Number(digits);
  throw new Refusal("bad_request", `A goal is a whole number up to ${number(highestGoal)}.`);
}

export function GoalForm({ live, lesson: { activity, goal: ownGoal } }: LessonProps): VNode {
  const shell = useShell();
  const shownGoal = ownGoal > 0 ? String(ownGoal) : "";
  const [text, setText] = useState(shownGoal);
  useChange(ownGoal, () => setText(shownGoal));
  const task = useTask();
  const isRunning = activity?.phase === "playing";
  const save = async (): Promise<void> => {
    const goal = goalIn(text);
    await live.change(() => request("patch", "/lessons/{code}", { path: live.path, body: { goal } }));
    shell.notify(`The ${isRunning ? "" : "next game’s "}goal is ${goal ? number(goal) : "automatic"}.`);
  };
  return (
    <Form onSubmit={() => task.run(save)}>
      <div class="with-button">
        <TextField
          label={isRunning ? `Goal, in ${activity.progress_unit}` : "Goal of the next game"}
          placeholder="Automatic"
          inputMode="numeric"
          value={text}
          onText={setText}
        />
        <Button label="Set the goal">Set</Button>
      </div>
      <Problem refusal={task.refusal} />
    </Form>
  );
}

/** How far the class has come towards its goal, if it has one. */
export function describeGoal({ goal, progress_unit, phase }: Activity): string | undefined {
  if (!goal) return undefined;
  const { done, target } = goal;
  if (done >= target) return `Goal of ${number(target)} reached: ${inUnit(done, progress_unit)} together`;
  return `${number(done)} of ${inUnit(target, progress_unit)} ${phase === "playing" ? "towards the goal" : "together"}`;
}

export function GoalProgress({ activity }: { activity: Activity }): VNode | null {
  if (!activity.goal) return null;
  return (
    <div class="class-progress">
      <p>
        <b>{describeGoal(activity)}</b>
      </p>
      <Bar share={activity.goal.done / activity.goal.target} />
    </div>
  );
}
