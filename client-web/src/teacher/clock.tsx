import type { VNode } from "preact";
import { clockTickMs, Figure } from "../games/play-bar";
import type { Http } from "../protocol/types";
import { classes, clockTime } from "../ui/format";
import { useTicks } from "../ui/hooks";

const urgentMs = 10_000;

/** An activity's clock, counted on from the moment when it was received. */
export function ActivityClock({ clock, receivedAt }: { clock: Http.Clock; receivedAt: number }): VNode {
  useTicks(clockTickMs);
  const since = clock.running ? performance.now() - receivedAt : 0;
  const left = clock.ms_left === null ? null : Math.max(0, clock.ms_left - since);
  return (
    <Figure
      label={left === null ? "Time" : "Time left"}
      class={classes("clock", (left ?? Infinity) <= urgentMs && "urgent")}
    >
      <span role="timer">{clockTime(left === null ? (clock.ms_played + since) / 1000 : Math.ceil(left / 1000))}</span>
    </Figure>
  );
}
