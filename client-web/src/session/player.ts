import { place } from "../protocol/games";
import { offline, Refusal, refusalFrom } from "../protocol/refusal";
import type { Message, Push, Request, View } from "../protocol/types";
import { patched, runsWithoutViewer } from "../protocol/view";
import { type Card, forget, type Identity, isVisitor, remember } from "./identities";
import { Connection } from "./connection";
import { endSignIn } from "./end-sign-in";
import { ServerFinder } from "./server-finder";
import { Outbox } from "./outbox";
import { browserStorage, type JsonStorage, tabStorage } from "./storage";
import { lapseOf } from "./visit";

const firstRetryMs = 200;
const longestRetryMs = 1500;

const erasedMessage = "Your teacher has erased this player. Type a name to start afresh.";

export interface Observer {
  changed: () => void;
  notify: (text: string) => void;
  /** A pupil's sign-in has ended. */
  signedOut: (why: string) => void;
}

function nameOfRoom({ lesson, homework, code }: View): string {
  if (homework) return "that game";
  return lesson ? "the lesson" : `room ${code}`;
}

/** One player's presence on the server. It comes back by itself after any loss of the connection. */
export class Player {
  /** "replaced" means that the player has connected from somewhere else. */
  status: "connecting" | "online" | "replaced" | "erased" | "ended" = "connecting";
  /** How often the server has greeted this player. */
  arrivals = 0;
  /** It rises whenever what the page has fetched may hold the name of somebody who has been erased since. */
  revision = 0;
  view: View | null = null;
  /** Set while the player waits for a teacher to let them into a lesson. */
  door: { room: string; message: string } | null = null;
  /** The last that the server has told of the pupil's mark. */
  marked?: Message.MarkPush;
  readonly outbox: Outbox;

  private connection?: Connection;
  private serverFinder?: ServerFinder;
  private retryMs = firstRetryMs;
  private retry?: ReturnType<typeof setTimeout>;
  private clockSetAt = 0;
  private lostAt: number | null = null;
  private greeting?: { name: string; resolve: () => void; reject: (refusal: Refusal) => void };

  constructor(
    public identity: Identity | undefined,
    private readonly observer: Observer,
    /** Its `pupil` is empty while a card is being tried. */
    public card: Card | undefined = identity?.card,
  ) {
    this.outbox = new Outbox(this, observer.changed, observer.notify);
  }

  get name(): string {
    return this.identity?.name ?? "";
  }

  /** The name that the others see. In a lesson, the teacher has the last word on it. */
  get seatName(): string {
    return this.view?.seats[this.view.you ?? -1]?.name ?? this.name;
  }

  get isOnline(): boolean {
    return this.status === "online";
  }

  /** How far the game's clock has run since the view gave it. For a lone player, it stands still without a connection. */
  msSinceClock(): number {
    if (!this.view?.clock.running) return 0;
    const stoppedAt = runsWithoutViewer(this.view) ? null : this.lostAt;
    return Math.max(0, (stoppedAt ?? performance.now()) - this.clockSetAt);
  }

  request(request: Request): Promise<Message.Ok> {
    return this.isOnline && this.connection ? this.connection.request(request) : Promise.reject(offline());
  }

  /** A refusal that a teacher can overrule is no failure: the player waits at the door. */
  async join(room: string, how: { watch?: boolean; wait?: boolean } = {}): Promise<void> {
    try {
      if (this.view?.homework) await this.request({ type: "room.leave" });
      await this.request({ type: "room.join", room, ...how });
    } catch (error) {
      const { code, details, message } = refusalFrom(error);
      const mayWait = details.reason === "knocked" || code === "removed";
      if (code !== "offline") this.waitAt(mayWait ? { room: room.toUpperCase(), message } : null);
      if (!mayWait) throw error;
    }
  }

  async stopWaiting(): Promise<void> {
    await this.request({ type: "room.leave" });
    this.waitAt(null);
  }

  /** Connects under that name, as a new player or by renaming this one. It waits for the server, however long. */
  introduce(name: string): Promise<void> {
    return new Promise((resolve, reject) => {
      this.greeting = { name, resolve, reject };
      this.connect();
    });
  }

  connect(): void {
    this.stop("connecting");
    let hasOpened = false;
    const connection: Connection = new Connection({
      opened: () => {
        hasOpened = true;
        void this.greet(connection);
      },
      pushed: (push) => this.connection === connection && this.receive(push),
      closed: () => {
        if (this.connection !== connection) return;
        this.stop("connecting");
        // Spread out, so that a whole class does not come back in one instant.
        const retry = (): void => (hasOpened ? this.connect() : this.lookForServer());
        this.retry = setTimeout(retry, this.retryMs * (0.5 + Math.random() / 2));
        this.retryMs = Math.min(this.retryMs * 2, longestRetryMs);
      },
    });
    this.connection = connection;
  }

  /** For when the device has slept, or its network has changed. */
  wake(): void {
    if (this.connection) this.connection.check();
    else if (this.serverFinder) this.lookForServer();
    else if (this.status === "connecting") this.connect();
  }

  /** Leaves the player to whoever has connected since. */
  giveWay(): void {
    this.outbox.release();
    this.stop("replaced");
  }

  end(): void {
    this.stop("ended");
  }

  /** Notes a sign-in that the server has taken. */
  keepCard(card: Card): void {
    this.card = card;
    if (this.identity) this.keep(this.identity);
    this.observer.changed();
  }

  /** Forgets the pupil at once, without waiting for a server that may be out of reach. */
  signOut(why: string): void {
    if (this.identity) endSignIn(this.identity.token);
    this.vanish(why);
  }

  private get storage(): JsonStorage {
    return isVisitor(this) ? tabStorage : browserStorage;
  }

  private keep({ id, name, token }: Identity): void {
    this.identity = { id, name, token, card: this.card };
    remember(this.identity);
    this.outbox.adopt(id, this.storage);
  }

  private lookForServer(): void {
    this.serverFinder?.stop();
    this.serverFinder = new ServerFinder(() => this.connect());
  }

  /** Keeps nothing of the player, and does not come back under the name. */
  private vanish(why: string): void {
    const { identity, greeting } = this;
    if (identity) {
      forget(identity);
      this.outbox.erase(identity.id, this.storage);
    }
    this.view = this.door = null;
    if (this.card) this.observer.signedOut(why);
    this.stop("erased");
    if (greeting && (this.card ?? this.arrivals === 0)) greeting.reject(new Refusal("erased", why));
    else if (!this.card) this.observer.notify(why);
  }

  private waitAt(door: Player["door"]): void {
    this.door = door;
    this.observer.changed();
  }

  private stop(status: Player["status"]): void {
    const { connection } = this;
    this.connection = undefined;
    this.status = status;
    this.lostAt ??= performance.now();
    clearTimeout(this.retry);
    this.serverFinder?.stop();
    this.serverFinder = undefined;
    connection?.close();
    this.observer.changed();
  }

  private async greet(connection: Connection): Promise<void> {
    const { identity, greeting } = this;
    try {
      const name = greeting?.name ?? identity?.name;
      const reply = await connection.request({ type: "hello", protocol: 1, name, token: identity?.token });
      if (this.connection === connection) this.arrive(reply);
    } catch (error) {
      const refusal = refusalFrom(error);
      if (refusal.code === "bad_token" && refusal.details.reason === "erased") return this.vanish(erasedMessage);
      if (refusal.code === "bad_token" && this.card?.pupil) return this.vanish(lapseOf(this.card));
      if (refusal.code === "bad_token" && identity) {
        // The server has lost this player. The name starts afresh.
        forget(identity);
        this.identity = undefined;
        this.greeting ??= { name: identity.name, resolve: () => undefined, reject: () => undefined };
        return this.greet(connection);
      }
      if (refusal.code === "bad_name" || refusal.code === "too_large") {
        this.greeting = undefined;
        greeting?.reject(refusal);
      } else if (refusal.code !== "offline") {
        this.observer.notify(refusal.message);
      }
      connection.close();
    }
  }

  private arrive({ player = "", name = "", token = "", room, signed_in, outside }: Message.Ok): void {
    place.isOutside = Boolean(outside);
    if (this.card?.pupil && !signed_in) return this.vanish(lapseOf(this.card));
    this.keep({ id: player, name, token });
    if (!room && this.view) {
      this.observer.notify(`You are no longer in ${nameOfRoom(this.view)}.`);
      this.view = null;
    }
    this.status = "online";
    this.arrivals += 1;
    this.revision += 1;
    this.retryMs = firstRetryMs;
    this.lostAt = null;
    this.greeting?.resolve();
    this.greeting = undefined;
    this.outbox.flush();
    if (this.door && !room) void this.knockAgain(this.door.room);
    this.observer.changed();
  }

  // A server that has restarted knows nobody at its doors.
  private async knockAgain(room: string): Promise<void> {
    await this.join(room).catch((error: unknown) => this.door ?? this.observer.notify(refusalFrom(error).message));
  }

  private receive(push: Push): void {
    switch (push.type) {
      case "view":
        this.view = push.view;
        this.door = null;
        this.clockSetAt = performance.now();
        break;
      case "patch":
        try {
          this.view = patched(this.view, push.ops);
        } catch {
          // A new connection starts with a whole view.
          return this.connect();
        }
        if (push.ops.some(({ path }) => path.startsWith("/clock"))) this.clockSetAt = performance.now();
        break;
      case "left":
        this.door = this.view?.lesson && push.reason === "removed" ? { room: push.room, message: push.message } : null;
        this.view = null;
        if (push.reason !== "left" && !this.door) this.observer.notify(push.message);
        break;
      case "stale":
        this.revision += 1;
        break;
      case "mark":
        this.marked = push;
        break;
      case "signed_out":
        return this.vanish(push.message);
      case "closing":
        return push.reason === "erased" ? this.vanish(erasedMessage) : this.giveWay();
    }
    this.outbox.flush();
    this.observer.changed();
  }
}
