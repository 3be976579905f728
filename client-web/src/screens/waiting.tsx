import type { VNode } from "preact";
import { useApp } from "../app";
import type { View } from "../protocol/types";
import type { Player } from "../session/player";
import { Button } from "../ui/controls";
import { TeamTag } from "./team-tag";

/** For a pupil whom only the teacher can let into the lesson. */
export function AtTheDoor({ player, room, message }: { player: Player; room: string; message: string }): VNode {
  const app = useApp();
  return (
    <section class="card narrow stack">
      <h1>Waiting for your teacher</h1>
      <p class="lead">{message}</p>
      <p class="soft">Keep this page open. It goes on by itself if you are let in.</p>
      <div class="actions">
        {!player.card && (
          <Button onClick={() => app.attempt(() => app.changePlayer(room, player.name))}>Correct my name</Button>
        )}
        <Button onClick={() => app.attempt(() => player.stopWaiting())}>Stop waiting</Button>
      </div>
    </section>
  );
}

export function WaitingForGame({ player, view }: { player: Player; view: View }): VNode {
  return (
    <section class="card narrow stack crowned">
      <div>
        <p class="eyebrow">
          <bdi>{view.lesson?.name}</bdi>
        </p>
        <h1>
          You are in, <bdi>{player.seatName}</bdi>!
        </h1>
      </div>
      {player.seatName !== player.name && <p class="lead">That is the name that the class sees.</p>}
      <p class="lead" role="status">
        {view.lesson?.team && (
          <>
            Your team: <TeamTag view={view} />
          </>
        )}
        {view.lesson?.together && "The whole class works together, and nobody is ranked."}
      </p>
      <p class="soft">The game begins here when your teacher starts it. Keep this page open.</p>
    </section>
  );
}
