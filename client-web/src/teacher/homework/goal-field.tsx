import type { VNode } from "preact";
import type { Game } from "../../protocol/games";
import { Refusal } from "../../protocol/refusal";
import type { Http } from "../../protocol/types";
import { OneOf } from "../../ui/choices";
import { TextField } from "../../ui/controls";

type Unit = Http.HomeworkGoal["unit"];

/** A goal, with its number as it is typed. */
export interface GoalDraft {
  unit: Unit;
  count: string;
}

const usualCounts: Record<Unit, string> = { right: "20", games: "2", minutes: "10" };
const highestCounts: Record<Unit, number> = { right: 500, games: 20, minutes: 120 };

/** A game that is played in turns finds one word. Any other could be ended after one, so its goal counts them. */
export function usualGoal({ in_turns }: Game): GoalDraft {
  const unit = in_turns ? "games" : "right";
  return { unit, count: usualCounts[unit] };
}

export function goalOf({ unit, count }: GoalDraft): Http.HomeworkGoal {
  const wanted = /^\d+$/.test(count.trim()) ? Number(count) : 0;
  if (wanted < 1 || wanted > highestCounts[unit])
    throw new Refusal("bad_request", `Under “How many”, give a whole number from 1 to ${highestCounts[unit]}.`);
  return { unit, count: wanted };
}

function aboutUnit(unit: Unit, { practises }: Game): string {
  if (unit === "games") return "A game counts when it is played to its end.";
  if (unit === "minutes") return "Time spent playing counts, and long waits do not.";
  return practises
    ? "Only what is right at first try counts, over any number of games."
    : "They add up over any number of games.";
}

interface Props {
  game: Game;
  goal: GoalDraft;
  onChange: (goal: GoalDraft) => void;
}

export function GoalField({ game, goal, onChange }: Props): VNode {
  return (
    <div class="goal-field">
      <OneOf<Unit>
        label="Goal"
        about={aboutUnit(goal.unit, game)}
        choices={[
          ["right", game.practises ? "Right answers" : "Words found"],
          ["games", "Games"],
          ["minutes", "Minutes"],
        ]}
        value={goal.unit}
        onChange={(unit) => onChange({ unit, count: usualCounts[unit] })}
      />
      <TextField
        label="How many"
        inputMode="numeric"
        value={goal.count}
        onText={(count) => onChange({ ...goal, count })}
      />
    </div>
  );
}
