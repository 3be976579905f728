import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../app";
import type { Message } from "../protocol/types";
import { Honours } from "../screens/honours";
import { leaveRoom } from "../screens/room-actions";
import { Button } from "../ui/controls";

/** For a player whose game is over while the others play on. */
export function FinishedEarly({ result, summary }: { result: Message.Result; summary: string }): VNode {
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
        {app.party.active?.view?.lesson ? (
          <p class="soft">The others are still playing. Stay here for the results and the next game.</p>
        ) : (
          <>
            <p class="soft">The others are still playing. Wait for the results, or leave: yours is stored.</p>
            <div class="actions">
              <Button onClick={() => leaveRoom(app)}>Leave</Button>
            </div>
          </>
        )}
      </section>
      <Honours result={result} />
    </>
  );
}
