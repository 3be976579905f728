import type { OptionValues } from "../protocol/games";
import type { Player } from "../session/player";

/** It has a value for each of the `fields` of the option that chooses it. */
export type Level = OptionValues & { name?: string; value?: number };

export interface Slot {
  level: number;
  own: boolean;
  locked: boolean;
  rules: Level | null;
  /** Its grammar, in words. */
  about: string | null;
}

/** Where levels are kept: with a player, or with a class. */
export interface LevelStore {
  /** For whom a saved level holds. */
  audience: string;
  list: () => Promise<Slot[]>;
  save: (level: number, rules: Level) => Promise<unknown>;
  lock: (level: number, locked: boolean) => Promise<unknown>;
  drop: (level: number) => Promise<unknown>;
}

export const levelsOfPlayer = (player: Player): LevelStore => ({
  audience: "you alone",
  list: async () => (await player.request({ type: "level.list" })).levels as Slot[],
  save: (level, rules) => player.request({ type: "level.save", level, rules }),
  lock: (level, locked) => player.request({ type: "level.lock", level, locked }),
  drop: (level) => player.request({ type: "level.reset", level }),
});
