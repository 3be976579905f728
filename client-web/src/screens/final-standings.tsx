import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Ranking } from "../games/standings";
import type { Game } from "../protocol/games";
import type { Message, View } from "../protocol/types";
import { hasScored, leadingResults, nameAt } from "../protocol/view";
import { Button } from "../ui/controls";
import { clockTime, number } from "../ui/format";
import { Place, Table } from "../ui/table";

const mostAtFirst = 8;

function remarkOn({ results }: View, { outcome }: Message.Result): string {
  if (outcome === "gave_up") return "gave up";
  return outcome === "ended" && results.some((other) => other.outcome === "finished") ? "stopped" : "";
}

interface Props {
  view: View;
  onlyLeaders?: boolean;
}

export function FinalStandings({ game, view, onlyLeaders }: Props & { game: Game }): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const named = onlyLeaders ? leadingResults(view) : view.results;
  const shown = named.filter(({ seat }, index) => showsAll || index < mostAtFirst || seat === view.you);
  const rows = shown.map((result) => ({
    key: result.seat,
    isOwn: result.seat === view.you,
    cells: [
      <Place rank={result.rank} isEarned={hasScored(result)} />,
      <>
        <bdi>{nameAt(view, result.seat)}</bdi> <small>{remarkOn(view, result)}</small>
      </>,
      <b>{number(result.score)}</b>,
      clockTime(result.play_ms / 1000),
    ],
  }));
  return (
    <>
      <Table
        label="Results"
        columns={[
          ["Place", "place"],
          ["Name", "wide"],
          [game.score_unit, "figure"],
          ["Time", "figure"],
        ]}
        rows={rows}
      />
      {shown.length < named.length && <Button onClick={() => setShowsAll(true)}>Show all {named.length}</Button>}
    </>
  );
}

/** The end of a race, for a projector. */
export function FinalRanking({ view, onlyLeaders }: Props): VNode {
  const bySeat = [...view.results].sort((one, other) => one.seat - other.seat);
  const seats = bySeat.map((result) => ({
    rank: result.rank,
    value: result.score,
    remark: remarkOn(view, result),
    gaveUp: result.outcome === "gave_up",
  }));
  return <Ranking view={view} seats={seats} onlyLeaders={onlyLeaders} />;
}
