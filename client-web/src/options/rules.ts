import { type Game, type OptionValues, withoutSecrets } from "../protocol/games";
import { call } from "../protocol/http";
import type { Http } from "../protocol/types";
import { useLoaded } from "../ui/hooks";

/** What the server says of a game under those options, once its answer has come. Without options, it is not asked. */
export function useRules(game: Game, values?: OptionValues, seats?: number): Http.GameRules | undefined {
  const query = values && { options: JSON.stringify(withoutSecrets(game, values)), seats };
  const ask = async (): Promise<Http.GameRules | undefined> =>
    query && call("get", "/games/{game}/rules", { path: { game: game.id }, query });
  return useLoaded(JSON.stringify([game.id, query]), ask).value;
}
