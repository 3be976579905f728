import type { VNode } from "preact";
import { useApp } from "../app";
import type { View } from "../protocol/types";
import type { Player } from "../session/player";
import { Button } from "../ui/controls";
import { listOf } from "../ui/format";

const prospects = {
  seat: "You will have a seat in the next game.",
  full: "All seats are taken. You get one when somebody leaves.",
};

/** Tells somebody who watches whether they will get a seat, and a host who waits for one. */
export function NextGame({ player, view }: { player: Player; view: View }): VNode | null {
  const app = useApp();
  const { next_game: prospect, waiting = [] } = view;
  if (prospect) return <p class="note next-game">{prospects[prospect]}</p>;
  if (view.hosting && waiting.length > 0) return <p class="note next-game">Waiting for a seat: {listOf(waiting)}.</p>;
  if (view.hosting || view.you !== null) return null;
  return (
    <p class="next-game">
      <Button look="quiet" onClick={() => app.attempt(() => player.join(view.code, { wait: true }))}>
        Play in the next game
      </Button>
    </p>
  );
}
