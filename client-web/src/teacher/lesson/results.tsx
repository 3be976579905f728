import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { number } from "../../ui/format";
import { useShell } from "../../ui/shell";
import { Place, Table } from "../../ui/table";
import { isAtTables, titleOf } from "../activity-title";
import { byName } from "../class/managed-class";
import { hasEndToReach, remarkOnOutcome } from "../outcomes";
import type { Activity, LessonProps } from "./live-lesson";
import { type Seated, seatedIn, standingsOf } from "./status";
import { GoalProgress } from "./teams/goal";
import { TeamResults } from "./teams/team-results";

function headingFor({ phase, goal }: Activity): string {
  if (phase !== "playing") return "Results";
  return goal ? "Scores" : "Standings";
}

export const placeOf = ({ play: { rank, score } }: Seated): VNode | null =>
  rank === null ? null : <Place rank={rank} isEarned={score > 0} />;

function remarksOn({ status, play }: Seated, { game }: Activity): string {
  const remarks = [
    play.table !== null && `table ${play.table}`,
    status === "removed" ? "removed" : remarkOnOutcome(play.outcome, game),
    play.full_score !== null && `${number(play.full_score)} with extra time`,
  ];
  return remarks.filter(Boolean).join(" · ");
}

function Results({ lesson, activity, close }: { lesson: Http.Lesson; activity: Activity; close: () => void }): VNode {
  const rows = (lesson.together ? byName(seatedIn(lesson)) : standingsOf(lesson)).map((pupil) => ({
    key: pupil.id,
    cells: [
      !lesson.together && placeOf(pupil),
      <>
        <bdi>{pupil.name}</bdi> <small>{remarksOn(pupil, activity)}</small>
      </>,
      <b>{number(pupil.play.score)}</b>,
      number(pupil.play.mistakes),
    ],
  }));
  return (
    <Dialog title={`${headingFor(activity)} of ${titleOf(activity)}`} close={close} game={activity.game}>
      <div class="stack">
        <GoalProgress activity={activity} />
        <TeamResults lesson={lesson} unit={activity.score_unit} />
        {isAtTables(activity) && !lesson.together && (
          <p>The places are in the whole class. Each table has its own winner too.</p>
        )}
        {!hasEndToReach(activity.game) && activity.phase === "playing" && !lesson.together && (
          <p>Until the round ends, places go by the number of {activity.progress_unit}.</p>
        )}
        {activity.unranked_reason && <p class="soft">Not for the top tens. {activity.unranked_reason}</p>}
        <Table
          label={headingFor(activity)}
          columns={[
            ["Place in the class", "place"],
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

/** Opens the class's standings, which stay live. */
export function ResultsButton({ live, lesson, activity }: LessonProps & { activity: Activity }): VNode {
  const shell = useShell();
  const show = (): void =>
    shell.open((close) => (
      <Results lesson={live.value ?? lesson} activity={live.value?.activity ?? activity} close={close} />
    ));
  return (
    <Button look={activity.phase === "playing" ? undefined : "quiet"} icon="cup" onClick={show}>
      {headingFor(activity)}
    </Button>
  );
}
