import type { VNode } from "preact";
import { signOfTeam } from "../../../ui/teams";

/** A team's sign and name, given its place among the lesson's teams. */
export function TeamName({ name, place }: { name: string; place: number }): VNode {
  return (
    <span class="team-label" data-team={place}>
      <span aria-hidden="true">{signOfTeam(place)} </span>
      {name}
    </span>
  );
}
