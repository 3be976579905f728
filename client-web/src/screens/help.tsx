import type { VNode } from "preact";
import { useApp } from "../app";
import { games } from "../games/catalogue";
import type { Game } from "../games/game";
import { Clock } from "../games/play-bar";
import type { View } from "../protocol/types";
import { isPlaying } from "../protocol/view";
import { Dialog } from "../ui/dialog";
import { type Tab, Tabs } from "../ui/tabs";

const rulesOf = (game: Game, view?: View | null): VNode => (
  <div class="prose" data-game={game.id}>
    {game.help(view?.options ?? {}, view?.state)}
  </div>
);

export function Help({ game, close }: { game?: Game; close: () => void }): VNode {
  const player = useApp().party.active;
  const view = player?.view;
  const isRunning = view && isPlaying(view) && view.clock.running && view.clock.pace !== "none";
  return (
    <Dialog title={`How to play ${game?.title ?? ""}`} close={close} isWide>
      {player && isRunning && (
        <div class="note running">
          The game goes on. <Clock player={player} view={view} />
        </div>
      )}
      {game ? (
        rulesOf(game, view)
      ) : (
        <Tabs label="Games" tabs={games.map((each): Tab => [each.title, () => rulesOf(each)])} />
      )}
    </Dialog>
  );
}
