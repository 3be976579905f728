import { Refusal } from "../protocol/refusal";
import { isOwnTurn, isPlaying } from "../protocol/view";
import { type Card, companionsOf, type Identity, isSameName, keepPlayersOfTab, rememberedAs } from "./identities";
import { type Observer, Player } from "./player";
import { RollCall } from "./roll-call";

/** The players of this tab: its leader, and in a game of turns any guests who share the device. */
export class Party {
  members: Player[] = [];
  readonly rollCall = new RollCall({
    players: () => this.members.filter(({ status }) => status !== "replaced").map(({ identity }) => identity?.id ?? ""),
    lost: (player) => this.members.find(({ identity }) => identity?.id === player)?.giveWay(),
  });

  constructor(private readonly observer: Observer) {}

  get leader(): Player | undefined {
    return this.members[0];
  }

  /** Whose game the screen shows. It follows the turn. */
  get active(): Player | undefined {
    const playing = this.members.filter(({ view }) => view && isPlaying(view));
    return playing.find(({ view }) => view && isOwnTurn(view)) ?? playing[0] ?? this.leader;
  }

  get host(): Player | undefined {
    return this.members.find(({ view }) => view?.hosting);
  }

  resume(identities: Identity[], leader?: Player): void {
    const returning = identities.map((identity) => this.newPlayer(identity));
    this.members = leader ? [leader, ...returning] : returning;
    for (const member of returning) member.connect();
    for (const { id, card } of identities) if (card) this.rollCall.claim(id);
    this.changed();
  }

  /** A name that this browser has played under is that player again, with whoever shared the device in that room. */
  async signIn(name: string): Promise<Player> {
    const { leader } = this;
    if (leader?.isOnline && !leader.card && isSameName(leader.name, name)) return leader;
    this.signOut();
    const player = await this.arrival(name);
    this.resume(await this.companionsInRoom(player), player);
    return player;
  }

  /** A player who is not yet one of the party. */
  newPlayer(identity: Identity | undefined, card?: Card): Player {
    const signedOut = (why: string): void => void (this.members.includes(player) && this.observer.signedOut(why));
    const player = new Player(identity, { ...this.observer, changed: () => this.changed(), signedOut }, card);
    return player;
  }

  /** A second player of that name would hide the one that this browser knows. */
  async rename(player: Player, name: string): Promise<void> {
    const known = rememberedAs(name);
    if (known && known.id !== player.identity?.id) {
      const advice = "Choose another name, or “Play as somebody else” in the menu to be that player.";
      throw new Refusal("name_taken", `This browser already has a player called ${known.name}. ${advice}`);
    }
    await player.introduce(name);
  }

  /** Seats in a running game are kept, for when their players come back. */
  signOut(): void {
    for (const member of this.members.splice(0)) member.end();
    this.changed();
  }

  async addGuest(name: string, room: string): Promise<void> {
    if (this.leader?.view?.seats.some((seat) => isSameName(seat.name, name))) {
      throw new Refusal("name_taken", "Somebody in this room has that name. Choose another.");
    }
    const guest = await this.arrival(name);
    try {
      await guest.request({ type: "room.join", room });
    } catch (error) {
      guest.end();
      throw error;
    }
    this.members.push(guest);
    this.changed();
  }

  async leave(): Promise<void> {
    for (const member of [...this.members].reverse()) {
      await member.request({ type: "room.leave" }).catch((error: unknown) => {
        // A guest's connection ends as soon as the seat has gone, before the reply.
        if (member.view) throw error;
      });
    }
  }

  private async arrival(name: string): Promise<Player> {
    const player = this.newPlayer(rememberedAs(name));
    try {
      await player.introduce(name);
    } catch (error) {
      player.end();
      throw error;
    }
    if (player.identity) this.rollCall.claim(player.identity.id);
    return player;
  }

  private async companionsInRoom({ identity, view }: Player): Promise<Identity[]> {
    const companions = identity && view ? companionsOf(identity.id) : [];
    if (companions.length === 0) return [];
    const elsewhere = await this.rollCall.take();
    return companions.filter(({ id }) => !elsewhere.has(id));
  }

  private hasGone({ status, isOnline, view }: Player): boolean {
    if (!isOnline) return status === "replaced";
    return !view || view.code !== (this.leader?.view ?? view).code;
  }

  private changed(): void {
    this.members = this.members.filter(({ status }) => status !== "erased");
    const gone = this.members.find((member) => this.hasGone(member));
    if (gone && this.members.length > 1) {
      this.members = this.members.filter((member) => member !== gone);
      return gone.end();
    }
    // A player who is being made afresh has no identity for a moment, and a reload must still find the name.
    const identities = this.members.map((member) => member.identity);
    if (identities.every((identity) => identity !== undefined)) keepPlayersOfTab(identities);
    this.observer.changed();
  }
}
