import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { clockTime, count, number, ordinal } from "../../ui/format";
import { Place, Table } from "../../ui/table";
import { isAtTables } from "../activity-title";
import { Section } from "../class/section";
import { hasEndToReach, remarkOnOutcome } from "../outcomes";
import { momentOf, timeOf } from "./dates";
import { PupilLink } from "./pupil-totals";

type Activity = Http.Report["activities"][number];
type Result = Activity["results"][number];

function remarksOn({ outcome, score, usual_score }: Result, { game }: Activity): string {
  const remarks = [remarkOnOutcome(outcome, game), score !== usual_score && `${number(score)} with extra time`];
  return remarks.filter(Boolean).join(" · ");
}

const keyOf = ({ lesson, number }: Activity): string => `${lesson}-${number}`;

function ClassResults({ report, activity }: { report: Http.Report; activity: Activity }): VNode {
  const { game, title, started_at, score_unit, results } = activity;
  const pupils = count(results.length, "pupil", "pupils");
  const finishers = results.filter(({ outcome }) => outcome === "finished").length;
  return (
    <div class="activity" data-game={game}>
      <h3>
        {activity.number}. {title}
      </h3>
      <small>
        At {timeOf(started_at)}.{" "}
        {hasEndToReach(game) ? `${number(finishers)} of ${pupils} finished.` : `${pupils} played.`}
        {isAtTables(activity) && " Places are in the class, over all tables."}
      </small>
      <Table
        label={`Results of activity ${activity.number}, ${title}`}
        columns={[
          ["Place in the class", "place"],
          ["Pupil", "wide"],
          [score_unit, "figure"],
          ["Time", "figure"],
        ]}
        rows={results.map((result, key) => ({
          key,
          cells: [
            result.rank !== null && <Place rank={result.rank} isEarned={result.usual_score > 0} />,
            <>
              <PupilLink report={report} id={result.pupil} name={result.name} />{" "}
              <small>{remarksOn(result, activity)}</small>
            </>,
            <b>{number(result.usual_score)}</b>,
            clockTime(result.play_ms / 1000),
          ],
        }))}
      />
    </div>
  );
}

function OwnResults({ activities }: { activities: Activity[] }): VNode {
  const rows = activities.flatMap((activity) =>
    activity.results.map(({ score, outcome, rank, play_ms }, index) => ({
      key: `${keyOf(activity)}-${index}`,
      cells: [
        <>
          <b>{activity.title}</b>{" "}
          <small>
            {[
              momentOf(activity.started_at),
              rank !== null && `${ordinal(rank)} in the class`,
              remarkOnOutcome(outcome, activity.game),
            ]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </>,
        <>
          <b>{number(score)}</b> <small>{activity.score_unit}</small>
        </>,
        clockTime(play_ms / 1000),
      ],
    })),
  );
  return (
    <Table
      label="Results"
      columns={[
        ["Game", "wide"],
        ["Score", "figure"],
        ["Time", "figure"],
      ]}
      rows={rows}
    />
  );
}

export function Activities({ report }: { report: Http.Report }): VNode | null {
  const activities = report.activities.filter(({ results }) => results.length > 0);
  if (activities.length === 0) return null;
  return (
    <Section title="Results" about={!report.pupil && "Each game of the lesson, best first."} class="report-results">
      {report.pupil ? (
        <OwnResults activities={activities} />
      ) : (
        <div class="activities">
          {activities.map((activity) => (
            <ClassResults key={keyOf(activity)} report={report} activity={activity} />
          ))}
        </div>
      )}
    </Section>
  );
}
