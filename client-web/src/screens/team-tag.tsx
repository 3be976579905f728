import type { VNode } from "preact";
import type { View } from "../protocol/types";
import { signOfTeam } from "../ui/teams";

/** The viewer's team, if their lesson has teams. */
export function TeamTag({ view }: { view: View }): VNode | null {
  const team = view.lesson?.team;
  if (!team) return null;
  return (
    <span class="team-tag" data-team={team.number}>
      <span aria-hidden="true">{signOfTeam(team.number)} </span>
      <span class="spoken">Team </span>
      {team.name}
    </span>
  );
}
