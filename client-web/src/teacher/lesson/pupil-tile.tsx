import type { VNode } from "preact";
import { inUnit } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { number } from "../../ui/format";
import { Icon } from "../../ui/icon";
import { useShell } from "../../ui/shell";
import { Bar } from "../../ui/table";
import { Name } from "../name";
import { describePace } from "../pace";
import { describeProgress, shareOf } from "../progress";
import { isOnNewDevice } from "./devices";
import type { Activity, LessonProps } from "./live-lesson";
import { PupilDialog } from "./pupil-dialog";
import { namesIn, seatedIn, type Status, statuses } from "./status";

export function StatusLabel({ status, times }: { status: Status; times?: number }): VNode {
  const { word, icon } = statuses[status];
  return (
    <span class="status">
      {icon && <Icon name={icon} />}
      {times} {word}
    </span>
  );
}

/** How far a pupil has got, unless their status says more. A game that was cut short is not "finished". */
function progressOf(
  { status, play }: Http.LessonPupil,
  activity: Activity | null,
  isBrief?: boolean,
): string | undefined {
  if (!play || !activity) return undefined;
  const wasCutShort = status === "finished" && play.outcome !== "finished";
  if (wasCutShort && play.outcome === "gave_up") return "gave up";
  if (status !== "playing" && !wasCutShort) return undefined;
  // With one thing to find, the tries tell more than "0 of 1".
  if (play.total === 1) return inUnit(play.score, activity.score_unit);
  if (isBrief && play.total !== null) return `${number(play.done)} of ${number(play.total)}`;
  return describeProgress(play, activity.progress_unit);
}

interface Props extends LessonProps {
  pupil: Http.LessonPupil;
  /** A team's tiles are narrow, and leave out the unit of progress. */
  isBrief?: boolean;
}

export function PupilTile({ live, lesson, pupil, isBrief }: Props): VNode {
  const shell = useShell();
  const { activity } = lesson;
  const { id, name, shown_name, status, play } = pupil;
  const remarks = [
    pupil.moving && "moving",
    describePace(pupil).replace(" time", ""),
    !name.startsWith(shown_name.replace(/\.$/, "")) && shown_name,
    typeof play?.table === "number" && `table ${play.table}`,
  ]
    .filter(Boolean)
    .join(" · ");
  const progress = progressOf(pupil, activity, isBrief);
  const all = seatedIn(lesson).map((other) => other.play);
  return (
    <button
      type="button"
      class="pupil"
      data-pupil={id}
      data-status={progress ? "playing" : status}
      onClick={() => shell.open((close) => <PupilDialog live={live} id={id} close={close} />)}
    >
      <span class="pupil-line">
        <Name name={name} among={namesIn(lesson)} />{" "}
        {play && activity && (
          <b title={inUnit(play.score, activity.score_unit)}>
            {number(play.score)} <span class="spoken">{activity.score_unit}</span>
          </b>
        )}
      </span>{" "}
      <span class="pupil-line">
        {progress ? <span class="status">{progress}</span> : <StatusLabel status={status} />}{" "}
        <span class="remarks" title={remarks}>
          {remarks}
        </span>
        {isOnNewDevice(pupil) && (
          <span class="new-device" role="img" aria-label="on a new device" title="On a new device">
            <Icon name="screen" />
          </span>
        )}
      </span>
      {play && <Bar share={shareOf(play, all)} />}
    </button>
  );
}
