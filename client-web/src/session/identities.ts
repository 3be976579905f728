import { readKeepsake, writeKeepsake } from "./keepsake";
import { browserStorage, hasTexts, tabStorage } from "./storage";

/** A sign-in with a pupil's card. Unless the device is their `own`, it is a visit, and only its tab knows of it. */
export interface Card {
  pupil: string;
  own: boolean;
}

export interface Identity {
  id: string;
  name: string;
  token: string;
  card?: Card;
}

export const isVisitor = (who?: { card?: Card }): boolean => who?.card?.own === false;

const mostRemembered = 40;

const isIdentity = (value: unknown): value is Identity => hasTexts(value, ["id", "name", "token"]);

const folded = (name: string): string => name.normalize().trim().replace(/\s+/g, " ").toLowerCase();

export const isSameName = (one: string, other: string): boolean => folded(one) === folded(other);

/** The players who have used this browser, the latest first. */
export const rememberedPlayers = (): Identity[] => browserStorage.readList("players", isIdentity);

/** The pupils who have called this device their own. */
export const rememberedPupils = (): Identity[] => rememberedPlayers().filter(({ card }) => card);

/** Anybody can type a name, so a name never leads to a card. */
export const rememberedAs = (name: string): Identity | undefined =>
  rememberedPlayers().find((player) => !player.card && isSameName(player.name, name));

function keepRemembered(identities: Identity[]): void {
  browserStorage.write("players", identities);
  writeKeepsake(identities);
}

/** Brings the players back after the browser has erased its storage by itself. */
export async function recoverRemembered(): Promise<void> {
  if (browserStorage.read("players") !== null) return;
  const identities = (await readKeepsake()).filter(isIdentity);
  if (identities.length > 0) browserStorage.write("players", identities);
}

export function remember(identity: Identity): void {
  if (isVisitor(identity)) return;
  const others = rememberedPlayers().filter((player) => player.id !== identity.id);
  keepRemembered([identity, ...others].slice(0, mostRemembered));
}

export function forget(identity: Identity): void {
  if (isVisitor(identity)) return;
  keepRemembered(rememberedPlayers().filter((player) => player.id !== identity.id));
}

// A phone that has put a tab away may restore its history and lose its storage, so the players are kept in both.
export function playersOfTab(): Identity[] {
  const fromHistory: unknown = history.state;
  if (tabStorage.read("players") === null && Array.isArray(fromHistory)) return fromHistory.filter(isIdentity);
  return tabStorage.readList("players", isIdentity);
}

let lastKept = "";

export function keepPlayersOfTab(identities: Identity[]): void {
  const text = JSON.stringify(identities);
  if (text === lastKept) return;
  lastKept = text;
  tabStorage.write("players", identities);
  // An earlier entry of the history cannot be wiped, so no entry ever holds a card's token.
  const named = identities.some(({ card }) => card) ? [] : identities;
  history.replaceState(named, "");
  keepCompanions(named.map(({ id }) => id));
}

const isGroup = (value: unknown): value is string[] => Array.isArray(value);

/** Those who last shared a tab with that player. */
export function companionsOf(player: string): Identity[] {
  const group = browserStorage.readList("sharing", isGroup).find((ids) => ids.includes(player)) ?? [];
  return rememberedPlayers().filter(({ id }) => id !== player && group.includes(id));
}

function keepCompanions(players: string[]): void {
  const others = browserStorage.readList("sharing", isGroup).filter((ids) => !ids.some((id) => players.includes(id)));
  const groups = players.length > 1 ? [players, ...others].slice(0, mostRemembered) : others;
  browserStorage.write("sharing", groups.length > 0 ? groups : null);
}
