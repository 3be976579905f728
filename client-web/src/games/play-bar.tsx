import type { ComponentChildren, VNode } from "preact";
import { useApp } from "../app";
import type { View } from "../protocol/types";
import { isOwnTurn, isPlaying } from "../protocol/view";
import { NextGame } from "../screens/next-game";
import { endGame, pauseGame } from "../screens/room-actions";
import { TeamTag } from "../screens/team-tag";
import type { Player } from "../session/player";
import { announce } from "../ui/announce";
import { Button } from "../ui/controls";
import { classes, clockTime, duration } from "../ui/format";
import { useChange, usePageClass, useTicks } from "../ui/hooks";
import { Icon } from "../ui/icon";

export const clockTickMs = 250;
const warningSeconds = [60, 30, 10];
const urgentSeconds = 10;

export function Figure(props: { label: string; children: ComponentChildren; class?: string }): VNode {
  return (
    <p class={classes("stat", props.class)}>
      <small>{props.label}</small> <b>{props.children}</b>
    </p>
  );
}

export function Clock({ player, view }: { player: Player; view: View }): VNode {
  useTicks(clockTickMs);
  const { ms_left, ms_played } = view.clock;
  const since = player.msSinceClock();
  const left = ms_left === null ? null : Math.ceil(Math.max(0, ms_left - since) / 1000);
  useChange(left, (now, before) => {
    const isWarning = now !== null && before === now + 1 && warningSeconds.includes(now);
    if (isWarning && isPlaying(view) && isOwnTurn(view)) announce(`${duration(now)} left.`);
  });
  return (
    <Figure
      label={left === null ? "Time" : "Time left"}
      class={classes(left !== null && left <= urgentSeconds && "urgent")}
    >
      <span role="timer">{clockTime(left ?? (ms_played + since) / 1000)}</span>
    </Figure>
  );
}

interface Props {
  title: string;
  player: Player;
  view: View;
  /** What stands in place of the game's name. */
  heading?: ComponentChildren;
  children?: ComponentChildren;
}

/** The top of a game: its name, the game's own figures, the clock, and the host's pause. */
export function PlayBar({ title, player, view, heading, children }: Props): VNode {
  const app = useApp();
  usePageClass("in-play");
  useChange(view.paused, (isPaused) => announce(isPaused ? "The game is paused." : "The game goes on."));
  useChange(
    view.ranked,
    (isRanked) => !isRanked && isPlaying(view) && app.notify(`Unranked. ${view.unranked_reason ?? ""}`),
  );
  const table = view.lesson?.table;
  // A neighbour can see this screen, so it does not tell that a pupil has extra time.
  const isUnranked = !view.ranked && !view.lesson;
  const remarks = [table && `table ${table}`, view.you === null ? "watching" : isUnranked && "unranked"];
  return (
    <>
      <div class="play-bar">
        {heading ?? (
          <h1>
            {title}{" "}
            <small>
              <TeamTag view={view} /> {remarks.filter(Boolean).join(", ")}
            </small>
          </h1>
        )}
        {children}
        {view.clock.pace !== "none" && <Clock player={player} view={view} />}
        {app.party.host && (
          <Button
            look="brief"
            icon={view.paused ? "play" : "pause"}
            onClick={() => (view.paused ? app.command({ type: "room.resume" }) : pauseGame(app, view))}
          >
            {view.paused ? "Resume" : "Pause"}
          </Button>
        )}
        {app.party.host && view.you === null && (
          <Button look="brief" icon="stop" onClick={() => endGame(app)}>
            End
          </Button>
        )}
      </div>
      {view.you === null && <NextGame player={player} view={view} />}
    </>
  );
}

export function Paused({ view }: { view: View }): VNode {
  const app = useApp();
  return (
    <section class="card paused">
      <Icon name="pause" />
      <h2>Paused</h2>
      <p>
        {app.party.host
          ? "The clock stands still."
          : `The clock stands still until ${view.lesson ? "your teacher" : view.host_name} goes on.`}
      </p>
      {app.party.host && (
        <Button look="main" onClick={() => app.command({ type: "room.resume" })}>
          Go on
        </Button>
      )}
    </section>
  );
}
