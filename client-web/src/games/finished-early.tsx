import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../app";
import type { Message, View } from "../protocol/types";
import { Honours } from "../screens/honours";
import { leaveRoom } from "../screens/room-actions";
import { Button } from "../ui/controls";
import { listOf, plural } from "../ui/format";

const mostNamed = 3;

function newsOfOthers({ seats, state, lesson }: View): string {
  // A lesson may hide the others' results, so only a game that lists its players can tell who is still playing.
  const { players = [] } = state as { players?: { status?: string }[] };
  const playing = seats.filter((_, seat) => players[seat]?.status === "playing");
  if (playing.length === 0 || playing.some(({ connected }) => connected)) return "The others are still playing.";
  const who = playing.length > mostNamed ? "The others" : listOf(playing.map(({ name }) => name));
  return `${who} ${plural(playing.length, "is", "are")} away. The game ends unless they are back ${lesson ? "soon" : "within a minute"}.`;
}

interface Props {
  view: View;
  result: Message.Result;
  summary: string;
}

/** For a player whose game is over while the others play on. */
export function FinishedEarly({ view, result, summary }: Props): VNode {
  const app = useApp();
  const heading = useRef<HTMLHeadingElement>(null);
  // It takes the place of the controls that had the focus.
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <>
      <section class="card stack crowned">
        <h2 ref={heading} tabIndex={-1}>
          {summary}
        </h2>
        <p class="soft">
          {newsOfOthers(view)}{" "}
          {view.lesson
            ? "Stay here for the results and the next game."
            : "Wait for the results, or leave: yours is stored."}
        </p>
        {!view.lesson && (
          <div class="actions">
            <Button onClick={() => leaveRoom(app)}>Leave</Button>
          </div>
        )}
      </section>
      <Honours result={result} />
    </>
  );
}
