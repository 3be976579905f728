import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { count, number } from "../../ui/format";
import { isAtTables, titleOf } from "../activity-title";
import { Name } from "../name";
import type { Activity, LessonProps } from "./live-lesson";
import { placeOf, ResultsButton } from "./results";
import { PauseAndEnd } from "./running-activity";
import { isHere, namesIn, seatedIn, standingsOf } from "./status";
import { describeGoal } from "./teams/goal";
import { TeamName } from "./teams/team-name";
import { meanOf, medalOf, teamsByRank } from "./teams/team-results";

const namedAtOnce = 3;

function Outcome({ lesson, activity }: { lesson: Http.Lesson; activity: Activity }): VNode {
  if (activity.goal) return <p class="summary">{describeGoal(activity)}.</p>;
  if (lesson.teams.length > 0) {
    const ranked = teamsByRank(lesson).filter(({ rank, score }) => rank !== null && (score ?? 0) > 0);
    return (
      <ol class="summary leaders" aria-label="The best teams">
        {ranked.slice(0, namedAtOnce).map((team) => (
          <li key={team.place}>
            {medalOf(team)} <TeamName name={team.name} place={team.place} /> {meanOf(team)}
          </li>
        ))}
      </ol>
    );
  }
  const leaders = standingsOf(lesson).filter(({ play }) => play.rank !== null && play.score > 0);
  return (
    <ol class="summary leaders" aria-label="The best in the class">
      {isAtTables(activity) && leaders.length > 0 && <li class="soft">In the class:</li>}
      {leaders.slice(0, namedAtOnce).map((pupil) => (
        <li key={pupil.id}>
          {placeOf(pupil)} <Name name={pupil.name} among={namesIn(lesson)} /> {number(pupil.play.score)}
        </li>
      ))}
    </ol>
  );
}

/** The line above the games, once the class's time in one of them is over. */
export function LastActivity({ live, lesson, activity }: LessonProps & { activity: Activity }): VNode {
  const goingOn = seatedIn(lesson).filter((pupil) => isHere(pupil) && pupil.status !== "finished").length;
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
        <Outcome lesson={lesson} activity={activity} />
      )}
      <ResultsButton live={live} lesson={lesson} activity={activity} />
    </>
  );
}
