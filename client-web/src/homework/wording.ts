import type { Message } from "../protocol/types";
import { count, plural } from "../ui/format";

const dayMs = 86_400_000;
const daysInWeek = 7;
const nearDays: Record<number, string> = { [-1]: "yesterday", 0: "today", 1: "tomorrow" };

/** A change of the clocks makes a day longer or shorter, so days are counted by their dates. */
const dayNumber = (at: Date): number => Date.UTC(at.getFullYear(), at.getMonth(), at.getDate()) / dayMs;

export const daysUntil = (due: string): number => dayNumber(new Date(due)) - dayNumber(new Date());

/** "today at 16:00", "on Friday" or "on Mon 12 Jan", in the device's zone. The end of a day needs no time. */
export function whenDue(due: string): string {
  const at = new Date(due);
  const days = daysUntil(due);
  const isThisWeek = days > 0 && days < daysInWeek;
  const date = at.toLocaleDateString(
    "en-GB",
    isThisWeek ? { weekday: "long" } : { weekday: "short", day: "numeric", month: "short" },
  );
  const day = nearDays[days] ?? `on ${date}`;
  const time = at.toLocaleTimeString("en-GB", { timeStyle: "short" });
  return time === "23:59" || days < 0 ? day : `${day} at ${time}`;
}

export const isDone = ({ status }: Message.Mark): boolean => status === "done" || status === "late";

/** "7 of 20 right". */
export function progressTo({ unit, count: wanted }: Message.Goal, progress: number): string {
  const units = {
    right: "right",
    games: plural(wanted, "game", "games"),
    minutes: plural(wanted, "minute", "minutes"),
  };
  return `${progress} of ${wanted} ${units[unit]}`;
}

/** "18 of 20 right at first try", or "12 words found" in a game that asks no questions. */
export function tallyOf({ percent, right, tries }: Message.Mark): string {
  if (percent !== null) return `${right} of ${tries} right at first try`;
  return right > 0 ? `${count(right, "word", "words")} found` : "";
}
