import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { clockTime, count, number } from "../../ui/format";
import { Table } from "../../ui/table";
import { Section } from "../class/section";
import { momentOf, timeOf } from "./dates";
import { PupilLink } from "./pupil-totals";

type Activity = Http.Report["activities"][number];
type Result = Activity["results"][number];

const outcomes: Record<Result["outcome"], string> = { finished: "", gave_up: "gave up", ended: "not finished" };

const keyOf = ({ lesson, number }: Activity): string => `${lesson}-${number}`;

function ClassResults({ report, activity }: { report: Http.Report; activity: Activity }): VNode {
  const { game, title, started_at, score_unit, results } = activity;
  const finishers = results.filter(({ outcome }) => outcome === "finished").length;
  return (
    <div class="activity" data-game={game}>
      <h3>
        {activity.number}. {title}
      </h3>
      <small>
        At {timeOf(started_at)}. {number(finishers)} of {count(results.length, "pupil")} finished.
      </small>
      <Table
        label={`Results of activity ${activity.number}, ${title}`}
        columns={[
          ["Pupil", "wide"],
          [score_unit, "figure"],
          ["Time", "figure"],
        ]}
        rows={results.map(({ pupil, name, score, outcome, play_ms }, key) => ({
          key,
          cells: [
            <>
              <PupilLink report={report} id={pupil} name={name} /> <small>{outcomes[outcome]}</small>
            </>,
            <b>{number(score)}</b>,
            clockTime(play_ms / 1000),
          ],
        }))}
      />
    </div>
  );
}

function OwnResults({ activities }: { activities: Activity[] }): VNode {
  const rows = activities.flatMap((activity) =>
    activity.results.map(({ score, outcome, play_ms }, index) => ({
      key: `${keyOf(activity)}-${index}`,
      cells: [
        <>
          <b>{activity.title}</b>{" "}
          <small>{[momentOf(activity.started_at), outcomes[outcome]].filter(Boolean).join(" · ")}</small>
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
