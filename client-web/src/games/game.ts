import type { ComponentChild, VNode } from "preact";
import type { Option } from "../options/option";
import type { GameId, Message, OptionsOf, ViewOf } from "../protocol/types";
import type { Player } from "../session/player";
import type { Tab } from "../ui/tabs";

export interface Seen<G extends GameId> {
  player: Player;
  view: ViewOf<G>;
}

/** All that the shared screens need to know of a game. */
export interface Game<G extends GameId = GameId> {
  id: G;
  title: string;
  subject: string;
  summary: string;
  /** Players take turns, so computers can play, and people can share a device. */
  isInTurns?: boolean;
  /** What a score counts. */
  unit: string;
  costOfGivingUp?: string;
  options: Option[];

  /** A picture for the game's card. */
  art: () => VNode;
  /** The rules, as they are under those options. A game that has started also has a state. */
  help(options: OptionsOf<G>, state?: Partial<ViewOf<G>["state"]>): VNode;
  describeOptions(options: OptionsOf<G>): (string | false | undefined)[];
  /** The top ten that such a game is played for. */
  boardOf(options: OptionsOf<G>): string;
  /** Completes the options of a form, where the server would not take what the form shows. */
  settleOptions?(options: OptionsOf<G>): OptionsOf<G>;
  play(seen: Seen<G>): ComponentChild;
  /** A sentence on how that result came about. */
  describeResult(view: ViewOf<G>, result: Message.Result): string;
  /** The pages after a game. */
  pages(seen: Seen<G>): Tab[];
}
