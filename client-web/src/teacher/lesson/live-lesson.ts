import type { Http } from "../../protocol/types";
import type { Shell } from "../../ui/shell";
import { getLesson, request } from "../api";
import { Feed } from "../feed";
import { classLink, deskLink, goOnTo, lessonLink, type Plan, routeOf } from "../routes";

export type Activity = NonNullable<Http.Lesson["activity"]>;

/** What each part of the lesson's page gets. */
export interface LessonProps {
  live: LiveLesson;
  lesson: Http.Lesson;
}

export const reportLink = (lesson: Http.Lesson, pupil?: string): string =>
  classLink({ classId: lesson.class.id, tab: "reports", lesson: lesson.id, pupil });

/** The plan in the page's address, if it is for that game. */
export function planFor(game: string): Plan | undefined {
  const route = routeOf(location.hash);
  return route.page === "lesson" && route.plan?.game === game ? route.plan : undefined;
}

/** A lesson as it stands, and the teacher's commands to it. */
export class LiveLesson extends Feed<Http.Lesson> {
  constructor(
    readonly code: string,
    private readonly shell: Shell,
  ) {
    super(
      (signal) => getLesson(code, signal),
      () => shell.redraw(),
    );
  }

  /** Its place in the routes of the API. */
  get path(): { code: string } {
    return { code: this.code };
  }

  /** Like `change`, and shows a refusal as a notice. */
  command(send: () => Promise<Http.Lesson>): void {
    this.change(send).catch((error: unknown) => this.shell.report(error));
  }

  /** If the address has a plan for this game, it then loses it. */
  async start(activity: Http.NewActivity): Promise<void> {
    const plan = planFor(activity.game);
    const { lesson, assignment } = (activity.weak_forms && plan) || {};
    await this.change(() =>
      request("post", "/lessons/{code}/activity", { path: this.path, body: { ...activity, lesson, assignment } }),
    );
    const link = lessonLink(this.code);
    if (plan && location.hash.startsWith(`${link}?`)) goOnTo(link);
  }

  set(body: Http.LessonChange): void {
    this.command(() => request("patch", "/lessons/{code}", { path: this.path, body }));
  }

  /** Like `change`, for a request to the lesson's class, which does not answer with the lesson. */
  changeThroughClass(send: () => Promise<unknown>): Promise<void> {
    return this.change(() => send().then(() => getLesson(this.code)));
  }

  /** Ends the lesson, and goes on to its report if it has one. */
  end(lesson: Http.Lesson): Promise<void> {
    return this.change(async () => {
      const ended = await request("delete", "/lessons/{code}", { path: this.path });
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
