import type { VNode } from "preact";
import { foundGames, pictures } from "../../generated/game-art";
import { type Game, games } from "../protocol/games";
import { Letters } from "../ui/controls";

/** The server's games for which this client has a board. */
export const offeredGames = (): Game[] => games.filter(({ id }) => foundGames.includes(id));

export function GameArt({ game }: { game: Game }): VNode {
  const Picture = pictures[game.id];
  return (
    <div class="art" aria-hidden="true">
      {Picture ? <Picture /> : <Letters word={game.title.slice(0, 1)} />}
    </div>
  );
}

export function Showcase(): VNode {
  return (
    <ul class="showcase" aria-label="The games">
      {offeredGames().map((game) => (
        <li key={game.id} data-game={game.id}>
          <GameArt game={game} />
          {game.title}
        </li>
      ))}
    </ul>
  );
}
