import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { Invitation } from "../../screens/invitation";
import { Button, LinkButton } from "../../ui/controls";
import { confirmation } from "../../ui/dialog";
import { classes } from "../../ui/format";
import { useLoaded } from "../../ui/hooks";
import { useShell } from "../../ui/shell";
import { TypedAnswers } from "../answers/typed-answers";
import { getClass } from "../api";
import { openLesson } from "../open-lesson";
import { classLink, deskLink, lessonLink } from "../routes";
import { weaknessesIn } from "./activity-options";
import { GameChooser, usePlannedGame } from "./game-chooser";
import { Inbox } from "./inbox";
import { type LessonProps, type LiveLesson, reportLink } from "./live-lesson";
import { ProjectorLinks } from "./projector-links";
import { Pupils } from "./pupils";
import { RunningActivity } from "./running-activity";
import { hasReport } from "./status";
import { Switches } from "./switches";
import { TeamChoice } from "./teams/team-choice";

const successorPollMs = 5000;

// The first click is answered at once, so the second would undo it, or hit whatever has taken the button's place.
function ignoreDoubleClick(event: MouseEvent): void {
  if (event.detail > 1 && event.target instanceof Element && event.target.closest("button")) event.stopPropagation();
}

/** It watches the class, so that it can lead to the lesson that has replaced this one. */
function Ended({ live: { code, value: lesson } }: { live: LiveLesson }): VNode {
  const findSuccessor = async (): Promise<string | null | undefined> =>
    lesson && (await getClass(lesson.class.id)).lesson;
  const successor = useLoaded(code, findSuccessor, successorPollMs).value;
  return (
    <section class="card narrow stack">
      <h1>This lesson is over</h1>
      <p>
        {successor
          ? `A new lesson has replaced it, with the code ${successor}.`
          : `None of your classes has an open lesson with the code ${code}.`}
      </p>
      <div class="actions">
        {successor && (
          <LinkButton look="main" href={lessonLink(successor)}>
            Go to the new lesson
          </LinkButton>
        )}
        {lesson && hasReport(lesson) && (
          <LinkButton look={successor ? undefined : "main"} href={reportLink(lesson)}>
            See its report
          </LinkButton>
        )}
        <LinkButton href={deskLink}>Go to your classes</LinkButton>
      </div>
    </section>
  );
}

function AtRest({ lesson }: { lesson: Http.Lesson }): VNode {
  const shell = useShell();
  return (
    <div class="note offer">
      <p>
        Nothing has happened in this lesson for over an hour. You can go on with it, or end it by starting a new one.
      </p>
      <Button look="main" icon="play" onClick={() => shell.attempt(() => openLesson(lesson.class.id))}>
        Start a new lesson
      </Button>
    </div>
  );
}

function Title({ live, lesson }: LessonProps): VNode {
  const shell = useShell();
  const end = confirmation(
    "End the lesson",
    hasReport(lesson)
      ? "The game stops, and the code no longer works. You go on to the report."
      : "Nobody has joined. The code no longer works.",
    () => shell.attempt(() => live.end(lesson)),
  );
  return (
    <div class="lesson-title">
      <h1>
        <a href={classLink({ classId: lesson.class.id, tab: "pupils" })}>
          <bdi>{lesson.class.name}</bdi>
        </a>
      </h1>
      <div class="actions">
        <ProjectorLinks lesson={lesson} />
        <LinkButton href={reportLink(lesson)}>Report</LinkButton>
        <Button onClick={() => shell.open(end)}>End the lesson</Button>
      </div>
    </div>
  );
}

export function LessonPage({ live }: { live: LiveLesson }): VNode {
  const lesson = live.value;
  const planned = usePlannedGame();
  if (live.state === "gone") return <Ended live={live} />;
  if (!lesson) return <p class="empty">Loading…</p>;
  const { activity } = lesson;
  const props = { live, lesson };
  return (
    <div
      class={classes("lesson", !activity && "is-gathering")}
      data-state={live.state}
      onClickCapture={ignoreDoubleClick}
    >
      <Title {...props} />
      <div class="lesson-main">
        {lesson.at_rest && <AtRest lesson={lesson} />}
        {planned && (
          <p class="note" data-game={planned.id}>
            <b>
              Next: {planned.title}, on the class’s {weaknessesIn(planned)}.
            </b>{" "}
            Start it once pupils have joined and no game is running.
          </p>
        )}
        {activity?.phase === "playing" ? (
          <RunningActivity {...props} activity={activity} />
        ) : (
          <GameChooser {...props} />
        )}
        <Pupils {...props} />
        {activity?.options.answering === "type" && <TypedAnswers classId={lesson.class.id} lesson={lesson.id} live />}
      </div>
      <div class="lesson-side">
        <Invitation code={lesson.code} />
        <TeamChoice {...props} />
        <Switches {...props} />
        <Inbox {...props} />
      </div>
    </div>
  );
}
