export const number = (value: number): string => value.toLocaleString("en").replace("-", "−");

export const signed = (value: number): string => (value > 0 ? "+" : "") + number(value);

export const count = (value: number, noun: string): string =>
  `${number(value)} ${noun}${Math.abs(value) === 1 ? "" : "s"}`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const listOf = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** "2:05". */
export const clockTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** "3 minutes", or "90 seconds". */
export const duration = (seconds: number): string =>
  seconds % 60 === 0 ? count(seconds / 60, "minute") : count(seconds, "second");

export function ordinal(place: number): string {
  const endings: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
  return `${place}${endings[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th"}`;
}

/** Class names, leaving out those whose condition failed. */
export const classes = (...names: (string | false | null | undefined)[]): string => names.filter(Boolean).join(" ");
