import type { VNode } from "preact";
import { signOfTeam } from "../../ui/teams";
import { Fitted } from "./fitted";
import type { Team } from "./shown";

export function TeamName({ team }: { team: Team }): VNode {
  return (
    <span class="team-title">
      <span aria-hidden="true">{signOfTeam(team.number)}</span> <bdi>{team.name}</bdi>
    </span>
  );
}

/** The names are in the order of the alphabet, which is quick to search and says nothing of who is best. */
export function Members({ team }: { team: Team }): VNode {
  const names = [...team.names].sort((one, other) => one.localeCompare(other));
  return (
    <p class="members">
      {names.map((name) => (
        <>
          <bdi>{name}</bdi>{" "}
        </>
      ))}
    </p>
  );
}

/** Who is in which team. */
export function TeamSheets({ teams }: { teams: Team[] }): VNode {
  return (
    <Fitted>
      <ul class="team-sheets" aria-label="The teams" style={{ "--columns": teams.length === 3 ? 1 : 2 }}>
        {teams.map((team) => (
          <li key={team.number} data-team={team.number}>
            <h2>
              <TeamName team={team} />
            </h2>
            <Members team={team} />
          </li>
        ))}
      </ul>
    </Fitted>
  );
}
