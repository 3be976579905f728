import type { VNode } from "preact";
import { isAtTables, titleOf } from "../activity-title";
import { Building } from "./building";
import { ClassProgress } from "./class-progress";
import { Hardest } from "./hardest";
import { Podium } from "./podium";
import { Interlude } from "./race";
import { hardestOf, isInTheLead, type ShowProps, teamsOf } from "./shown";
import { TeamSheets } from "./team-sheets";
import { Winners } from "./winners";

/** With the standings hidden, the server sends no places, and nobody is singled out. */
function Honoured({ projection, activity }: ShowProps): VNode {
  const teams = teamsOf(projection);
  if (activity.goal) return <Building activity={activity} goal={activity.goal} />;
  if (teams.some(isInTheLead)) return <Winners teams={teams} unit={activity.score_unit} />;
  if (teams.length > 0) return <TeamSheets teams={teams} />;
  if (activity.podium.length > 0) return <Podium activity={activity} />;
  return <Interlude activity={activity} text="Well played!" />;
}

export function Ending({ projection, activity }: ShowProps): VNode {
  const hardest = hardestOf(projection);
  const isOverTables = activity.podium.length > 0 && isAtTables(activity);
  return (
    <section class="show">
      <div class="show-head">
        <h1>{titleOf(activity)} is over</h1>
      </div>
      <div class="show-parts">
        <div class="show-body">
          <Honoured projection={projection} activity={activity} />
        </div>
        {hardest.length > 0 && <Hardest questions={hardest} />}
      </div>
      {activity.done > 0 && (
        <ClassProgress activity={activity} remark={isOverTables && "Best in the class, over all tables"} />
      )}
    </section>
  );
}
