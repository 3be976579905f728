import { Shell, useShell } from "../ui/shell";
import { whenKeyIsRefused } from "./api";
import { FreshCards } from "./cards/fresh-cards";
import { keyInLink, teacherKey } from "./key";
import { LiveLesson } from "./lesson/live-lesson";
import { deskLink, type Route, routeOf } from "./routes";

/** The state of the teacher's page. */
export class TeacherApp extends Shell {
  route: Route = { page: "desk" };
  /** The lesson that the route leads to, while somebody is signed in. */
  lesson?: LiveLesson;
  readonly freshCards = new FreshCards(() => this.changed());
  wasKeyRefused = false;
  /** Counts the keys that were given, since each has screens of its own. */
  signIns = 0;

  constructor() {
    super();
    whenKeyIsRefused(() => {
      this.wasKeyRefused = true;
      teacherKey.set("");
      this.changed();
    });
    teacherKey.followOtherTabs(() => this.startAfresh());
    addEventListener("hashchange", () => this.followAddress());
    this.followAddress();
  }

  signIn(key: string): void {
    teacherKey.set(key);
    this.startAfresh();
  }

  signOut(): void {
    history.replaceState(null, "", deskLink);
    this.signIn("");
    this.followAddress();
  }

  protected override changed(): void {
    const code = this.route.page === "lesson" && teacherKey.get() ? this.route.code : undefined;
    if (code !== this.lesson?.code) {
      this.lesson?.stop();
      this.lesson = code ? new LiveLesson(code, this) : undefined;
    }
    super.changed();
  }

  /** Drops all that the last key has loaded. */
  private startAfresh(): void {
    this.wasKeyRefused = false;
    this.signIns++;
    this.freshCards.dropAll();
    this.lesson?.stop();
    this.lesson = undefined;
    this.notify("");
  }

  private followAddress(): void {
    const key = keyInLink(location.hash);
    if (key) {
      // The address bar may be on the projector.
      history.replaceState(null, "", deskLink);
      this.signIn(key);
    }
    this.route = routeOf(location.hash);
    this.changed();
  }
}

export function useTeacherApp(): TeacherApp {
  const app = useShell();
  if (!(app instanceof TeacherApp)) throw new Error("A teacher's screen is drawn on another page.");
  return app;
}
