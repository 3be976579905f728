import type { VNode } from "preact";
import type { Seen } from "../games/game";
import { announce } from "../ui/announce";
import { useChange } from "../ui/hooks";
import { GoalProgress, markIn } from "./goal";
import { isDone } from "./wording";

/** The title and the way to the goal, in the bar above a game. Reaching it interrupts nothing. */
export function Heading({ player, view }: Seen): VNode {
  const { title, goal } = view.homework ?? {};
  const mark = markIn(player, view);
  useChange(mark && isDone(mark), (now, before) => {
    if (now && before === false) announce("You have reached the goal. You can stop, or play on.");
  });
  return (
    <div class="homework-heading">
      <h1 dir="auto">{title}</h1>
      {goal && mark && <GoalProgress goal={goal} mark={mark} />}
    </div>
  );
}
