import type { VNode } from "preact";
import { inUnit } from "../../protocol/games";
import { Place } from "../../ui/table";
import { isAtTables, titleOf } from "../activity-title";
import { Interlude, type ShownActivity, WholeName } from "./race";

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

/** The end of an activity. With the standings hidden, the server sends no podium, and the whole class is praised. */
export function Podium({ activity }: { activity: ShownActivity }): VNode {
  const ranks = [...new Set(activity.podium.map(({ rank }) => rank))].slice(0, 3);
  return (
    <section class="show">
      <div class="show-head">
        <h1>{titleOf(activity)} is over</h1>
      </div>
      <div class="show-body">
        {ranks.length > 0 ? (
          <ol class="podium" aria-label="The podium">
            {ranks.map((rank) => (
              <Step key={rank} activity={activity} rank={rank} />
            ))}
          </ol>
        ) : (
          <Interlude activity={activity} text="Well played!" />
        )}
      </div>
      {activity.done > 0 && (
        <div class="class-progress">
          <p>
            <b>Together: {inUnit(activity.done, activity.progress_unit)}</b>
            {ranks.length > 0 && isAtTables(activity) && <span>Best in the class, over all tables</span>}
          </p>
        </div>
      )}
    </section>
  );
}
