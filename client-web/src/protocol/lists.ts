import type { Http } from "./types";

/** All that a teacher says about a list, beside its text. */
export type ListSettings = Http.ListSettings;
export type Correction = Http.Correction;

export const noSettings: ListSettings = { columns: null, corrections: [], macrons: "ask" };

/** A list as the body of a request. */
export const listBody = (text: string, settings: ListSettings): { body: Http.SentList; contentType: string } => ({
  body: { text, ...settings },
  contentType: "application/vnd.ludus.list+json",
});

/** The corrections take the place of those that their lines had. */
export function corrected(settings: ListSettings, corrections: Correction[]): ListSettings {
  const sources = new Set(corrections.map(({ source }) => source));
  return {
    ...settings,
    corrections: [...settings.corrections.filter(({ source }) => !sources.has(source)), ...corrections],
  };
}

export const suggestionsIn = (problems: Http.ListProblem[]): Correction[] =>
  problems.flatMap(({ suggestion }) => suggestion ?? []);
