import type { VNode } from "preact";
import { useApp } from "../app";
import type { Player } from "../session/player";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { useDelay } from "../ui/hooks";
import { roomToShare } from "./room-actions";

const usualReturnMs = 400;
const usualJoinMs = 1500;

export function StillTrying(): VNode {
  return <p role="status">{useDelay(usualJoinMs) && "Looking for the server. This page goes on by itself."}</p>;
}

export function Returning({ player }: { player: Player }): VNode | null {
  if (!useDelay(usualReturnMs)) return null;
  return (
    <section class="card narrow stack" role="status">
      <h1>Welcome back, {player.name}</h1>
      <p>Looking for the server. Your {player.card ? "work" : "seat"} is kept, and this page goes on by itself.</p>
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

/** The warning before a visit ends for want of input. */
export function StillThere(): VNode {
  const { visit } = useApp();
  const stay = (): void => visit.renew();
  return (
    <Dialog title="Are you still there?" close={stay}>
      <div class="stack">
        <p>In a minute you will be signed out, so that nobody else can use your page. Your work is saved.</p>
        <div class="actions end">
          <Button look="main" onClick={stay} autofocus>
            I am still here
          </Button>
        </div>
      </div>
    </Dialog>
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
