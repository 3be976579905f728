import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useApp } from "../app";
import type { GameScreens, Seen } from "../games/game";
import { type Game, inUnit } from "../protocol/games";
import type { Message, View } from "../protocol/types";
import { hasScored, leadingResults, nameAt, ownResult, showsStandings } from "../protocol/view";
import { Button } from "../ui/controls";
import { classes, clockTime, listOf, ordinal, plural } from "../ui/format";
import { useDelay } from "../ui/hooks";
import { type Tab, Tabs } from "../ui/tabs";
import { FinalRanking, FinalStandings } from "./final-standings";
import { Honours } from "./honours";
import { NextGame } from "./next-game";
import { leaveRoom } from "./room-actions";
import { TeamTag } from "./team-tag";
import { Transcript } from "./transcript";

const lateTapMs = 800;
const longestSettlingMs = 3000;

/** True until the taps that were meant for the game have stopped, so that none of them starts a rematch. */
export function useSettling(): boolean {
  const [isSettling, setIsSettling] = useState(true);
  const isOverdue = useDelay(longestSettlingMs);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => setIsSettling(false), lateTapMs);
    };
    wait();
    addEventListener("pointerdown", wait);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", wait);
    };
  }, []);
  return isSettling && !isOverdue;
}

function headline(view: View, named: Message.Result[], own?: Message.Result): string {
  const winners = view.results.filter((result) => result.rank === 1 && hasScored(result));
  const isUnplaced = view.seats.length === 1 || !showsStandings(view) || (own && own.rank > 1 && !named.includes(own));
  if (isUnplaced && own && hasScored(own)) return "Well played!";
  if (isUnplaced || winners.length === 0) return "Game over";
  // A lesson has many tables, and its teacher's page ranks them all together.
  const where = view.lesson?.table ? " at your table" : "";
  if (own?.outcome === "finished" && own.rank > 1) return `You came ${ordinal(own.rank)}${where}`;
  if (own && winners.includes(own)) return `${plural(winners.length, "You win", "You share first place")}${where}!`;
  if (winners.length > 3) return `${winners.length} share first place`;
  return `${listOf(winners.map(({ seat }) => nameAt(view, seat)))} ${plural(winners.length, "wins", "win")}${where}`;
}

const describeScore = ({ score_unit }: Game, { outcome, score }: Message.Result): string =>
  `You ${outcome === "gave_up" ? "gave up" : "ended"} with ${inUnit(score, score_unit)}.`;

function WhatNext({ player, view }: Seen): VNode {
  const { host } = useApp().party;
  if (view.lesson) return <p class="soft">Stay here. Your teacher starts the next game.</p>;
  if (!host && view.you !== null) return <p class="soft">Stay for a rematch, which {view.host_name} can start.</p>;
  return <NextGame player={player} view={host?.view ?? view} />;
}

function Actions(): VNode {
  const app = useApp();
  return (
    <div class="actions">
      {app.party.host && (
        <>
          <Button look="main" onClick={() => app.command({ type: "room.again" })}>
            Play again
          </Button>
          <Button onClick={() => app.command({ type: "room.reopen" })}>Lobby</Button>
        </>
      )}
      <Button onClick={() => leaveRoom(app)}>Leave</Button>
    </div>
  );
}

export function Results({ game, screens, player, view }: Seen & { game: Game; screens: GameScreens }): VNode {
  const app = useApp();
  const own = ownResult(view);
  const isShared = app.party.members.length > 1;
  const ownResults = app.party.members.flatMap((member) => (member.view && ownResult(member.view)) ?? []);
  const isOnProjector = view.you === null && !game.in_turns;
  const onlyLeaders = screens.namesOnlyLeaders;
  const named = onlyLeaders ? leadingResults(view) : view.results;
  const ranking = onlyLeaders ? "Leaders" : "Standings";
  const standings: Tab[] = isOnProjector
    ? [[ranking, () => <FinalRanking view={view} onlyLeaders={onlyLeaders} />]]
    : [];
  // A spectator's transcript has everybody's score, which is then for the host alone.
  const isWithheld = onlyLeaders && view.you === null && !view.hosting;
  const transcript: Tab[] =
    showsStandings(view) && !isWithheld ? [["Transcript", () => <Transcript player={player} view={view} />]] : [];
  const tabs = [...standings, ...(screens.pages?.({ player, view }) ?? []), ...transcript];
  return (
    <div class={classes("results", useSettling() && "settling", isOnProjector && "projected")}>
      <div class="stack">
        <section class="card stack crowned">
          <div>
            <p class="eyebrow">
              {game.title} <TeamTag view={view} />
            </p>
            <h1>{headline(view, named, isShared ? undefined : own)}</h1>
          </div>
          {own && !isShared && <p class="lead">{screens.describeResult?.(view, own) ?? describeScore(game, own)}</p>}
          {own && view.seats.length === 1 && <p>Your time: {clockTime(own.play_ms / 1000)}.</p>}
          {own && !own.ranked && view.unranked_reason && <p class="soft">Unranked. {view.unranked_reason}</p>}
          {!view.lesson && <Actions />}
          <WhatNext player={player} view={view} />
        </section>
        {ownResults.map((result) => (
          <Honours key={result.seat} result={result} name={isShared ? nameAt(view, result.seat) : undefined} />
        ))}
        {!isOnProjector && showsStandings(view) && named.length > 0 && (view.seats.length > 1 || !own) && (
          <section class="card stack">
            <h2>{view.lesson?.table ? `${ranking} at table ${view.lesson.table}` : ranking}</h2>
            <FinalStandings game={game} view={view} onlyLeaders={onlyLeaders} />
          </section>
        )}
      </div>
      {tabs.length > 0 && (
        <section class="card stack pages" aria-label="After the game">
          <Tabs label="After the game" tabs={tabs} />
        </section>
      )}
    </div>
  );
}
