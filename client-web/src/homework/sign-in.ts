import { type App, roomIn } from "../app";
import type { Message } from "../protocol/types";
import { type Identity, rememberedPupils } from "../session/identities";
import type { Player } from "../session/player";

/** A card that the server has taken, and the player who holds its sign-in. */
export interface SignIn {
  player: Player;
  pupil: Message.Pupil;
}

const nameUntilKnown = "Pupil";

async function enter(player: Player, code: string, own: boolean): Promise<Message.Pupil> {
  const { pupil } = (await player.request({ type: "class.enter", code, own })) as { pupil: Message.Pupil };
  player.keepCard({ pupil: pupil.id, own });
  return pupil;
}

/** Nothing if that sign-in has ended meanwhile. */
async function revive(app: App, identity: Identity): Promise<Player | undefined> {
  const player = app.party.newPlayer(identity);
  try {
    await player.introduce(identity.name);
    return player;
  } catch {
    player.end();
    return undefined;
  }
}

/** The player who is that pupil here already, and so has their seat and their unsent moves. */
async function earlierPlayer(app: App, { id }: Message.Pupil): Promise<Player | undefined> {
  const present = app.party.members.find(({ card, isOnline }) => card?.pupil === id && isOnline);
  const remembered = rememberedPupils().find(({ card }) => card?.pupil === id);
  return present ?? (remembered && revive(app, remembered));
}

/** A new player tries the card, as a visitor, so that a wrong code costs whoever has the tab nothing. */
export async function tryCard(app: App, code: string): Promise<SignIn> {
  const player = app.party.newPlayer(undefined, { pupil: "", own: false });
  try {
    await player.introduce(nameUntilKnown);
    const pupil = await enter(player, code, false);
    const earlier = await earlierPlayer(app, pupil);
    if (earlier) dismiss(player);
    else await player.introduce(pupil.shown_name);
    return { player: earlier ?? player, pupil };
  } catch (error) {
    dismiss(player);
    throw error;
  }
}

/** Ends a sign-in that never got the tab. */
export function dismiss(player: Player): void {
  const end = (): void => player.end();
  player.request({ type: "class.leave" }).then(end, end);
}

/** Gives the tab to the pupil, who goes on to the room that it was meant for. */
export async function takeTab(app: App, { player, pupil }: SignIn): Promise<string> {
  const { entrance, party } = app;
  if (party.members.includes(player)) return "";
  const last = party.leader?.view?.code ?? party.leader?.door?.room;
  const room = last === pupil.lesson ? last : roomIn(entrance?.link ?? "");
  await app.changePlayer();
  party.resume([], player);
  if (player.identity) party.rollCall.claim(player.identity.id);
  app.visit.renew();
  app.enter();
  return room;
}

export async function keepSignedIn(player: Player, code: string): Promise<void> {
  await enter(player, code, true);
}
