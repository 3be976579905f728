import { type Refusal, refusalFrom } from "../protocol/refusal";
import type { Action, Message, Request, View } from "../protocol/types";
import { isOwnTurn, isPlaying, roundOf } from "../protocol/view";
import { listOf, plural } from "../ui/format";
import { hasTexts, type JsonStorage } from "./storage";

const mostMoves = 200;
const mostAnswers = 100;
const retryMs = 1000;

// These say that the move came at the wrong moment, and nothing about the move.
const tooEarly = ["paused", "not_your_turn"];
const passingTroubles = ["offline", "storage_failed", "rate_limited"];

export interface Move {
  key: string;
  round: string;
  action: Action;
  needsTurn: boolean;
  /** The server may have it. It can then no longer be taken back, and is sent again under the same key. */
  wasSent: boolean;
}

export interface Answer {
  move: Move;
  reply?: Message.Ok;
  refusal?: Refusal;
  /** When it came, by `performance.now`. */
  at: number;
}

interface Sender {
  readonly view: View | null;
  readonly isOnline: boolean;
  request(request: Request): Promise<Message.Ok>;
}

const isMove = (value: unknown): value is Move => hasTexts(value, ["key", "round"]) && "action" in (value as object);

const storageKeyOf = (player: string): string => `moves.${player}`;

// A page on plain HTTP has no crypto.randomUUID.
const newKey = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

function isDue(move: Move, view: View): boolean {
  if (move.wasSent || move.action.type === "quit" || !isPlaying(view)) return true;
  return !view.paused && (!move.needsTurn || isOwnTurn(view));
}

/** "VAT and TOOL", or "Your move". It is empty for moves that nobody would miss. */
function nameOf(moves: Move[]): string {
  const actions = moves.map(({ action }) => action).filter(({ type }) => !["notes", "quit", "done"].includes(type));
  const words = actions.flatMap((action) => ("word" in action ? action.word.toUpperCase() : []));
  if (words.length > 0 || actions.length === 0) return listOf(words);
  return plural(actions.length, "Your move", "Your moves");
}

/** A player's moves, from being made until being answered. They are stored, so they outlast the page. */
export class Outbox {
  moves: Move[] = [];
  answers: Answer[] = [];
  private shelf?: { storage: JsonStorage; key: string };
  private isSending = false;
  private lastSending?: Promise<void>;
  /** The moves of this round that the server has refused because it was over. */
  private late: Move[] = [];

  constructor(
    private readonly sender: Sender,
    private readonly changed: () => void,
    private readonly notify: (text: string) => void,
  ) {}

  /** Takes over what an earlier page, or another tab, has left unanswered. */
  adopt(player: string, storage: JsonStorage): void {
    this.shelf = { storage, key: storageKeyOf(player) };
    const left = storage.readList(this.shelf.key, isMove);
    this.moves = [...left, ...this.moves.filter((move) => left.every(({ key }) => key !== move.key))];
  }

  /** Leaves the stored moves to the tab that has taken the player over. */
  release(): void {
    this.shelf = undefined;
    this.moves = [];
  }

  /** Drops the stored moves of a player who has been erased or signed out. */
  erase(player: string, storage: JsonStorage): void {
    this.release();
    storage.write(storageKeyOf(player), null);
  }

  /** A game without a schema names the type of its own actions. */
  add<A extends { type: string } = Action>(action: NoInfer<A>, { needsTurn = false } = {}): void {
    const { view } = this.sender;
    if (!view) return;
    if (this.moves.length >= mostMoves) return this.notify(`${mostMoves} moves are waiting, which is the limit.`);
    this.keep([
      ...this.moves,
      { key: newKey(), round: roundOf(view), action: action as Action, needsTurn, wasSent: false },
    ]);
    this.flush();
  }

  takeBack(move: Move): void {
    if (!move.wasSent) this.remove(move);
  }

  /** Sends the next move that is due, and drops what belongs to an earlier game. */
  flush(): void {
    const { view, isOnline } = this.sender;
    if (!isOnline) return;
    const isCurrent = (move: Move): boolean => view !== null && move.round === roundOf(view);
    if (!this.answers.every(({ move }) => isCurrent(move))) this.answers = [];
    const stale = this.moves.filter((move) => !isCurrent(move));
    if (stale.length > 0) {
      this.tellOfLate(
        stale.filter(({ wasSent }) => !wasSent),
        stale.filter(({ wasSent }) => wasSent),
      );
      this.keep(this.moves.filter(isCurrent));
    }
    const next = view && !this.isSending && this.moves.find((move) => isDue(move, view));
    if (next) this.lastSending = this.send(next);
  }

  /** Waits until no move is on its way. */
  async drain(): Promise<void> {
    while (this.isSending) await this.lastSending;
  }

  private async send(move: Move): Promise<void> {
    this.isSending = move.wasSent = true;
    this.keep(this.moves);
    try {
      const reply = await this.sender.request({ type: "game.act", action: move.action, key: move.key });
      this.settle({ move, reply });
    } catch (error) {
      const refusal = refusalFrom(error);
      if (tooEarly.includes(refusal.code)) {
        move.wasSent = false;
        this.keep(this.moves);
      }
      if (refusal.code === "storage_failed") this.notify("The server cannot save just now. Your move is kept.");
      if (!move.wasSent || passingTroubles.includes(refusal.code)) {
        await new Promise((resolve) => setTimeout(resolve, refusal.code === "offline" ? 0 : retryMs));
      } else {
        if (refusal.code === "not_playing") {
          this.late = [...this.late.filter(({ round }) => round === move.round), move];
          this.tellOfLate(this.late);
        }
        this.settle({ move, refusal });
      }
    }
    this.isSending = false;
    this.flush();
  }

  /** `unanswered` were sent, and may well have counted. */
  private tellOfLate(late: Move[], unanswered: Move[] = []): void {
    const [lost, unsure] = [nameOf(late), nameOf(unanswered)];
    const sentences = [unsure && `${unsure} may not have counted.`, lost && `${lost} came too late to count.`];
    if (lost || unsure) this.notify(sentences.join(" ").trim());
  }

  private settle(answer: Omit<Answer, "at">): void {
    this.answers = [...this.answers, { ...answer, at: performance.now() }].slice(-mostAnswers);
    this.remove(answer.move);
  }

  private remove(move: Move): void {
    this.keep(this.moves.filter(({ key }) => key !== move.key));
  }

  private keep(moves: Move[]): void {
    this.moves = moves;
    this.shelf?.storage.write(this.shelf.key, moves.length > 0 ? moves : null);
    this.changed();
  }
}
