import type { Player } from "../session/player";
import { type Loaded, useLoaded } from "../ui/hooks";

export function useReview<Review>(player: Player): Loaded<Review> {
  return useLoaded("", async () => (await player.request({ type: "game.review" })).review as Review);
}
