import type { VNode } from "preact";
import type { Http } from "../../../protocol/types";
import { number } from "../../../ui/format";
import { Place, Table } from "../../../ui/table";
import { TeamName } from "./team-name";

type PlacedTeam = Http.Team & { place: number };

/** The best first, and last those that have no rank. */
export const teamsByRank = ({ teams }: Http.Lesson): PlacedTeam[] =>
  teams
    .map((team, place) => ({ ...team, place }))
    .sort((one, other) => (one.rank ?? teams.length + 1) - (other.rank ?? teams.length + 1));

export const medalOf = ({ rank, score }: Http.Team): VNode | null =>
  rank === null ? null : <Place rank={rank} isEarned={(score ?? 0) > 0} />;

export const meanOf = ({ score }: Http.Team): string => (score === null ? "" : number(score));

export function TeamResults({ lesson, unit }: { lesson: Http.Lesson; unit: string }): VNode | null {
  if (lesson.teams.length === 0) return null;
  return (
    <Table
      label="Teams"
      columns={[
        ["Place", "place"],
        ["Team", "wide"],
        ["Pupils", "figure"],
        [`Mean ${unit}`, "figure"],
      ]}
      rows={teamsByRank(lesson).map((team) => ({
        key: team.place,
        cells: [
          medalOf(team),
          <TeamName name={team.name} place={team.place} />,
          number(team.pupils.length),
          <b>{meanOf(team)}</b>,
        ],
      }))}
    />
  );
}
