import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { Invitation } from "../../screens/invitation";
import { classes } from "../../ui/format";
import { Icon } from "../../ui/icon";
import { Arrivals } from "./arrivals";
import { Ending } from "./ending";
import { Led } from "./led";
import type { ProjectorApp } from "./projector-app";
import { Race } from "./race";
import { hardestOf, ledStageOf } from "./shown";

/** Teams that were made or changed after a game have no places in it, and their pupils need to find them. */
const hasNewTeams = ({ activity, teams, standings }: Http.Projection): boolean =>
  activity?.phase === "finished" && standings && teams.length > 0 && teams.every(({ rank }) => rank === null);

export function ProjectedLesson({ app, projection }: { app: ProjectorApp; projection: Http.Projection }): VNode {
  const { code, locked, teams } = projection;
  const activity = hasNewTeams(projection) ? null : projection.activity;
  const led = ledStageOf(projection);
  const needsWidth = activity ? led !== null || hardestOf(projection).length > 0 : false;
  const show = (): VNode => {
    if (!activity) return <Arrivals projection={projection} />;
    const props = { projection, activity };
    if (led)
      return <Led {...props} led={led} takeStep={app.canLead ? (step) => app.takeStep(code, step) : undefined} />;
    return activity.phase === "playing" ? (
      <Race {...props} receivedAt={app.feed?.receivedAt ?? 0} />
    ) : (
      <Ending {...props} />
    );
  };
  return (
    <div
      class={classes("projected-lesson", !activity && teams.length === 0 && "is-gathering", needsWidth && "is-wide")}
    >
      {show()}
      <div class="way-in">
        <Invitation code={code} />
        {locked && (
          <p class="locked-door">
            <Icon name="lock" /> The door is locked
          </p>
        )}
      </div>
    </div>
  );
}
