import type { VNode } from "preact";
import { games } from "../games/catalogue";
import type { Game } from "../games/game";
import { Dialog } from "../ui/dialog";
import { type Tab, Tabs } from "../ui/tabs";

const rulesOf = (game: Game): VNode => (
  <div class="prose" data-game={game.id}>
    <game.help />
  </div>
);

export function Help({ game, close }: { game?: Game; close: () => void }): VNode {
  return (
    <Dialog title={`How to play ${game?.title ?? ""}`} close={close} isWide>
      {game ? rulesOf(game) : <Tabs label="Games" tabs={games.map((each): Tab => [each.title, () => rulesOf(each)])} />}
    </Dialog>
  );
}
