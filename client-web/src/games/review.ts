import type { GameId, ReviewOf } from "../protocol/types";
import type { Player } from "../session/player";
import { type Loaded, useLoaded } from "../ui/hooks";

export function useReview<G extends GameId>(player: Player, game: G): Loaded<ReviewOf<G>> {
  return useLoaded(game, async () => (await player.request({ type: "game.review" })).review as ReviewOf<G>);
}
