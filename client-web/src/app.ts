import { place } from "./protocol/games";
import { authorizeWith } from "./protocol/http";
import { offlineMessage } from "./protocol/refusal";
import type { Request } from "./protocol/types";
import { isPlaying } from "./protocol/view";
import { cardInAddress } from "./session/card-code";
import {
  type Identity,
  isVisitor,
  playersOfTab,
  recoverRemembered,
  rememberedPlayers,
  rememberedPupils,
} from "./session/identities";
import { Party } from "./session/party";
import type { Player } from "./session/player";
import { tabStorage } from "./session/storage";
import { Visit } from "./session/visit";
import { Shell, useShell } from "./ui/shell";

export const roomIn = (link: string): string => (/^[A-Z]{4,16}$/.test(link) ? link : "");

/** The state of the players' page. */
export class App extends Shell {
  readonly party: Party;
  readonly visit: Visit;
  /**
   * Set while the page asks for a name. `link` is the path that led here, which should be a room's code, and `farewell`
   * tells why the last pupil was signed out.
   */
  entrance: { link: string; name: string; farewell?: string } | null = null;
  /** The code of a card, from when it is given until the pupil has said whose device this is. It is never stored. */
  cardCode = cardInAddress();
  /** Whether a pupil has gone from their own page to the games. */
  isAtGames = false;
  /** The room that a pupil goes to as soon as they are connected. */
  private destination = "";

  constructor() {
    super();
    this.party = new Party({
      changed: () => this.changed(),
      notify: (text) => this.notify(text),
      signedOut: (why) => this.seeOff(why),
    });
    this.visit = new Visit({
      visitor: () => this.party.members.find(isVisitor),
      changed: () => this.changed(),
    });
    authorizeWith(() => this.party.members.find(({ card }) => card)?.identity?.token);
    addEventListener("hashchange", () => this.tryCard(cardInAddress() || this.cardCode));
  }

  get needsCard(): boolean {
    return place.isOutside && !this.party.leader?.card;
  }

  async start(): Promise<void> {
    await recoverRemembered();
    const link = location.pathname.replace(/^\/|\/$/g, "").toUpperCase();
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const isReload = navigation?.type === "reload" && playersOfTab().length > 0;
    const isFirst = rememberedPlayers().length + playersOfTab().length === 0;
    const elsewhere = isReload || isFirst ? new Set<string>() : await this.party.rollCall.take();
    const own = playersOfTab().filter(({ id }) => !elsewhere.has(id));
    const likely = [...own, ...rememberedPlayers()].find(({ id, card }) => !card && !elsewhere.has(id));
    const pupils = rememberedPupils();
    const returning = own.length === 0 && pupils.length === 1 && !this.cardCode ? pupils : own;
    if (returning[0]?.card) this.destination = roomIn(link);
    else if (link || own.length === 0) this.entrance = { link, name: likely?.name ?? "" };
    this.party.resume(returning);
    this.visit.watch(navigation?.type);

    const wake = (): void => this.party.members.forEach((member) => member.wake());
    addEventListener("online", wake);
    addEventListener("pageshow", wake);
    document.addEventListener("visibilitychange", () => document.hidden || wake());
  }

  /** Leaves the entrance, for that room if one is given. */
  enter(destination = ""): void {
    this.entrance = null;
    this.isAtGames = false;
    this.destination = destination;
    this.changed();
  }

  /** Enters as one of the pupils whose device this is. */
  enterAs(pupil: Identity, destination: string): void {
    this.party.signOut();
    this.party.resume([pupil]);
    this.enter(destination);
  }

  /** With an empty code, the page goes back to where it was. */
  tryCard(code: string): void {
    this.cardCode = code;
    this.changed();
  }

  showGames(isWanted: boolean): void {
    this.isAtGames = isWanted;
    this.changed();
  }

  /** Hands the tab to the next person. Only a seat in a running game is kept, and a visit ends. */
  async changePlayer(link = "", name = ""): Promise<void> {
    this.party.members.find(isVisitor)?.signOut("");
    const { leader, members } = this.party;
    if (leader?.isOnline && !members.some(({ view }) => view && isPlaying(view))) await this.party.leave();
    this.entrance = { link, name };
    this.party.signOut();
  }

  /** Sends a request as the host if the host is here, and shows its refusal as a notice. */
  command(request: Request): void {
    this.attempt(() => (this.party.host ?? this.party.leader)?.request(request));
  }

  protected override changed(): void {
    const { leader } = this.party;
    if (!leader || this.needsCard) this.entrance ??= { link: "", name: "" };
    if (leader?.isOnline && this.notice === offlineMessage) this.notice = "";
    if (this.entrance && this.entrance.link === leader?.view?.code) this.entrance = null;
    if (this.destination && leader?.isOnline) this.goToDestination(leader);
    // The address is the room's link, so that it can be shared and survives a reload.
    if (!this.entrance && leader?.isOnline) {
      const path = leader.view?.homework ? "/" : `/${leader.view?.code ?? leader.door?.room ?? ""}`;
      if (location.pathname !== path) history.replaceState(history.state, "", path);
    }
    super.changed();
  }

  private goToDestination(pupil: Player): void {
    const room = this.destination;
    this.destination = "";
    if (pupil.view?.code !== room) pupil.join(room).catch((error: unknown) => this.report(error));
  }

  private seeOff(farewell: string): void {
    for (const key of ["draft", "options"]) tabStorage.write(key, null);
    this.destination = this.notice = "";
    this.entrance = { link: "", name: "", farewell };
    history.replaceState(history.state, "", "/");
    this.party.signOut();
  }
}

export function useApp(): App {
  const app = useShell();
  if (!(app instanceof App)) throw new Error("A player's screen is drawn on another page.");
  return app;
}
