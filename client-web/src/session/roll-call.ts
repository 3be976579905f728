const patienceMs = 150;

type Call = { type: "who" } | { type: "have" | "took"; players: string[] };

interface Tab {
  players(): string[];
  /** Another tab has signed in as that player. */
  lost(player: string): void;
}

/**
 * Tabs tell each other which players they have. A copied tab starts with the player of the original, and would
 * otherwise take that seat. Web Locks would be simpler, but a page on plain HTTP has none.
 */
export class RollCall {
  private readonly channel = new BroadcastChannel("ludus");
  private readonly heard = new Set<string>();

  constructor(tab: Tab) {
    this.channel.onmessage = ({ data }: MessageEvent<Call>): void => {
      if (data.type === "who") this.post({ type: "have", players: tab.players() });
      if (data.type === "have") for (const player of data.players) this.heard.add(player);
      if (data.type === "took") for (const player of data.players) tab.lost(player);
    };
  }

  /** The ids of the players in other tabs. */
  async take(): Promise<ReadonlySet<string>> {
    this.heard.clear();
    this.post({ type: "who" });
    await new Promise((resolve) => setTimeout(resolve, patienceMs));
    return this.heard;
  }

  /** The server tells an older tab only if it is connected. One that is not would come back and take the seat. */
  claim(player: string): void {
    this.post({ type: "took", players: [player] });
  }

  private post(call: Call): void {
    this.channel.postMessage(call);
  }
}
