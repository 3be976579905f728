import type { Http } from "../../protocol/types";
import type { IconName } from "../../ui/icon";

export type Status = Http.LessonPupil["status"];

export const statuses: Record<Status, { word: string; about: string; icon?: IconName }> = {
  absent: { word: "not here", about: "Has not joined this lesson." },
  left: { word: "left", about: "Has left the lesson, and can join again." },
  removed: { word: "removed", about: "You have removed this pupil from the lesson.", icon: "close" },
  offline: {
    word: "offline",
    about: "Has lost the connection, or closed the page. The seat is kept.",
    icon: "offline",
  },
  waiting: { word: "ready", about: "Is waiting for the next game." },
  playing: { word: "playing", about: "Is playing." },
  idle: { word: "idle", about: "Has made no move for a while.", icon: "moon" },
  stuck: { word: "stuck", about: "Keeps trying, and is not getting on.", icon: "alert" },
  finished: { word: "finished", about: "Has no more to do in this game.", icon: "tick" },
};

/** Those that call for the teacher, the most pressing first. */
export const troubles: Status[] = ["stuck", "idle", "offline"];

export const hasCome = ({ status }: Http.LessonPupil): boolean => status !== "absent";

/** A lesson that nobody came to is forgotten when it ends. */
export const hasReport = ({ pupils }: Http.Lesson): boolean => pupils.some(hasCome);

export const isInLesson = ({ status }: Http.LessonPupil): boolean => !["absent", "left", "removed"].includes(status);

export const isHere = (pupil: Http.LessonPupil): boolean => isInLesson(pupil) && pupil.status !== "offline";

export const namesIn = ({ pupils }: Http.Lesson): string[] => pupils.map(({ name }) => name);

export type Seated = Http.LessonPupil & { play: NonNullable<Http.LessonPupil["play"]> };

export const seatedIn = ({ pupils }: Http.Lesson): Seated[] => pupils.filter((pupil): pupil is Seated => !!pupil.play);

/** In the server's order, which the projector and the pupils have too. */
export function standingsOf(lesson: Http.Lesson): Seated[] {
  const seated = seatedIn(lesson);
  return lesson.activity?.order.flatMap((id) => seated.find((pupil) => pupil.id === id) ?? []) ?? [];
}
