import type { Parimpar } from "../../protocol/types";
import type { Player } from "../../session/player";
import type { Choices } from "../../ui/choices";
import { listOf } from "../../ui/format";

export type Level = Parimpar.Level;
type Part<K extends keyof Level> = Choices<NonNullable<Level[K]> extends (infer Item)[] ? Item : never>;

export interface Slot {
  level: number;
  own: boolean;
  locked: boolean;
  rules: Level | null;
}

export const tenses: Part<"tenses"> = [
  ["pres", "present"],
  ["impf", "imperfect"],
  ["fut", "future"],
  ["perf", "perfect"],
  ["plup", "pluperfect"],
  ["futp", "future perfect"],
];
export const moods: Part<"moods"> = [
  ["ind", "indicative"],
  ["subj", "subjunctive"],
];
export const voices: Part<"voices"> = [
  ["act", "active"],
  ["pass", "passive"],
];
export const conjugations: Part<"conjugations"> = [
  ["1", "1"],
  ["2", "2"],
  ["3", "3"],
  ["3io", "3 (-io)"],
  ["4", "4"],
  ["irregular", "irregular"],
];

function named<T>(choices: Choices<T>, chosen: T[] = []): string {
  return listOf(choices.filter(([value]) => chosen.includes(value)).map(([, label]) => label));
}

/** "present and perfect; indicative; active". */
export function describeForms(level: Level): string {
  const isNarrow = level.conjugations && level.conjugations.length < conjugations.length;
  const parts = [
    named(tenses, level.tenses),
    named(moods, level.moods),
    named(voices, level.voices),
    isNarrow && `conjugations ${named(conjugations, level.conjugations)}`,
    level.deponents && "with deponents",
  ];
  return parts.filter(Boolean).join("; ");
}

/** Where eight levels are kept: with a player, or with a class. */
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
