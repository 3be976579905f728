import { bog } from "./bog/bog";
import { dracones } from "./dracones/dracones";
import type { Game } from "./game";
import { parimpar } from "./parimpar/parimpar";
import { targetWord } from "./target-word/target-word";

export const games: Game[] = [targetWord, bog, dracones, parimpar];

/** Undefined for a game that the server has gained since this page was loaded. */
export const gameCalled = (id: string): Game | undefined => games.find((game) => game.id === id);

export const optionPhrases = (game: Game, options: object): string[] =>
  game.describeOptions(options).filter((phrase) => typeof phrase === "string");
