import type { App } from "../app";
import type { Player } from "../session/player";

/** Starts that assignment, or practice for null, or returns to the game of it that is waiting. */
export function startWork(app: App, player: Player, assignment: number | null): void {
  app.attempt(() =>
    player.request(assignment === null ? { type: "practice.start" } : { type: "assignment.start", assignment }),
  );
}
