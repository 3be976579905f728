import type { VNode } from "preact";
import { useApp } from "../app";
import type { GameScreens, Seen } from "../games/game";
import type { Game } from "../protocol/games";
import type { Message } from "../protocol/types";
import { ownResult } from "../protocol/view";
import { useSettling } from "../screens/results";
import { putAside, whatCounts } from "../screens/room-actions";
import { Button } from "../ui/controls";
import { classes } from "../ui/format";
import { Tabs } from "../ui/tabs";
import { GoalProgress, markIn, Seal } from "./goal";
import { startWork } from "./starting";
import { isDone, tallyOf } from "./wording";

function MarkSoFar({ goal, mark }: { goal: Message.Goal; mark: Message.Mark }): VNode {
  return (
    <div class="mark-so-far" role="group" aria-label="Your mark">
      {(mark.percent !== null || isDone(mark)) && <Seal mark={mark} />}
      <div>
        <GoalProgress goal={goal} mark={mark} />
        {tallyOf(mark) && <small>{tallyOf(mark)}, in all your games of this homework.</small>}
      </div>
    </div>
  );
}

function headline(isPractice: boolean, mark?: Message.Mark, result?: Message.Result): string {
  if (mark && isDone(mark)) return "Homework done!";
  if (isPractice) return result?.outcome === "gave_up" ? "Practice over" : "Practice done!";
  return "Keep going!";
}

/** The end of a game of homework or practice. */
export function Results({ game, screens, player, view }: Seen & { game: Game; screens: GameScreens }): VNode {
  const app = useApp();
  const { title, goal, assignment = null } = view.homework ?? {};
  const mark = markIn(player, view);
  const result = ownResult(view);
  const hasMoreToDo = mark && !isDone(mark);
  const pages = screens.pages?.({ player, view }) ?? [];
  return (
    <div class={classes("results", useSettling() && "settling")}>
      <section class="card stack crowned">
        <div>
          <p class="eyebrow">
            <bdi>{title}</bdi>
          </p>
          <h1>{headline(assignment === null, mark, result)}</h1>
        </div>
        {result && (
          <p class="lead">{result.outcome === "gave_up" ? whatCounts(view) : screens.describeResult?.(view, result)}</p>
        )}
        {goal && mark && <MarkSoFar goal={goal} mark={mark} />}
        <div class="actions">
          <Button look={hasMoreToDo ? "main" : undefined} onClick={() => startWork(app, player, assignment)}>
            Play again
          </Button>
          <Button look={hasMoreToDo ? undefined : "main"} onClick={() => putAside(app, player)}>
            Back to my page
          </Button>
        </div>
      </section>
      {pages.length > 0 && (
        <section class="card stack pages" aria-label={`After the game of ${game.title}`}>
          <Tabs label="After the game" tabs={pages} />
        </section>
      )}
    </div>
  );
}
