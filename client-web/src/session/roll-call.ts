const patienceMs = 150;

/**
 * Tabs tell each other which players they have. A copied tab starts with the player of the original, and would
 * otherwise take that seat. Web Locks would be simpler, but a page on plain HTTP has none.
 */
export class RollCall {
  private readonly channel = new BroadcastChannel("ludus");
  private readonly heard = new Set<unknown>();

  constructor(ownPlayers: () => string[]) {
    this.channel.onmessage = ({ data }: MessageEvent<unknown>): void => {
      if (Array.isArray(data)) for (const id of data) this.heard.add(id);
      else this.channel.postMessage(ownPlayers());
    };
  }

  /** The ids of the players in other tabs. */
  async take(): Promise<ReadonlySet<unknown>> {
    this.heard.clear();
    this.channel.postMessage("who");
    await new Promise((resolve) => setTimeout(resolve, patienceMs));
    return this.heard;
  }
}
