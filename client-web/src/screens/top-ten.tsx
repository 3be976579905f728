import type { VNode } from "preact";
import { useApp } from "../app";
import { getLeaderboard } from "../protocol/http";
import { Await } from "../ui/controls";
import { clockTime, number } from "../ui/format";
import { useLoaded } from "../ui/hooks";
import { Place, Table } from "../ui/table";

const dayOf = (at: string): string => new Date(at).toLocaleDateString("en-GB", { day: "numeric", month: "short" });

export function TopTen({ board, period, per }: { board: string; period?: string; per?: string }): VNode {
  const ownName = useApp().party.active?.name;
  const table = useLoaded([board, period, per].join(), () => getLeaderboard(board, period, per));
  return (
    <Await loaded={table}>
      {({ board: { title, unit }, entries }) =>
        entries.length === 0 ? (
          <p class="empty">Nobody yet. The first place is free.</p>
        ) : (
          <Table
            label={`Top ten: ${title}`}
            columns={[
              ["Place", "place"],
              ["Name", "wide"],
              [unit, "figure"],
              ["Time", "figure"],
              ["Date", "figure"],
            ]}
            rows={entries.map(({ rank, name, score, play_ms, at }, index) => ({
              key: index,
              isOwn: name === ownName,
              cells: [
                <Place rank={rank} />,
                <bdi>{name}</bdi>,
                <b>{number(score)}</b>,
                clockTime(play_ms / 1000),
                dayOf(at),
              ],
            }))}
          />
        )
      }
    </Await>
  );
}
