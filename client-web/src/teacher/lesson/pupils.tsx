import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { inUnit } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { count, number } from "../../ui/format";
import { Icon } from "../../ui/icon";
import { useShell } from "../../ui/shell";
import { Bar } from "../../ui/table";
import { byName } from "../class/managed-class";
import { Name } from "../name";
import { describePace } from "../pace";
import { describeProgress, shareOf } from "../progress";
import { ConfirmAll, isOnNewDevice } from "./devices";
import type { Activity, LessonProps } from "./live-lesson";
import { PupilDialog } from "./pupil-dialog";
import { isHere, namesIn, seatedIn, type Status, statuses, troubles } from "./status";

/** By name, as of the activity's start. Whoever comes later goes last, so that nobody moves under the pointer. */
function useSteadyOrder({ pupils, activity }: Http.Lesson): Http.LessonPupil[] {
  const kept = useRef<{ activity?: number; ids: Set<string> }>({ ids: new Set() });
  if (kept.current.activity !== activity?.number) kept.current = { activity: activity?.number, ids: new Set() };
  const { ids } = kept.current;
  for (const { id } of byName(pupils)) ids.add(id);
  return [...ids].flatMap((id) => pupils.find((pupil) => pupil.id === id) ?? []);
}

function StatusLabel({ status, times }: { status: Status; times?: number }): VNode {
  const { word, icon } = statuses[status];
  return (
    <span class="status">
      {icon && <Icon name={icon} />}
      {times} {word}
    </span>
  );
}

/** How far a pupil has got, unless their status says more. A game that was cut short is not "finished". */
function progressOf({ status, play }: Http.LessonPupil, activity: Activity | null): string | undefined {
  if (!play || !activity) return undefined;
  const wasCutShort = status === "finished" && play.outcome !== "finished";
  if (wasCutShort && play.outcome === "gave_up") return "gave up";
  if (status !== "playing" && !wasCutShort) return undefined;
  // With one thing to find, the tries tell more than "0 of 1".
  return play.total === 1 ? inUnit(play.score, activity.score_unit) : describeProgress(play, activity.progress_unit);
}

function PupilTile({ live, lesson, pupil }: LessonProps & { pupil: Http.LessonPupil }): VNode {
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
  const progress = progressOf(pupil, activity);
  const all = seatedIn(lesson).map((other) => other.play);
  return (
    <li>
      <button
        type="button"
        class="pupil"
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
    </li>
  );
}

export function Pupils({ live, lesson }: LessonProps): VNode {
  const pupils = useSteadyOrder(lesson);
  const here = pupils.filter(isHere).length;
  const tallies = troubles.map((status) => ({
    status,
    times: pupils.filter((pupil) => pupil.status === status).length,
  }));
  return (
    <section class="card register">
      <div class="register-head">
        <h2>
          {here < pupils.length && `${here} of `}
          {count(pupils.length, "pupil", "pupils")} here
        </h2>
        <ConfirmAll live={live} lesson={lesson} />
        <ul class="tallies" aria-label="Who needs help">
          {tallies.map(
            ({ status, times }) =>
              times > 0 && (
                <li key={status} data-status={status}>
                  <StatusLabel status={status} times={times} />
                </li>
              ),
          )}
        </ul>
      </div>
      {pupils.length === 0 && (
        <p class="empty">Show the class the address and the code. Pupils appear here as they join.</p>
      )}
      <ul class="pupil-tiles" aria-label="Pupils">
        {pupils.map((pupil) => (
          <PupilTile key={pupil.id} live={live} lesson={lesson} pupil={pupil} />
        ))}
      </ul>
    </section>
  );
}
