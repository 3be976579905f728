import type { VNode } from "preact";
import { games } from "../games/catalogue";
import type { Game } from "../games/game";

export function GameArt({ game }: { game: Game }): VNode {
  return (
    <div class="art" aria-hidden="true">
      <game.art />
    </div>
  );
}

export function Showcase(): VNode {
  return (
    <ul class="showcase" aria-label="The games">
      {games.map((game) => (
        <li key={game.id} data-game={game.id}>
          <GameArt game={game} />
          {game.title}
        </li>
      ))}
    </ul>
  );
}
