export const number = (value: number): string => value.toLocaleString("en").replace("-", "−");

export const signed = (value: number): string => (value > 0 ? "+" : "") + number(value);

const pluralRules = new Intl.PluralRules("en");

/** The wording that goes with that number. */
export const plural = (value: number, one: string, other: string): string =>
  pluralRules.select(value) === "one" ? one : other;

export const count = (value: number, one: string, other: string): string =>
  `${number(value)} ${plural(value, one, other)}`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const listOf = (items: string[], type?: Intl.ListFormatType): string =>
  new Intl.ListFormat("en-GB", { type }).format(items);

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** "2:05". */
export const clockTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** "3 minutes", or "90 seconds". */
export function duration(seconds: number): string {
  const [value, unit] = seconds % 60 === 0 ? [seconds / 60, "minute"] : [seconds, "second"];
  return value.toLocaleString("en", { style: "unit", unit, unitDisplay: "long" });
}

export function ordinal(place: number): string {
  const endings: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
  return `${place}${endings[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th"}`;
}

/** Class names, leaving out those whose condition failed. */
export const classes = (...names: (string | false | null | undefined)[]): string => names.filter(Boolean).join(" ");
