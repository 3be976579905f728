import type { View } from "../protocol/types";
import type { Card } from "./identities";
import { tabStorage } from "./storage";

const longestIdleMs = 15 * 60_000;
const warningMs = 60_000;
const checkEveryMs = 1000;
const inputs = ["pointerdown", "click", "keydown", "input", "wheel"];

const timedOut = "You were away for a while, so you have been signed out. Your work is saved.";
const wentAway = "You left this page, so you have been signed out. Your work is saved.";

/** Why a sign-in has ended without a word from the server. */
export const lapseOf = ({ own }: Card): string =>
  own ? "You have been signed out. If your card no longer works, ask your teacher for a new one." : timedOut;

interface Visitor {
  readonly view: View | null;
  readonly arrivals: number;
  signOut(why: string): void;
}

/** It is kept with the tab, so that a reload is no fresh start. */
interface Presence {
  at: number;
  inLesson: boolean;
  /** When the tab last went on to another page. */
  leftAt?: number;
}

const keptPresence = (): Presence | null => tabStorage.read("visit") as Presence | null;

/** Signs out a pupil who has walked away from a device that is not their own. */
export class Visit {
  /** Whether the pupil should be asked if they are still there. */
  isEnding = false;
  private presence = keptPresence();

  constructor(private readonly tab: { visitor(): Visitor | undefined; changed(): void }) {}

  /** It takes the way in which the page was loaded. */
  watch(load?: NavigationTimingType): void {
    // A page that leads straight to this one, as by a lesson's link, is left only after this load has begun.
    const wasElsewhere = load === "navigate" && (this.presence?.leftAt ?? Infinity) < performance.timeOrigin;
    // A tab that the browser has put away to save memory is loaded as if by Back.
    const wasDiscarded = "wasDiscarded" in document && document.wasDiscarded;
    this.check((wasElsewhere || load === "back_forward") && !wasDiscarded);
    addEventListener("pagehide", () => this.keep(this.presence && { ...this.presence, leftAt: Date.now() }));
    addEventListener("pageshow", ({ persisted }) => {
      // A page that the browser has held in memory knows nothing of what the tab has done since.
      if (persisted) this.presence = keptPresence() ?? { at: Date.now(), inLesson: false };
      this.check(persisted);
    });
    document.addEventListener("visibilitychange", () => this.check());
    setInterval(() => this.check(), checkEveryMs);
    const notice = (): void => {
      // The touch that wakes a device may be the next child's, so the time is checked first.
      this.check();
      if (!this.isEnding) this.renew();
    };
    for (const input of inputs) addEventListener(input, notice, { capture: true, passive: true });
  }

  renew(): void {
    const visitor = this.tab.visitor();
    this.keep(visitor ? { at: Date.now(), inLesson: Boolean(visitor.view?.lesson) } : null);
    this.warn(false);
  }

  private check(hasComeBack = false): void {
    const visitor = this.tab.visitor();
    if (!visitor || !this.presence) return this.renew();
    // The wall clock goes on while a device sleeps.
    const idleMs = Date.now() - this.presence.at;
    if (idleMs >= longestIdleMs || (hasComeBack && !this.presence.inLesson)) {
      visitor.signOut(idleMs >= longestIdleMs ? timedOut : wentAway);
      this.renew();
    } else if (visitor.view?.lesson || (this.presence.inLesson && visitor.arrivals > 0)) {
      this.renew();
    } else {
      this.warn(idleMs >= longestIdleMs - warningMs);
    }
  }

  private keep(presence: Presence | null): void {
    if (presence || this.presence) tabStorage.write("visit", presence);
    this.presence = presence;
  }

  private warn(isEnding: boolean): void {
    if (isEnding === this.isEnding) return;
    this.isEnding = isEnding;
    this.tab.changed();
  }
}
