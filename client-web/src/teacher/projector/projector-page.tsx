import type { VNode } from "preact";
import { call } from "../../protocol/http";
import type { Http } from "../../protocol/types";
import { Broken } from "../../screens/interruptions";
import { Invitation } from "../../screens/invitation";
import { Button } from "../../ui/controls";
import { classes } from "../../ui/format";
import { Frame, type Screen, useRedrawing } from "../../ui/frame";
import { Icon, Logo } from "../../ui/icon";
import { Shell } from "../../ui/shell";
import { Feed } from "../feed";
import { Arrivals } from "./arrivals";
import { Podium } from "./podium";
import { Race } from "./race";

/** The state of the projector's page. It never reads the teacher's key: its own is the end of its address. */
export class ProjectorApp extends Shell {
  readonly feed?: Feed<Http.Projection>;

  constructor() {
    super();
    const key = location.hash.slice(1);
    if (key) {
      this.feed = new Feed(
        (signal) => call("get", "/projector", { token: key, signal, cache: "no-store" }),
        () => this.changed(),
      );
    }
    addEventListener("hashchange", () => location.reload());
  }
}

function Lesson({ projection, receivedAt }: { projection: Http.Projection; receivedAt: number }): VNode {
  const { activity, code, locked } = projection;
  return (
    <div class={classes("projected-lesson", !activity && "is-gathering")}>
      {!activity && <Arrivals projection={projection} />}
      {activity?.phase === "playing" && <Race projection={projection} activity={activity} receivedAt={receivedAt} />}
      {activity?.phase === "finished" && <Podium activity={activity} />}
      <div class="way-in">
        <Invitation code={code} />
        {locked && (
          <p class="locked-door">
            <Icon name="lock" /> The door is locked
          </p>
        )}
      </div>
    </div>
  );
}

function message(title: string, text: string): Screen {
  const body = (
    <div class="farewell">
      <Logo />
      <h1>{title}</h1>
      <p>{text}</p>
    </div>
  );
  return { key: title, title, body };
}

function screenOf({ feed }: ProjectorApp): Screen {
  if (!feed || (feed.state === "gone" && !feed.value)) {
    return message(
      "No lesson here",
      "This link is not that of an open lesson. Open the projector from the lesson’s page.",
    );
  }
  if (feed.state === "gone") {
    return message(
      "The lesson is over",
      `Valete! The code ${feed.value?.code ?? ""} no longer works. For a new lesson, open the projector from its page.`,
    );
  }
  if (!feed.value) return message("One moment", "Looking for the lesson…");
  return { key: "lesson", title: "Projector", body: <Lesson projection={feed.value} receivedAt={feed.receivedAt} /> };
}

function FullScreen({ app }: { app: ProjectorApp }): VNode {
  const toggle = (): Promise<void> =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <header class="full-screen">
      {document.fullscreenEnabled && (
        <Button look="bare" icon="expand" onClick={() => app.attempt(toggle)}>
          Full screen
        </Button>
      )}
    </header>
  );
}

export function ProjectorPage({ app }: { app: ProjectorApp }): VNode {
  const isBroken = useRedrawing(app);
  const broken = { key: "broken", title: "Reload", body: <Broken comfort="The lesson goes on meanwhile." /> };
  const screen = isBroken ? broken : screenOf(app);
  return (
    <div class={classes("projector", screen.key === "lesson" && "shows-lesson")}>
      <Frame
        shell={app}
        screen={screen}
        header={<FullScreen app={app} />}
        game={app.feed?.value?.activity?.game}
        whileAway={app.feed?.state === "away" && "Nothing is lost."}
      />
    </div>
  );
}
