import type { App } from "../app";
import { gameCalled } from "../protocol/games";
import type { View } from "../protocol/types";
import { isPlaying } from "../protocol/view";
import type { Player } from "../session/player";
import { confirmation } from "../ui/dialog";

// The steps that cannot be undone. Each asks first, where something would be lost.

const costOfGivingUp = ({ game }: View): string =>
  `You will be placed last. ${gameCalled(game)?.cost_of_giving_up ?? ""}`;

export function giveUp(app: App, player: Player, view: View): void {
  app.open(confirmation("Give up", costOfGivingUp(view), () => player.outbox.add({ type: "quit" })));
}

/** Leaves homework or practice, which waits for the pupil as it is. */
export function putAside(app: App, player: Player): void {
  app.attempt(async () => {
    await player.outbox.drain();
    await player.request({ type: "room.leave" });
  });
}

/** What becomes of a game of homework that is ended early. */
export const whatCounts = ({ homework }: View): string =>
  homework?.goal?.unit === "games"
    ? "Your answers are kept, but only a whole game counts towards the goal."
    : "What you did in this game still counts.";

/** The way out of a deal of homework in which a pupil is stuck. */
export function abandonDeal(app: App, player: Player, view: View): void {
  const isMarked = view.homework?.goal && gameCalled(view.game)?.practises;
  const cost = isMarked ? " Ending it early counts as one try that is not right." : "";
  const comfort = `${whatCounts(view)}${cost} You can then play a new one.`;
  app.open(confirmation("End this game", comfort, () => player.outbox.add({ type: "quit" })));
}

export function signOut(app: App, player: Player): void {
  const leave = (): void => player.signOut("You have signed out. Your work is saved.");
  const { view, card } = player;
  const costs = [
    player.outbox.moves.length > 0 && "Your last moves have not reached the server, and will be lost.",
    view && !view.homework && isPlaying(view) && "You will leave this game.",
    card?.own && "You will need your card to sign in again.",
  ].filter(Boolean);
  if (costs.length === 0) leave();
  else app.open(confirmation("Sign out", costs.join(" "), leave));
}

export function endGame(app: App): void {
  const own = app.party.host?.view;
  const cost = `It ends for everybody, and those still playing are not ranked.${own && isPlaying(own) ? " You give up." : ""}`;
  app.open(confirmation("End the game", cost, () => app.command({ type: "room.end" })));
}

export function pauseGame(app: App, view: View): void {
  const pause = (): void => app.command({ type: "room.pause" });
  const forAll = gameCalled(view.game)?.cost_of_pausing;
  if (!view.ranked || !forAll) return pause();
  const cost = isPlaying(view)
    ? `Your game will not count for the top ten. ${view.seats.length > 1 ? forAll : ""}`
    : forAll;
  app.open(confirmation("Pause the game", cost, pause));
}

const hasCompany = (app: App, { seats }: View): boolean =>
  seats.filter(({ left, computer }) => !left && !computer).length > app.party.members.length;

/** The room that the next person at this device is likely to want: one that others are in. */
export const roomToShare = (app: App, view: View | null): string =>
  view && !view.homework && (view.lesson ?? (hasCompany(app, view) || !app.party.host)) ? view.code : "";

export const leaving = (view: View): string => (view.lesson ? "Leave the lesson" : "Leave the room");

export function leaveRoom(app: App): void {
  const view = app.party.active?.view;
  const leave = (): void => app.attempt(() => app.party.leave());
  if (!view) return;
  const ask = (cost: string): void => app.open(confirmation(leaving(view), cost, leave));
  if (isPlaying(view)) ask(`That is giving up. ${costOfGivingUp(view)}`);
  else if (view.lesson)
    ask(`You ${app.party.active.card ? "can come back from your page" : "will need the code to come back"}.`);
  else if (hasCompany(app, view) && view.hosting) ask("One of the players will become the host.");
  else if (hasCompany(app, view) && view.phase !== "lobby" && view.you !== null)
    ask("You will have no seat in a rematch.");
  else leave();
}
