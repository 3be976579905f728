import { call } from "../../protocol/http";
import type { Http } from "../../protocol/types";
import { Shell } from "../../ui/shell";
import { Feed } from "../feed";
import { teacherKey } from "../key";
import { ledStageOf } from "./shown";

const patienceMs = 8000;

/** The state of the projector's page. Its own key is the end of its address, and only a step uses the teacher's. */
export class ProjectorApp extends Shell {
  readonly feed?: Feed<Http.Projection>;
  private readonly key = location.hash.slice(1);

  constructor() {
    super();
    if (this.key) {
      this.feed = new Feed(
        (signal) => this.load(signal),
        () => this.changed(),
        (projection) => ledStageOf(projection) !== null,
      );
    }
    teacherKey.followOtherTabs(() => this.changed());
    addEventListener("hashchange", () => location.reload());
  }

  get canLead(): boolean {
    return teacherKey.get() !== "";
  }

  takeStep(code: string, step: number): void {
    const send = async (): Promise<Http.Projection> => {
      const signal = AbortSignal.timeout(patienceMs);
      await call("post", "/lessons/{code}/step", { path: { code }, body: { step }, token: teacherKey.get(), signal });
      return this.load(signal);
    };
    this.attempt(() => this.feed?.change(send));
  }

  private load(signal: AbortSignal): Promise<Http.Projection> {
    return call("get", "/projector", { token: this.key, signal, cache: "no-store" });
  }
}
