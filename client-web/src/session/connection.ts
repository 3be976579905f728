import { offline, Refusal } from "../protocol/refusal";
import type { Message, Push, Request } from "../protocol/types";

const quietMs = 4000;
const answerMs = 6000;
const answerAfterWakingMs = 2000;
const maxRequestBytes = 64 * 1024;

interface Listener {
  opened(): void;
  pushed(push: Push): void;
  closed(): void;
}

interface Waiting {
  resolve: (reply: Message.Ok) => void;
  reject: (refusal: Refusal) => void;
}

/** One WebSocket connection. A dead network never closes one, so it asks after a silence and gives up on no answer. */
export class Connection {
  private readonly socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
  private readonly waiting = new Map<unknown, Waiting>();
  private lastId = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private isClosed = false;

  constructor(private readonly listener: Listener) {
    this.socket.onopen = (): void => listener.opened();
    this.socket.onmessage = ({ data }: MessageEvent<string>): void => this.receive(JSON.parse(data) as Message.Any);
    this.socket.onclose = (): void => this.close();
    this.after(quietMs + answerMs, () => this.close());
  }

  request(request: Request): Promise<Message.Ok> {
    return new Promise((resolve, reject) => {
      if (this.socket.readyState !== WebSocket.OPEN) throw offline();
      const text = JSON.stringify({ ...request, id: ++this.lastId });
      if (new Blob([text]).size > maxRequestBytes) {
        throw new Refusal("too_large", "That is too long to send: the limit is 64 KiB.");
      }
      this.waiting.set(this.lastId, { resolve, reject });
      this.socket.send(text);
    });
  }

  /** Finds out soon whether the server is still there. */
  check(): void {
    if (this.socket.readyState === WebSocket.OPEN) this.ping(answerAfterWakingMs);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.timer);
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.listener.closed();
    for (const { reject } of this.waiting.values()) reject(offline());
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }

  private ping(patienceMs: number): void {
    this.after(patienceMs, () => this.close());
    // A refusal is a sign of life too.
    this.request({ type: "ping" }).catch(() => undefined);
  }

  private receive(message: Message.Any): void {
    this.after(quietMs, () => this.ping(answerMs));
    if (message.type !== "ok" && message.type !== "error") return this.listener.pushed(message);
    const waiting = this.waiting.get(message.id);
    this.waiting.delete(message.id);
    if (message.type === "ok") waiting?.resolve(message);
    else waiting?.reject(new Refusal(message.code, message.message, message));
  }
}
