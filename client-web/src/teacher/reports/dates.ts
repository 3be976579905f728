const written = (at: string, parts: Intl.DateTimeFormatOptions): string => new Date(at).toLocaleString("en-GB", parts);

/** "14:05". */
export const timeOf = (at: string): string => written(at, { timeStyle: "short" });

/** "Fri, 4 Sept 2026, 14:05". */
export const momentOf = (at: string): string =>
  `${written(at, { weekday: "short", day: "numeric", month: "short", year: "numeric" })}, ${timeOf(at)}`;
