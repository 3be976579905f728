import type { VNode } from "preact";
import { inUnit } from "../../protocol/games";
import { number } from "../../ui/format";
import { Chariot, Laurel } from "./circus-art";
import { Confetti } from "./confetti";
import { Fitted } from "./fitted";
import { hasScoreToShow, isInTheLead, type Team } from "./shown";
import { Members, TeamName } from "./team-sheets";

const mostWinnersInFull = 2;

/** The winning teams. The others follow in their usual order and without a place, so that none is last. */
export function Winners({ teams, unit }: { teams: Team[]; unit: string }): VNode {
  const winners = teams.filter(isInTheLead);
  const others = teams.filter((team) => !isInTheLead(team));
  const isInFull = winners.length <= mostWinnersInFull;
  const score = winners[0]?.score;
  return (
    <div class="triumph">
      <Fitted>
        <h2>{winners.length > 1 ? "Joint winners" : "The winners"}</h2>
        <ul class="victors" aria-label="The winners">
          {winners.map((team) => (
            <li key={team.number} data-team={team.number}>
              {isInFull && (
                <span class="crowned-chariot">
                  <Laurel />
                  <Chariot />
                </span>
              )}
              <TeamName team={team} />
              {isInFull && <Members team={team} />}
            </li>
          ))}
        </ul>
        {score && <p class="winning-score">{inUnit(score, unit)} for each pupil</p>}
        {others.length > 0 && (
          <ul class="team-chips" aria-label="The other teams">
            {others.map((team) => (
              <li key={team.number} data-team={team.number}>
                <TeamName team={team} /> {hasScoreToShow(team) && <b>{number(team.score)}</b>}
              </li>
            ))}
          </ul>
        )}
      </Fitted>
      <Confetti />
    </div>
  );
}
