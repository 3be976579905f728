import type { VNode } from "preact";
import { useApp } from "../app";
import type { Game, Seen } from "../games/game";
import type { GameId, Message, View } from "../protocol/types";
import { nameAt, ownResult } from "../protocol/view";
import { Button, Scroller } from "../ui/controls";
import { classes, clockTime, listOf, number, ordinal } from "../ui/format";
import { useDelay } from "../ui/hooks";
import { Place, Table } from "../ui/table";
import { Tabs } from "../ui/tabs";
import { Honours } from "./honours";
import { Transcript } from "./transcript";

// A tap that was meant for the game must not start a rematch.
const lateTapMs = 700;

const outcomes = { finished: "", gave_up: "gave up", ended: "stopped" };

function headline(view: View, own?: Message.Result): string {
  const winners = view.results.filter(({ rank, outcome }) => rank === 1 && outcome === "finished");
  if (view.seats.length === 1 && own?.outcome === "finished" && own.score > 0) return "Well played!";
  if (view.seats.length === 1 || winners.length === 0) return "Game over";
  if (own?.outcome === "finished" && own.rank > 1) return `You came ${ordinal(own.rank)}`;
  if (own && winners.includes(own)) return winners.length === 1 ? "You win!" : "You share first place!";
  if (winners.length > 3) return `${winners.length} share first place`;
  return `${listOf(winners.map(({ seat }) => nameAt(view, seat)))} ${winners.length === 1 ? "wins" : "win"}`;
}

function FinalStandings({ game, view }: { game: Game; view: View }): VNode {
  const rows = view.results.map(({ seat, rank, score, play_ms, outcome }) => ({
    key: seat,
    isOwn: seat === view.you,
    cells: [
      <Place rank={rank} isEarned={outcome === "finished"} />,
      <>
        <bdi>{nameAt(view, seat)}</bdi> <small>{outcomes[outcome]}</small>
      </>,
      <b>{number(score)}</b>,
      clockTime(play_ms / 1000),
    ],
  }));
  return (
    <Scroller label="Standings">
      <Table
        label="Results"
        columns={[
          ["Place", "place"],
          ["Name", "wide"],
          [game.unit, "figure"],
          ["Time", "figure"],
        ]}
        rows={rows}
      />
    </Scroller>
  );
}

export function Results({ game, player, view }: Seen<GameId> & { game: Game }): VNode {
  const app = useApp();
  const own = ownResult(view);
  const isShared = app.party.members.length > 1;
  const ownResults = app.party.members.flatMap((member) => (member.view && ownResult(member.view)) ?? []);
  return (
    <div class={classes("results", !useDelay(lateTapMs) && "settling")}>
      <div class="stack">
        <section class="card stack crowned">
          <div>
            <p class="eyebrow">{game.title}</p>
            <h1>{headline(view, isShared ? undefined : own)}</h1>
          </div>
          {own && !isShared && <p class="lead">{game.describeResult(view, own)}</p>}
          {own && view.seats.length === 1 && <p>Your time: {clockTime(own.play_ms / 1000)}.</p>}
          {own && !own.ranked && view.unranked_reason && <p class="soft">Unranked. {view.unranked_reason}</p>}
          <div class="actions">
            {app.party.host && (
              <>
                <Button look="main" onClick={() => app.command({ type: "room.again" })}>
                  Play again
                </Button>
                <Button onClick={() => app.command({ type: "room.reopen" })}>Lobby</Button>
              </>
            )}
            <Button onClick={() => app.attempt(() => app.party.leave())}>Leave</Button>
          </div>
          {!app.party.host && (
            <p class="soft">
              Stay for a rematch, which <bdi>{view.host_name}</bdi> can start.
            </p>
          )}
        </section>
        {ownResults.map((result) => (
          <Honours key={result.seat} result={result} name={isShared ? nameAt(view, result.seat) : undefined} />
        ))}
        {(view.seats.length > 1 || !own) && (
          <section class="card stack">
            <h2>Standings</h2>
            <FinalStandings game={game} view={view} />
          </section>
        )}
      </div>
      <section class="card stack pages" aria-label="After the game">
        <Tabs
          label="After the game"
          tabs={[...game.pages({ player, view }), ["Transcript", () => <Transcript player={player} view={view} />]]}
        />
      </section>
    </div>
  );
}
