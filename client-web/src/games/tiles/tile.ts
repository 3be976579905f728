import type { ButtonHTMLAttributes } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Dracones, Message, Parimpar, ViewOf } from "../../protocol/types";
import { count, number } from "../../ui/format";
import { useChange } from "../../ui/hooks";

export type TileTypes = Dracones.Types | Parimpar.Types;
export type TileView = ViewOf<TileTypes>;

export interface Tile {
  id: number;
  text: string | null;
  /** Where a game has no such field, every tile is free. */
  free?: boolean;
}

/** What a table needs to draw a tile that can be pressed. */
export interface Handling {
  props: ButtonHTMLAttributes;
  /** "sent" or "wrong", for the style sheet. */
  state?: string;
  /** After a wrong match, the reading that came nearest. */
  reading?: string;
}

export interface TableProps<T> {
  tiles: T[];
  /** Those that have just gone, which are drawn once more to be seen going. */
  leaving: T[];
  handling: (tile: T) => Handling;
  onKeyDown: (event: KeyboardEvent) => void;
}

const leavingMs = 450;

export function useLeaving<T extends Tile>(tiles: T[]): T[] {
  const [leaving, setLeaving] = useState<T[]>([]);
  const timer = useRef<ReturnType<typeof setTimeout>>();
  useChange(tiles, (now, before) => {
    const gone = before.filter(({ id }) => now.every((tile) => tile.id !== id));
    if (gone.length === 0) return;
    setLeaving(gone);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setLeaving([]), leavingMs);
  });
  return leaving;
}

const endings = {
  playing: "You are playing",
  cleared: "You cleared the table",
  no_more: "No match was left",
  time_up: "The time ran out",
  quit: "You gave up",
  ended: "The game was stopped",
};

export const isSharedTable = ({ options }: TileView): boolean => "table" in options && options.table === "shared";

export function describeResult(view: TileView, { seat, score }: Message.Result): string {
  const { state } = view;
  const status = state.players[seat]?.status ?? "ended";
  const hasHelped = status === "cleared" && isSharedTable(view) && view.seats.length > 1;
  const ending = hasHelped ? "You helped to clear the table" : endings[status];
  const inFull = state.score === score ? "" : ` Without the cost of time, you have ${number(state.score)}.`;
  const mistakes = state.mistake_count === 0 ? "no mistakes" : count(state.mistake_count, "mistake", "mistakes");
  return `${ending}: ${count(score, "point", "points")}, with ${mistakes}.${inFull}`;
}
