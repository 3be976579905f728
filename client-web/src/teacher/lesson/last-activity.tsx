import type { VNode } from "preact";
import { count, number } from "../../ui/format";
import { isAtTables, titleOf } from "../activity-title";
import { Name } from "../name";
import type { Activity, LessonProps } from "./live-lesson";
import { placeOf, ResultsButton } from "./results";
import { PauseAndEnd } from "./running-activity";
import { isHere, namesIn, seatedIn, standingsOf } from "./status";

const namedAtOnce = 3;

/** The line above the games, once the class's time in one of them is over. */
export function LastActivity({ live, lesson, activity }: LessonProps & { activity: Activity }): VNode {
  const goingOn = seatedIn(lesson).filter((pupil) => isHere(pupil) && pupil.status !== "finished").length;
  const leaders = standingsOf(lesson).filter(({ play }) => play.rank !== null && play.score > 0);
  return (
    <>
      <h2>{titleOf(activity)} is over</h2>
      {activity.phase === "overtime" ? (
        <>
          <p class="summary">
            Extra time goes on for {goingOn > 0 ? count(goingOn, "pupil", "pupils") : "a pupil who is offline"}. A new
            game ends it.
          </p>
          <PauseAndEnd live={live} lesson={lesson} isSlight />
        </>
      ) : (
        <ol class="summary leaders" aria-label="The best in the class">
          {isAtTables(activity) && leaders.length > 0 && <li class="soft">In the class:</li>}
          {leaders.slice(0, namedAtOnce).map((pupil) => (
            <li key={pupil.id}>
              {placeOf(pupil)} <Name name={pupil.name} among={namesIn(lesson)} /> {number(pupil.play.score)}
            </li>
          ))}
        </ol>
      )}
      <ResultsButton live={live} lesson={lesson} activity={activity} />
    </>
  );
}
