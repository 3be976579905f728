import { offlineMessage } from "./protocol/refusal";
import type { Request } from "./protocol/types";
import { isPlaying } from "./protocol/view";
import { playersOfTab, recoverRemembered, rememberedPlayers } from "./session/identities";
import { Party } from "./session/party";
import { Shell, useShell } from "./ui/shell";

/** The state of the players' page. */
export class App extends Shell {
  readonly party: Party;
  /** Set while the page asks for a name. `link` is the path that led here, which should be a room's code. */
  entrance: { link: string; name: string } | null = null;

  constructor() {
    super();
    this.party = new Party({ changed: () => this.changed(), notify: (text) => this.notify(text) });
  }

  async start(): Promise<void> {
    await recoverRemembered();
    const link = location.pathname.replace(/^\/|\/$/g, "").toUpperCase();
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const isReload = navigation?.type === "reload" && playersOfTab().length > 0;
    const elsewhere =
      isReload || rememberedPlayers().length === 0 ? new Set<string>() : await this.party.rollCall.take();
    const own = playersOfTab().filter(({ id }) => !elsewhere.has(id));
    const likely = own[0] ?? rememberedPlayers().find(({ id }) => !elsewhere.has(id));
    if (link || own.length === 0) this.entrance = { link, name: likely?.name ?? "" };
    this.party.resume(own);

    const wake = (): void => this.party.members.forEach((member) => member.wake());
    addEventListener("online", wake);
    addEventListener("pageshow", wake);
    document.addEventListener("visibilitychange", () => document.hidden || wake());
  }

  enter(): void {
    this.entrance = null;
    this.changed();
  }

  /** Hands the tab to the next person. Only a seat in a running game is kept. */
  async changePlayer(link = "", name = ""): Promise<void> {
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
    if (!leader) this.entrance ??= { link: "", name: "" };
    if (leader?.isOnline && this.notice === offlineMessage) this.notice = "";
    if (this.entrance && this.entrance.link === leader?.view?.code) this.entrance = null;
    // The address is the room's link, so that it can be shared and survives a reload.
    if (!this.entrance && leader?.isOnline) {
      const path = `/${leader.view?.code ?? leader.door?.room ?? ""}`;
      if (location.pathname !== path) history.replaceState(history.state, "", path);
    }
    super.changed();
  }
}

export function useApp(): App {
  const app = useShell();
  if (!(app instanceof App)) throw new Error("A player's screen is drawn on another page.");
  return app;
}
