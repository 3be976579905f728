import type { VNode } from "preact";
import { useApp } from "../app";
import type { Player } from "../session/player";
import { Button } from "../ui/controls";
import { useDelay } from "../ui/hooks";
import { roomToShare } from "./room-actions";

const usualReturnMs = 400;

export function Returning({ player }: { player: Player }): VNode | null {
  if (!useDelay(usualReturnMs)) return null;
  return (
    <section class="card narrow stack" role="status">
      <h1>Welcome back, {player.name}</h1>
      <p>Looking for the server. Your seat is kept, and this page goes on by itself.</p>
    </section>
  );
}

export function Replaced({ player }: { player: Player }): VNode {
  const app = useApp();
  return (
    <section class="card narrow stack">
      <h1>{player.name} is playing somewhere else</h1>
      <p>Another tab has taken this seat. Nothing is lost.</p>
      <div class="actions">
        <Button look="main" onClick={() => player.connect()}>
          Play here
        </Button>
        <Button onClick={() => app.attempt(() => app.changePlayer(roomToShare(app, player.view)))}>
          Play as somebody else
        </Button>
      </div>
    </section>
  );
}

export function Broken({ comfort = "Your seat is kept." }: { comfort?: string }): VNode {
  return (
    <section class="card narrow stack">
      <h1>This page needs a reload</h1>
      <p>It cannot show what the server sent. {comfort}</p>
      <Button look="main" onClick={() => location.reload()}>
        Reload
      </Button>
    </section>
  );
}
