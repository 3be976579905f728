import type { VNode } from "preact";
import { Invitation } from "../../screens/invitation";
import { Button, LinkButton } from "../../ui/controls";
import { confirmation } from "../../ui/dialog";
import { classes } from "../../ui/format";
import { useShell } from "../../ui/shell";
import { classLink, deskLink } from "../routes";
import { GameChooser, usePlannedGame } from "./game-chooser";
import { Inbox } from "./inbox";
import { type LessonProps, type LiveLesson, reportLink } from "./live-lesson";
import { ProjectorLinks } from "./projector-links";
import { Pupils } from "./pupils";
import { RunningActivity } from "./running-activity";
import { Switches } from "./switches";

// The first click is answered at once, so the second would undo it, or hit whatever has taken the button's place.
function ignoreDoubleClick(event: MouseEvent): void {
  if (event.detail > 1 && event.target instanceof Element && event.target.closest("button")) event.stopPropagation();
}

function Ended({ live }: { live: LiveLesson }): VNode {
  return (
    <section class="card narrow stack">
      <h1>This lesson is over</h1>
      <p>None of your classes has an open lesson with the code {live.code}.</p>
      <div class="actions">
        {live.value && (
          <LinkButton look="main" href={reportLink(live.value)}>
            See its report
          </LinkButton>
        )}
        <LinkButton href={deskLink}>Go to your classes</LinkButton>
      </div>
    </section>
  );
}

function Title({ live, lesson }: LessonProps): VNode {
  const shell = useShell();
  const end = confirmation(
    "End the lesson",
    "The game stops, and the code no longer works. You go on to the report.",
    () => shell.attempt(() => live.end(lesson)),
  );
  return (
    <div class="lesson-title">
      <h1>
        <a href={classLink({ classId: lesson.class.id, section: "pupils" })}>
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
        {planned && (
          <p class="note" data-game={planned.id}>
            <b>Next: {planned.title}, on the class’s weak forms.</b> Start it once pupils have joined and no game is
            running.
          </p>
        )}
        {activity?.phase === "playing" ? (
          <RunningActivity {...props} activity={activity} />
        ) : (
          <GameChooser {...props} />
        )}
        <Pupils {...props} />
      </div>
      <div class="lesson-side">
        <Invitation code={lesson.code} />
        <Switches {...props} />
        <Inbox {...props} />
      </div>
    </div>
  );
}
