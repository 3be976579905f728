const askEveryMs = 1500;
const patienceMs = 6000;

/** A server that cannot save answers 503, and in JSON, which a proxy without its server does not. */
async function isServerThere(signal: AbortSignal): Promise<boolean> {
  const response = await fetch("/healthz", { cache: "no-store", signal });
  return response.ok || Boolean(response.headers.get("Content-Type")?.includes("json"));
}

/**
 * Asks over HTTP until the server answers. Firefox holds back a WebSocket for longer after each that has failed, up to a
 * minute, and does no such thing to requests. One may hang on a dead connection, so the next does not wait for it.
 */
export class ServerFinder {
  private readonly questions = new Set<AbortController>();
  private readonly timer = setInterval(() => this.ask(), askEveryMs);

  constructor(private readonly answered: () => void) {
    this.ask();
  }

  stop(): void {
    clearInterval(this.timer);
    for (const question of this.questions) question.abort();
  }

  private ask(): void {
    const question = new AbortController();
    this.questions.add(question);
    setTimeout(() => question.abort(), patienceMs);
    void isServerThere(question.signal)
      .catch(() => false)
      .then((isThere) => {
        this.questions.delete(question);
        if (!isThere || question.signal.aborted) return;
        this.stop();
        this.answered();
      });
  }
}
