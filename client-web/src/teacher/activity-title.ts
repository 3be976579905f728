import { type Game, gameCalled } from "../protocol/games";
import { listOf } from "../ui/format";

/** A class plays a game of turns at tables. Each has a winner of its own, so a place in the class must say that it is one. */
export const isAtTables = ({ game }: { game: string }): boolean => gameCalled(game)?.in_turns ?? false;

/** The game's title alone, since an activity's also has the main option, and does not fit into a sentence. */
export const titleOf = ({ game, title }: { game: string; title: string }): string => gameCalled(game)?.title ?? title;

export const titlesOf = (games: Game[], type?: Intl.ListFormatType): string =>
  listOf(
    games.map(({ title }) => title),
    type,
  );
