import type { VNode } from "preact";
import type { Http } from "../../../protocol/types";
import { announce } from "../../../ui/announce";
import { ArrowGroup } from "../../../ui/arrow-group";
import { Button } from "../../../ui/controls";
import { confirmation } from "../../../ui/dialog";
import { count, listOf } from "../../../ui/format";
import { useShell } from "../../../ui/shell";
import { request } from "../../api";
import type { LessonProps } from "../live-lesson";
import { GoalForm } from "./goal";

const numbersOfTeams = [2, 3, 4, 5, 6, 7, 8];

function describeTeams({ teams, together }: Http.Lesson): string {
  if (teams.length === 0) return together ? "The whole class works together." : "There are no teams.";
  const sizes = teams.map(({ name, pupils }) => `${name} with ${count(pupils.length, "pupil", "pupils")}`);
  return `The teams are ${listOf(sizes)}.`;
}

/** They are buttons, since an arrow key among radio buttons would deal at every step. */
export function TeamChoice({ live, lesson }: LessonProps): VNode {
  const shell = useShell();
  const { together, activity } = lesson;
  const teams = lesson.teams.length;
  // A goal is for one game, the running or the next, and so is what was typed for it.
  const gameOfGoal = (activity?.number ?? 0) + (activity?.phase === "playing" ? 0 : 1);
  const send = (body: Http.LessonChange): void =>
    live.command(async () => {
      const changed = await request("patch", "/lessons/{code}", { path: live.path, body });
      announce(describeTeams(changed));
      return changed;
    });
  const change = (body: Http.LessonChange): void => {
    if (teams === 0 || activity?.phase !== "playing") return send(body);
    const consequence = "These teams are in the middle of a game. Each pupil keeps their own score.";
    shell.open(confirmation("Break up the teams", consequence, () => send(body)));
  };
  const choice = (text: string, isChosen: boolean, body: Http.LessonChange, label?: string): VNode => (
    <Button key={text} label={label} pressed={isChosen} onClick={() => isChosen || change(body)}>
      {text}
    </Button>
  );
  return (
    <section class="card team-choice" aria-label="Teams">
      <div class="team-choice-head">
        <h2>Teams</h2>
        {teams > 0 && (
          <Button look="quiet" onClick={() => change({ teams })}>
            Deal again
          </Button>
        )}
      </div>
      <ArrowGroup label="Number of teams" class="team-numbers">
        {numbersOfTeams.map((each) => choice(`${each}`, each === teams, { teams: each }, `${each} teams`))}
        {choice("No teams", teams === 0 && !together, together ? { together: false } : { teams: 0 })}
        {choice("Whole class together", together, { together: true })}
      </ArrowGroup>
      {teams > 0 && (
        <small>
          To move a pupil, drag or press their name, or use <kbd>Shift</kbd> with the left or right arrow on it.
        </small>
      )}
      {together && <GoalForm key={gameOfGoal} live={live} lesson={lesson} />}
    </section>
  );
}
