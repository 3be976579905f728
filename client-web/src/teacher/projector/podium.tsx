import type { VNode } from "preact";
import { inUnit } from "../../protocol/games";
import { Place } from "../../ui/table";
import { WholeName } from "./race";
import type { ShownActivity } from "./shown";

const mostOnStep = 4;

function Step({ activity, rank }: { activity: ShownActivity; rank: number }): VNode | null {
  const sharing = activity.podium.filter((entry) => entry.rank === rank);
  if (!sharing[0]) return null;
  const named = sharing.length > mostOnStep ? sharing.slice(0, mostOnStep - 1) : sharing;
  return (
    <li data-rank={rank} data-shared={sharing.length > 1}>
      <p class="winners">
        {named.map(({ name }) => (
          <WholeName key={name} name={name} />
        ))}
        {named.length < sharing.length && <span>and {sharing.length - named.length} more</span>}
      </p>
      <p class="plinth">
        <Place rank={rank} /> {inUnit(sharing[0].score, activity.score_unit)}
      </p>
    </li>
  );
}

export function Podium({ activity }: { activity: ShownActivity }): VNode {
  const ranks = [...new Set(activity.podium.map(({ rank }) => rank))].slice(0, 3);
  return (
    <ol class="podium" aria-label="The podium">
      {ranks.map((rank) => (
        <Step key={rank} activity={activity} rank={rank} />
      ))}
    </ol>
  );
}
