import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { count, number } from "../../ui/format";
import { useShell } from "../../ui/shell";
import { Place, Table } from "../../ui/table";
import { titleOf } from "../activity-title";
import { byName } from "../class/managed-class";
import { Name } from "../name";
import { describePace } from "../pace";
import type { Activity, LessonProps } from "./live-lesson";
import { PauseAndEnd } from "./running-activity";
import { isHere, namesIn, type Seated, seatedIn } from "./status";

const namedAtOnce = 3;
const last = Number.MAX_SAFE_INTEGER;

const bestFirst = (lesson: Http.Lesson): Seated[] =>
  byName(seatedIn(lesson)).sort((one, other) => (one.play.rank ?? last) - (other.play.rank ?? last));

const placeOf = ({ play: { rank, done } }: Seated): VNode | null =>
  rank === null ? null : <Place rank={rank} isEarned={done > 0} />;

function Results({ lesson, activity, close }: { lesson: Http.Lesson; activity: Activity; close: () => void }): VNode {
  const rows = bestFirst(lesson).map((pupil) => ({
    key: pupil.id,
    cells: [
      placeOf(pupil),
      <>
        <bdi>{pupil.name}</bdi> <small>{describePace(pupil)}</small>
      </>,
      <b>{number(pupil.play.score)}</b>,
      number(pupil.play.mistakes),
    ],
  }));
  return (
    <Dialog title={`Results of ${titleOf(activity)}`} close={close} game={activity.game}>
      <div class="stack">
        {activity.unranked_reason && <p class="soft">Not for the top tens. {activity.unranked_reason}</p>}
        <Table
          label="Results"
          columns={[
            ["Place", "place"],
            ["Name", "wide"],
            [activity.score_unit, "figure"],
            ["Mistakes", "figure"],
          ]}
          rows={rows}
        />
      </div>
    </Dialog>
  );
}

/** The line above the games, once the class's time in one of them is over. */
export function LastActivity({ live, lesson, activity }: LessonProps & { activity: Activity }): VNode {
  const shell = useShell();
  const goingOn = seatedIn(lesson).filter((pupil) => isHere(pupil) && pupil.status !== "finished").length;
  const leaders = bestFirst(lesson).filter(({ play }) => play.rank !== null && play.done > 0);
  return (
    <>
      <h2>{titleOf(activity)} is over</h2>
      {activity.phase === "overtime" ? (
        <>
          <p class="summary">
            Extra time goes on for {goingOn > 0 ? count(goingOn, "pupil") : "a pupil who is offline"}. A new game ends
            it.
          </p>
          <PauseAndEnd live={live} lesson={lesson} isSlight />
        </>
      ) : (
        <ol class="summary leaders" aria-label="The best">
          {leaders.slice(0, namedAtOnce).map((pupil) => (
            <li key={pupil.id}>
              {placeOf(pupil)} <Name name={pupil.name} among={namesIn(lesson)} /> {number(pupil.play.score)}
            </li>
          ))}
        </ol>
      )}
      <Button
        look="quiet"
        icon="cup"
        onClick={() =>
          shell.open((close) => <Results lesson={live.value ?? lesson} activity={activity} close={close} />)
        }
      >
        Results
      </Button>
    </>
  );
}
