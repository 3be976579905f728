import type { VNode } from "preact";
import { gameCalled } from "../../protocol/games";
import { number } from "../../ui/format";
import { Chariot, Laurel, Stands } from "./circus-art";
import { hasScoreToShow, isInTheLead, type ShownActivity, type Team } from "./shown";
import { TeamName } from "./team-sheets";

// In a game with no end to reach, a team that has done this much is half way.
const halfWay = 6;

/**
 * How far each team has come, from 0 to 1. The work done sets the pace of the first, and the others follow by their
 * scores, so that a team that guesses fast is not seen in front.
 */
function waysOf(teams: Team[], activity: ShownActivity): number[] {
  const board = gameCalled(activity.game)?.boards.find(({ unit }) => unit === activity.score_unit);
  const meritOf = (score: number): number => (board?.low_wins ? 1 / Math.max(1, score) : Math.max(0, score));
  const merits = teams.map(({ score, done }) => (score === null ? done : meritOf(score)));
  const front = Math.max(...teams.map(({ done, total }) => done / Math.max(1, total ?? done + halfWay)));
  return merits.map((merit) => (merit > 0 ? (Math.min(1, front) * merit) / Math.max(...merits) : 0));
}

/** A team's score, or what it has done while the scores are secret. Only those in the lead are told their place. */
export function TeamFigure({ team }: { team: Team }): VNode {
  const figure = team.score === null ? team.done : hasScoreToShow(team) ? team.score : 0;
  return (
    <b class="team-figure">
      {isInTheLead(team) && (
        <span role="img" aria-label="In the lead">
          <Laurel />
        </span>
      )}
      {figure > 0 && number(Math.round(figure * 10) / 10)}
    </b>
  );
}

/** The race of the teams. Each keeps its lane. */
export function Circus({ teams, activity }: { teams: Team[]; activity: ShownActivity }): VNode {
  const ways = waysOf(teams, activity);
  const unit = teams.some(({ score }) => score !== null) ? activity.score_unit : activity.progress_unit;
  return (
    <div class="circus" style={{ "--lanes": teams.length }}>
      <p>{unit} for each pupil</p>
      <Stands teams={teams.length} />
      <ul aria-label="The race of the teams">
        {teams.map((team, lane) => (
          <li key={lane} data-team={lane} style={{ "--way": ways[lane] }}>
            <TeamName team={team} />
            <span class="lane">
              <Chariot stride={team.done} />
            </span>
            <TeamFigure team={team} />
          </li>
        ))}
      </ul>
    </div>
  );
}
