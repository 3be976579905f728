import { count } from "../ui/format";
import { call } from "./http";
import type { Http } from "./types";

/** A game as the server describes it. */
export type Game = Http.Game;
export type Option = Http.GameOption;
export type OptionValues = Record<string, unknown>;

const retryMs = 1500;

/** All the server's games. They are fetched before a page is drawn. */
export const games: Game[] = [];

/** Where the server last saw this device. Outside the school, a published server wants a card for nearly everything. */
export const place = { isOutside: false };

/** It waits for the server, however long. */
export async function fetchGames(): Promise<void> {
  try {
    const answer = await call("get", "/games", {});
    games.push(...answer.games);
    place.isOutside = Boolean(answer.outside);
  } catch {
    await new Promise((resolve) => setTimeout(resolve, retryMs)).then(fetchGames);
  }
}

/** Undefined for a game that the server has gained since this page was loaded. */
export const gameCalled = (id: string): Game | undefined => games.find((game) => game.id === id);

/** The games with an option whose values come from that source. */
export const gamesTaking = (source: Option["source"]): Game[] =>
  games.filter(({ options }) => options.some((option) => option.source === source));

/** A number that the rules fix and a board shows, such as the cost of a hint. */
export const figureOf = (game: string, name: string): number => gameCalled(game)?.figures[name] ?? 0;

/** "1 probe" or "2 probes", for a game's unit of score or progress. */
export const inUnit = (value: number, unit: string): string =>
  count(value, games.map(({ singulars }) => singulars[unit]).find(Boolean) ?? unit, unit);

/** The values that are left when those options are taken out. */
export const without = (options: Option[], values: OptionValues): OptionValues =>
  Object.fromEntries(Object.entries(values).filter(([name]) => options.every((option) => option.name !== name)));

/** Whether the option can be set beside these values. */
export const applies = ({ only_with: needs }: Option, game: Game, values: OptionValues): boolean =>
  !needs || (values[needs.option] ?? game.options.find(({ name }) => name === needs.option)?.default) === needs.value;

/** Whether the game is in English unless Latin is chosen. */
export const offersLatin = ({ options }: Game): boolean => options.some(({ name }) => name === "language");

export const withoutSecrets = (game: Game, values: OptionValues): OptionValues =>
  without(
    game.options.filter(({ secret }) => secret),
    values,
  );
