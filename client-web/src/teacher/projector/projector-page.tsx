import type { VNode } from "preact";
import { Broken } from "../../screens/interruptions";
import { Button } from "../../ui/controls";
import { classes } from "../../ui/format";
import { Frame, type Screen, useRedrawing } from "../../ui/frame";
import { Logo } from "../../ui/icon";
import { ProjectedLesson } from "./projected-lesson";
import type { ProjectorApp } from "./projector-app";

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

function screenOf(app: ProjectorApp): Screen {
  const { feed } = app;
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
  return { key: "lesson", title: "Projector", body: <ProjectedLesson app={app} projection={feed.value} /> };
}

function FullScreen({ app }: { app: ProjectorApp }): VNode {
  // This is no `attempt`, which would swallow a step that is taken while the screen is still growing.
  const toggle = (): void => {
    // Or the Space that is meant to move a led game on would press this button again.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch((error: unknown) => app.report(error));
  };
  return (
    <header class="full-screen">
      {document.fullscreenEnabled && (
        <Button look="bare" icon="expand" onClick={toggle}>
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
