import type { Http } from "../../protocol/types";
import type { Shell } from "../../ui/shell";
import { type Method, request } from "../api";
import { Feed } from "../feed";
import { classLink, deskLink, goOnTo, lessonLink, routeOf } from "../routes";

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

  /** Like `send`, with a `path` that goes on from that of the lesson's class. */
  sendToClass(classId: string, method: Method, path: string, body?: object): Promise<void> {
    return this.change(async () => {
      await request(method, `classes/${classId}${path}`, body);
      return request("GET", `lessons/${this.code}`);
    });
  }

  /** Changes the lesson's class, or with a `path` a part of it. */
  changeClass(classId: string, path: string, change: Http.ClassChange | Http.PupilChange): Promise<void> {
    return this.sendToClass(classId, "PATCH", path, change);
  }

  /** Ends the lesson, and goes on to its report if it has one. */
  end(lesson: Http.Lesson): Promise<void> {
    return this.change(async () => {
      const ended = await request<{ lesson: number | null }>("DELETE", `lessons/${this.code}`);
      if (ended.lesson === null) {
        this.shell.notify("The lesson has ended. Nobody joined it, so it has no report.");
        goOnTo(deskLink);
      } else {
        goOnTo(reportLink(lesson));
      }
      return lesson;
    });
  }
}
