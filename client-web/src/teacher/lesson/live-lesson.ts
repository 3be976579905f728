import type { Http } from "../../protocol/types";
import type { Shell } from "../../ui/shell";
import { type Method, request } from "../api";
import { Feed } from "../feed";
import { classLink, goOnTo, lessonLink, routeOf } from "../routes";

export type Activity = NonNullable<Http.Lesson["activity"]>;

/** What each part of the lesson's page gets. */
export interface LessonProps {
  live: LiveLesson;
  lesson: Http.Lesson;
}

export const reportLink = (lesson: Http.Lesson, pupil?: string): string =>
  classLink({ classId: lesson.class.id, section: "reports", lesson: lesson.id, pupil });

/** A lesson as it stands, and the teacher's commands to it. */
export class LiveLesson extends Feed<Http.Lesson> {
  constructor(
    readonly code: string,
    private readonly shell: Shell,
  ) {
    super(
      (timeoutMs) => request("GET", `lessons/${code}`, undefined, timeoutMs),
      () => shell.redraw(),
    );
  }

  /** `path` goes on from the lesson's own. */
  send(method: Method, path: string, body?: object): Promise<void> {
    return this.change(() => request(method, `lessons/${this.code}${path}`, body));
  }

  /** Like `send`, and shows a refusal as a notice. */
  command(method: Method, path: string, body?: object): void {
    this.send(method, path, body).catch((error: unknown) => this.shell.report(error));
  }

  /** If the address has a plan for this game, it then loses it. */
  async start(activity: Http.NewActivity): Promise<void> {
    const route = routeOf(location.hash);
    const plan = route.page === "lesson" ? route.plan : undefined;
    const lesson = activity.weak_forms && activity.game === plan?.game ? plan.lesson : undefined;
    await this.send("POST", "/activity", { ...activity, lesson });
    const link = lessonLink(this.code);
    if (activity.game === plan?.game && location.hash.startsWith(`${link}?`)) goOnTo(link);
  }

  set(change: Http.LessonChange): void {
    this.command("PATCH", "", change);
  }

  /** Changes the lesson's class, or with a `path` a part of it. */
  changeClass(classId: string, path: string, change: Http.ClassChange | Http.PupilChange): Promise<void> {
    return this.change(async () => {
      await request("PATCH", `classes/${classId}${path}`, change);
      return request("GET", `lessons/${this.code}`);
    });
  }

  /** Ends the lesson, and goes on to its report. */
  end(lesson: Http.Lesson): Promise<void> {
    return this.change(async () => {
      await request("DELETE", `lessons/${this.code}`);
      goOnTo(reportLink(lesson));
      return lesson;
    });
  }
}
