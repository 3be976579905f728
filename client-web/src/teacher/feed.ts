import { refusalFrom } from "../protocol/refusal";

const usualPollMs = 1000;
const quickPollMs = 250;
const patienceMs = 8000;
const endings = ["not_found", "no_such_room", "bad_token"];

/** Follows a value on the server by asking once a second. The last one stays while the server is away. */
export class Feed<T> {
  value?: T;
  /** When the value came, by `performance.now()`. */
  receivedAt = 0;
  state: "live" | "away" | "gone" = "live";

  private timer?: ReturnType<typeof setTimeout>;
  /** An answer counts only if this has not changed since it was asked for. */
  private epoch = 0;
  private changesUnderWay = 0;
  private lastChange: Promise<unknown> = Promise.resolve();
  private isStopped = false;
  // A hidden tab's timers may run only once a minute.
  private readonly wake = (): void => void (document.hidden || this.poll());

  constructor(
    private readonly load: (signal: AbortSignal) => Promise<T>,
    private readonly changed: () => void,
    /** While this holds, it asks four times a second. */
    private readonly isUrgent: (value: T) => boolean = () => false,
  ) {
    document.addEventListener("visibilitychange", this.wake);
    void this.poll();
  }

  stop(): void {
    this.isStopped = true;
    this.dropPoll();
    document.removeEventListener("visibilitychange", this.wake);
  }

  /** Sends a change that answers with the new value. Changes go one at a time, and no poll overlaps one. */
  change(send: () => Promise<T>): Promise<void> {
    this.dropPoll();
    this.changesUnderWay++;
    const done = this.lastChange.then(send).then((value) => this.take(value));
    this.lastChange = done
      .catch(() => undefined)
      .then(() => {
        this.changesUnderWay--;
        this.pollLater();
      });
    return done;
  }

  private async poll(): Promise<void> {
    if (this.isStopped || this.changesUnderWay > 0) return;
    this.dropPoll();
    const { epoch } = this;
    try {
      const value = await this.load(AbortSignal.timeout(patienceMs));
      if (epoch !== this.epoch) return;
      this.take(value);
    } catch (error) {
      if (epoch !== this.epoch) return;
      this.state = endings.includes(refusalFrom(error).code) ? "gone" : "away";
      if (this.state === "gone") this.stop();
      this.changed();
    }
    this.pollLater();
  }

  private pollLater(): void {
    clearTimeout(this.timer);
    const isUrgent = this.state === "live" && this.value !== undefined && this.isUrgent(this.value);
    this.timer = setTimeout(() => void this.poll(), isUrgent ? quickPollMs : usualPollMs);
  }

  private dropPoll(): void {
    this.epoch++;
    clearTimeout(this.timer);
  }

  private take(value: T): void {
    this.value = value;
    this.receivedAt = performance.now();
    this.state = "live";
    this.changed();
  }
}
