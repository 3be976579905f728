import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { Button } from "../../ui/controls";
import { confirmation } from "../../ui/dialog";
import { classes, duration, sum } from "../../ui/format";
import { useShell } from "../../ui/shell";
import { Bar } from "../../ui/table";
import { titleOf } from "../activity-title";
import { request } from "../api";
import { ActivityClock } from "../clock";
import { describeFinishers } from "../outcomes";
import { describeProgress } from "../progress";
import { isLed, Leading } from "./leading";
import type { Activity, LessonProps } from "./live-lesson";
import { ResultsButton } from "./results";
import { isInLesson, seatedIn } from "./status";
import { describeGoal, GoalProgress } from "./teams/goal";

const extraSeconds = [30, 60, 300];

/** Pausing and ending, which also serve while only pupils with extra time go on. */
export function PauseAndEnd({ live, lesson: { paused }, isSlight }: LessonProps & { isSlight?: boolean }): VNode {
  const shell = useShell();
  const end = confirmation(
    "End the game",
    "It stops for everybody. Scores so far are kept, and the lesson goes on.",
    () => live.command(() => request("delete", "/lessons/{code}/activity", { path: live.path })),
  );
  return (
    <>
      <Button
        look={isSlight ? "quiet" : "main"}
        icon={paused ? "play" : "pause"}
        onClick={() => live.set({ paused: !paused })}
      >
        {paused ? "Resume" : "Pause"}
      </Button>
      <Button look={isSlight ? "quiet" : undefined} icon="stop" onClick={() => shell.open(end)}>
        End the game
      </Button>
    </>
  );
}

function ClassProgress({ lesson, activity }: { lesson: Http.Lesson; activity: Activity }): VNode {
  const seated = seatedIn(lesson).filter(isInLesson);
  const finished = seated.filter(({ play }) => play.outcome === "finished").length;
  const stopped = seated.filter(({ play }) => play.outcome !== null).length - finished;
  const done = sum(seated.map(({ play }) => play.done));
  const total = sum(seated.map(({ play }) => play.total ?? 0));
  const target = activity.goal?.target ?? total;
  return (
    <div class="class-progress">
      <p>
        <b>{describeFinishers(finished, stopped, seated.length)}</b>
        <span class="soft">
          {describeGoal(activity) ??
            `${describeProgress({ done, total: total || null }, activity.progress_unit)} in all`}
        </span>
      </p>
      {target > 0 && <Bar share={(activity.goal?.done ?? done) / target} />}
    </div>
  );
}

export function RunningActivity({ live, lesson, activity }: LessonProps & { activity: Activity }): VNode {
  const addTime = (seconds: number): void =>
    live.command(() => request("post", "/lessons/{code}/time", { path: live.path, body: { seconds } }));
  const phrases = [...activity.options_text, activity.unranked_reason && "unranked"];
  return (
    <section
      class={classes("card stage running", lesson.paused && "is-paused", isLed(activity) && "is-led")}
      data-game={activity.game}
    >
      <div class="running-head">
        <div>
          <p class="eyebrow" role="status">
            {lesson.paused ? "Paused for everybody" : "Now playing"}
          </p>
          <h2>{titleOf(activity)}</h2>
          <p class="soft">{phrases.filter(Boolean).join(" · ")}</p>
        </div>
        <ActivityClock clock={activity.clock} receivedAt={live.receivedAt} />
      </div>
      {activity.adjustments.length > 0 && <p class="note">{activity.adjustments.join(" ")}</p>}
      {isLed(activity) ? (
        <Leading live={live} lesson={lesson} activity={activity} />
      ) : (
        <ClassProgress lesson={lesson} activity={activity} />
      )}
      {isLed(activity) && <GoalProgress activity={activity} />}
      <div class="actions">
        <PauseAndEnd live={live} lesson={lesson} isSlight={isLed(activity)} />
        <ResultsButton live={live} lesson={lesson} activity={activity} />
        {activity.can_add_time && (
          <div class="actions more-time" role="group" aria-label="Add time">
            {extraSeconds.map((seconds) => (
              <Button key={seconds} onClick={() => addTime(seconds)}>
                + {duration(seconds)}
              </Button>
            ))}
          </div>
        )}
      </div>
    </section>
  );
}
