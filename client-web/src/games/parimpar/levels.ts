import type { Parimpar } from "../../protocol/types";
import type { Player } from "../../session/player";
import type { Choices } from "../../ui/choices";
import { listOf } from "../../ui/format";
import { type Loaded, useLoaded } from "../../ui/hooks";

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

export function useSlots(player: Player, revision: number): Loaded<Slot[]> {
  return useLoaded(String(revision), async () => (await player.request({ type: "level.list" })).levels as Slot[]);
}
