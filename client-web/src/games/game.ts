import type { ComponentChild, VNode } from "preact";
import type { Option } from "../options/option";
import type { GameTypes, Message, ViewOf } from "../protocol/types";
import type { Player } from "../session/player";
import type { Tab } from "../ui/tabs";

export interface Seen<G extends GameTypes> {
  player: Player;
  view: ViewOf<G>;
}

/** All that the shared screens need to know of a game. */
export interface Game<G extends GameTypes = GameTypes> {
  id: string;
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
  help(options: NonNullable<G["options"]>, state?: Partial<ViewOf<G>["state"]>): VNode;
  describeOptions(options: NonNullable<G["options"]>): (string | false | undefined)[];
  /** The top ten that such a game is played for. */
  boardOf(options: NonNullable<G["options"]>): string;
  /** Completes the options of a form, where the server would not take what the form shows. */
  settleOptions?(options: NonNullable<G["options"]>): NonNullable<G["options"]>;
  play(seen: Seen<G>): ComponentChild;
  /** A sentence on how that result came about. */
  describeResult(view: ViewOf<G>, result: Message.Result): string;
  /** The pages after a game. */
  pages(seen: Seen<G>): Tab[];
}
