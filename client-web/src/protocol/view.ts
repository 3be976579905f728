import { existsIn, immutableJSONPatch, type JSONPatchDocument, parseJSONPointer } from "immutable-json-patch";
import type { Message, View } from "./types";

/** The view after a patch. The old one stays as it was, and shares its unchanged parts. It throws if they do not fit. */
export const patched = <T>(view: T, operations: Message.Operation[]): T =>
  immutableJSONPatch(view, operations as JSONPatchDocument, {
    before: (document, { op, path }) => {
      if (op !== "add" && !existsIn(document, parseJSONPointer(path))) throw new Error(`No ${path} to patch`);
      return {};
    },
  });

export const ownResult = (view: View): Message.Result | undefined =>
  view.results.find((result) => result.seat === view.you);

/** Whether a result is one to praise: played to its end, and with something to show. */
export const hasScored = ({ outcome, score }: Message.Result): boolean => outcome === "finished" && score > 0;

export const isPlaying = (view: View): boolean => view.phase === "playing" && view.you !== null && !ownResult(view);

/** False only in a game of turns, while it is somebody else's. */
export const isOwnTurn = (view: View): boolean => !("turn" in view.state) || view.state.turn === view.you;

export const nameAt = (view: View, seat: number): string => view.seats[seat]?.name ?? "";

/** False in homework, and in a lesson whose teacher wants no screen to show the others' scores and places. */
export const showsStandings = ({ lesson, homework }: View): boolean =>
  !homework && (!lesson || (lesson.standings && !lesson.together));

const mostLeaders = 5;

/** The first few of a ranking, if they have scored. They are never more than half, so the last cannot be worked out. */
export const leadersOf = <T>(ranking: T[], isScoring: (entry: T) => boolean): T[] =>
  ranking.slice(0, Math.min(mostLeaders, Math.max(1, Math.floor(ranking.length / 2)))).filter(isScoring);

export const leadingResults = ({ results }: View): Message.Result[] =>
  leadersOf(results, ({ outcome, score }) => outcome !== "gave_up" && score > 0);

/** What tells one game from all others, for as long as its room is open. */
export const roundOf = (view: View): string => `${view.code}-${view.round}`;

/** Whether somebody else keeps the game's clock running while the viewer is away. */
export const runsWithoutViewer = ({ seats, you, results }: View): boolean =>
  seats.some(
    ({ connected, computer }, seat) =>
      seat !== you && connected && !computer && results.every((result) => result.seat !== seat),
  );
