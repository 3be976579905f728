import { gameCalled } from "../protocol/games";
import type { Http } from "../protocol/types";

type Outcome = Http.Report["activities"][number]["results"][number]["outcome"];

const remarks: Record<Outcome, string> = {
  finished: "",
  timed_out: "out of time",
  gave_up: "gave up",
  ended: "not finished",
};

/** In a game without one, a round is meant to last until its time is up. */
export const hasEndToReach = (game: string): boolean => !gameCalled(game)?.open_ended;

/** Why a pupil stopped short. It is empty for one who did not. */
export const remarkOnOutcome = (outcome: Outcome | null, game: string): string =>
  outcome === null || (outcome === "timed_out" && !hasEndToReach(game)) ? "" : remarks[outcome];

/** "2 of 11 finished, 1 stopped". */
export const describeFinishers = (finished: number, stopped: number, players: number): string =>
  `${finished} of ${players} finished${stopped > 0 ? `, ${stopped} stopped` : ""}`;
