import type { Http } from "../../../protocol/types";
import { announce } from "../../../ui/announce";
import { count } from "../../../ui/format";
import { request } from "../../api";
import type { LessonProps, LiveLesson } from "../live-lesson";

/** The place of the pupil's team among the lesson's, if they have one. */
export function teamOf({ teams }: Http.Lesson, pupil: string): number | undefined {
  const place = teams.findIndex(({ pupils }) => pupils.includes(pupil));
  return place < 0 ? undefined : place;
}

async function sendMove(live: LiveLesson, pupil: Http.LessonPupil, to: number): Promise<Http.Lesson> {
  const lesson = await request("patch", "/lessons/{code}", { path: live.path, body: { team_of: { [pupil.id]: to } } });
  const team = lesson.teams[to];
  if (team)
    announce(`${pupil.name} is now in ${team.name}, which has ${count(team.pupils.length, "pupil", "pupils")}.`);
  return lesson;
}

export function moveToTeam(live: LiveLesson, pupil: Http.LessonPupil, to: number): void {
  live.command(() => sendMove(live, pupil, to));
}

/** The team is worked out when the move's turn comes, so that two quick presses of a key go two teams on. */
export function moveToNeighbour({ live, lesson }: LessonProps, pupil: Http.LessonPupil, step: number): void {
  live.command(() => {
    const latest = live.value ?? lesson;
    const { length } = latest.teams;
    return sendMove(live, pupil, ((teamOf(latest, pupil.id) ?? 0) + step + length) % length);
  });
}
