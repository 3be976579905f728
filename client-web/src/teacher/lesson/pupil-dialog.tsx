import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { inUnit } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { Button, Form, LinkButton, Problem, TextField } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { count, ordinal } from "../../ui/format";
import { useTask } from "../../ui/hooks";
import { changePupil, request } from "../api";
import { PaceFields } from "../pace";
import { describeProgress } from "../progress";
import { DeviceAnswers, hasDevice, isOnNewDevice } from "./devices";
import { type LiveLesson, reportLink } from "./live-lesson";
import { isInLesson, statuses } from "./status";
import { OtherTeams } from "./teams/other-teams";

function factsAbout({ play, name, shown_name }: Http.LessonPupil, { activity }: Http.Lesson): string[] {
  const facts = name === shown_name ? [] : [`shown as ${shown_name}`];
  if (!play || !activity) return facts;
  if (play.table !== null) facts.push(`table ${play.table}`);
  facts.push(describeProgress(play, activity.progress_unit), inUnit(play.score, activity.score_unit));
  if (play.full_score !== null) facts.push(`${inUnit(play.full_score, activity.score_unit)} with extra time`);
  if (play.rank !== null) facts.push(`${ordinal(play.rank)} in the class`);
  if (play.mistakes > 0) facts.push(count(play.mistakes, "mistake", "mistakes"));
  return [...new Set(facts)];
}

export function PupilDialog({ live, id, close }: { live: LiveLesson; id: string; close: () => void }): VNode | null {
  const lesson = live.value;
  const pupil = lesson?.pupils.find((each) => each.id === id);
  const [name, setName] = useState(pupil?.name ?? "");
  const task = useTask();
  if (!lesson || !pupil) return null;

  const change = (part: Http.PupilChange): Promise<void> =>
    live.changeThroughClass(() => changePupil(lesson.class.id, id, part));
  const send = (action: "move" | "readmit" | "remove"): Promise<void> =>
    live.change(() =>
      request("post", `/lessons/{code}/pupils/{pupil}/${action}`, { path: { ...live.path, pupil: id } }),
    );
  return (
    <Dialog title={pupil.name} close={close}>
      <div class="sections">
        <section class="stack">
          <p>{statuses[pupil.status].about}</p>
          <ul class="facts">
            {factsAbout(pupil, lesson).map((fact) => (
              <li key={fact}>{fact}</li>
            ))}
          </ul>
          <div class="actions">
            {isInLesson(pupil) && <Button onClick={() => task.run(() => send("move"))}>Move to a new device</Button>}
            <LinkButton href={reportLink(lesson, id)}>Report</LinkButton>
            {pupil.status === "removed" ? (
              <Button look="main" onClick={() => task.run(() => send("readmit").then(close))}>
                Readmit
              </Button>
            ) : (
              isInLesson(pupil) && (
                <Button look="danger" onClick={() => task.run(() => send("remove").then(close))}>
                  Remove
                </Button>
              )
            )}
          </div>
          <p class={pupil.moving ? "note" : undefined} role="status">
            {pupil.moving && `For five minutes, the next device that joins as “${pupil.name}” takes this place.`}
          </p>
        </section>
        <OtherTeams live={live} lesson={lesson} pupil={pupil} onMove={close} />
        {hasDevice(pupil) && (
          <section class="stack">
            <p>
              {isOnNewDevice(pupil)
                ? "The device is new for this pupil. Until you confirm it, it gets nothing private, such as extra time."
                : "The device is known as this pupil’s."}
            </p>
            <DeviceAnswers live={live} lesson={lesson} pupil={pupil} onDisowned={close} />
          </section>
        )}
        <section class="stack">
          <PaceFields value={pupil} onChange={(pace) => task.run(() => change(pace))} />
        </section>
        <Form onSubmit={() => task.run(() => change({ name }).then(close))}>
          <div class="with-button">
            <TextField label="Name" value={name} onText={setName} capitals="words" required />
            <Button>Rename</Button>
          </div>
          <Problem refusal={task.refusal} />
        </Form>
      </div>
    </Dialog>
  );
}
