import type { ComponentChild, VNode } from "preact";
import { useRef } from "preact/hooks";
import { figureOf } from "../../protocol/games";
import { isPlaying, ownResult } from "../../protocol/view";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/controls";
import { count, listOf, number } from "../../ui/format";
import { useChange, useTicks } from "../../ui/hooks";
import { FinishedEarly } from "../finished-early";
import type { Seen } from "../game";
import { clockTickMs, Figure, Paused } from "../play-bar";
import { Standings } from "../standings";
import { AnswerLine, Explanation, PaidHints } from "./feedback";
import { OwnMistakes } from "./mistakes";
import { type MoveRules, usePicking } from "./picking";
import { describeResult, isSharedTable, type TableProps, type Tile, type TileTypes, useLeaving } from "./tile";

const remarks = { cleared: "cleared", no_more: "no match left", time_up: "time up", quit: "gave up", ended: "stopped" };

interface Props<T> extends Seen<TileTypes> {
  tiles: T[];
  rules: MoveRules;
  prompt: string;
  caption: ComponentChild;
  table: (props: TableProps<T>) => ComponentChild;
  /** How a screen reader hears a tile. */
  nameOf: (tile: T) => string;
}

/** A seat's score now, by the usual clock. The server sends it only with a move, and time goes on costing in between. */
function useLiveScore({ player, view }: Seen<TileTypes>): (seat: number) => number {
  useTicks(clockTickMs);
  const { players } = view.state;
  const sinceStart = view.clock.ms_played + player.msSinceClock() + (players[view.you ?? -1]?.late_ms ?? 0);
  return (seat) => {
    const { status, points = 0, score = 0, late_ms = 0 } = players[seat] ?? {};
    return status === "playing"
      ? points - Math.floor(Math.max(0, sinceStart - late_ms) / figureOf(view.game, "ms_for_one_point"))
      : score;
  };
}

export function Score(seen: Seen<TileTypes>): VNode | null {
  const { clock, state, you } = seen.view;
  const scoreAt = useLiveScore(seen);
  if (you === null) return null;
  // A pupil with extra time pays nothing for time.
  return <Figure label="Score">{number(clock.pace ? state.points : scoreAt(you))}</Figure>;
}

function Race(seen: Seen<TileTypes>): VNode {
  const { view } = seen;
  const scoreAt = useLiveScore(seen);
  const isShared = isSharedTable(view);
  const seats = view.state.players.map(({ status, tiles_left }, seat) => ({
    value: scoreAt(seat),
    remark:
      status === "playing" ? (view.seats[seat]?.connected && !isShared ? `${tiles_left} left` : "") : remarks[status],
    gaveUp: status === "quit",
  }));
  return <Standings view={view} title="Standings" seats={seats} />;
}

function Playing<T extends Tile>({ player, view, tiles, rules, prompt, caption, table, nameOf }: Props<T>): VNode {
  const picking = usePicking(player, tiles, rules);
  const { answer } = picking;
  useChange(view.paused, picking.dismiss);
  const leaving = useLeaving(tiles);
  const area = useRef<HTMLDivElement>(null);
  const explanation = useRef<HTMLDivElement>(null);

  useChange(tiles, (now, before) => {
    const isOpen = (tile: Tile): boolean => tile.free !== false;
    const fresh = now.filter((tile) => isOpen(tile) && !before.some((old) => old.id === tile.id && isOpen(old)));
    if (fresh.length > 0)
      announce(`${count(fresh.length, "new tile", "new tiles")} to take: ${listOf(fresh.map(nameOf))}.`);
  });

  const dismiss = (): void => {
    picking.dismiss();
    area.current?.querySelector<HTMLElement>("button[tabindex='0']")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  };
  const explain = (): void => explanation.current?.scrollIntoView({ block: "nearest" });

  return (
    <div class="tile-game">
      <div ref={area} class="cloth" data-hinting={picking.isHinting}>
        {table({ tiles, leaving, handling: picking.handling, onKeyDown: picking.onKeyDown })}
        {/* The tiles are blank in a pause, and stay where they are so that the focus does. */}
        {view.paused && <Paused view={view} />}
      </div>
      <div class="moves">
        <Button icon="bulb" pressed={picking.isHinting} unavailable={view.paused} onClick={picking.toggleHint}>
          Hint
        </Button>
        <Button unavailable={view.paused || !picking.canClaim} onClick={picking.claim}>
          No more matches
        </Button>
      </div>
      <AnswerLine answer={answer} remark={picking.remark} prompt={prompt} explain={explain} />
      <Explanation answer={answer} boxRef={explanation} dismiss={dismiss} />
      <div class="stack">
        <p class="soft">{caption}</p>
        {view.state.adjustments && <p class="soft">{view.state.adjustments.join(" ")}</p>}
        <PaidHints view={view} tiles={tiles} answer={answer} />
        {view.seats.length > 1 && <Race player={player} view={view} />}
      </div>
    </div>
  );
}

/** The play screen of a game in which tiles are picked. */
export function TilePlay<T extends Tile>(props: Props<T>): VNode {
  const { player, view } = props;
  const result = ownResult(view);
  return (
    <>
      {isPlaying(view) && <Playing {...props} />}
      {!isPlaying(view) && view.paused && <Paused view={view} />}
      {view.you === null && <Race player={player} view={view} />}
      {result && (
        <div class="results">
          <div class="stack">
            <FinishedEarly view={view} result={result} summary={describeResult(view, result)} />
            <Race player={player} view={view} />
          </div>
          <section class="card stack">
            <h2>Your mistakes</h2>
            <OwnMistakes view={view} />
          </section>
        </div>
      )}
    </>
  );
}
