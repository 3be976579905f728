import type { ComponentChild } from "preact";
import type { GameTypes, Message, ViewOf } from "../protocol/types";
import type { Player } from "../session/player";
import type { Tab } from "../ui/tabs";

export interface Seen<G extends GameTypes = GameTypes> {
  player: Player;
  view: ViewOf<G>;
}

/** What src/games/ID/ID.tsx exports as its default. All else about a game comes from the server's description. */
export interface GameScreens<G extends GameTypes = GameTypes> {
  /** The game in play, for a player or a spectator, below the bar with its title and clock. */
  Board(seen: Seen<G>): ComponentChild;
  /** The game's own figures in that bar. */
  Figures?(seen: Seen<G>): ComponentChild;
  /** Whether the results name only the leaders, so that nobody sees who came last. */
  namesOnlyLeaders?: boolean;
  /** A sentence on how that result came about. */
  describeResult?(view: ViewOf<G>, result: Message.Result): string;
  /** The pages after a game. */
  pages?(seen: Seen<G>): Tab[];
  /** A picture for the help, which follows the first section of the rules. */
  Example?(props: { options: Partial<G["options"]> }): ComponentChild;
  /** The end of the help: how to play with keys, a mouse or a finger. */
  Controls?(): ComponentChild;
}
