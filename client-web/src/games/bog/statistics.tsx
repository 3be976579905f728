import type { VNode } from "preact";
import type { Bog, ViewOf } from "../../protocol/types";
import { nameAt } from "../../protocol/view";
import { number, percent } from "../../ui/format";
import { Bar, Table } from "../../ui/table";

export function Statistics({ view }: { view: ViewOf<Bog.Types> }): VNode {
  const thisRound = view.results.map(({ seat }) => {
    const { count = 0, share = 0 } = view.state.players[seat] ?? {};
    const cells = [<bdi>{nameAt(view, seat)}</bdi>, count, percent(share), <Bar share={share} />];
    return { key: seat, isOwn: seat === view.you, cells };
  });
  const allRounds = view.seats
    .flatMap(({ name, totals, struck }, seat) => (totals && !struck ? { name, seat, ...(totals as Bog.Totals) } : []))
    .sort((one, other) => other.points - one.points)
    .map(({ name, seat, rounds, words, points, board_words }) => ({
      key: seat,
      isOwn: seat === view.you,
      cells: [<bdi>{name}</bdi>, rounds, number(words), number(points), percent(words / Math.max(1, board_words))],
    }));
  return (
    <>
      <h2>This round</h2>
      <Table
        label="This round"
        columns={[["Name"], ["Words", "figure"], ["Share", "figure"], ["Board", "wide"]]}
        rows={thisRound}
      />
      <h2>All rounds in this room</h2>
      <Table
        label="All rounds"
        columns={[
          ["Name", "wide"],
          ["Rounds", "figure"],
          ["Words", "figure"],
          ["Points", "figure"],
          ["Share", "figure"],
        ]}
        rows={allRounds}
      />
    </>
  );
}
