import type { ComponentChild, VNode } from "preact";
import { useApp } from "../app";
import { type BoardChoice, getLeaderboard } from "../protocol/http";
import type { Http } from "../protocol/types";
import { Await } from "../ui/controls";
import { clockTime, number } from "../ui/format";
import { useLoaded } from "../ui/hooks";
import { type Column, Place, Table } from "../ui/table";

export const dayOf = (at: string): string =>
  new Date(at).toLocaleDateString("en-GB", { day: "numeric", month: "short" });

interface TableProps {
  table: Http.Leaderboard;
  ownName?: string;
  /** A last column, with a button for each score. */
  action?: (entry: Http.Entry) => ComponentChild;
}

export function TopTenTable({ table: { board, entries }, ownName, action }: TableProps): VNode {
  if (entries.length === 0) return <p class="empty">Nobody yet. The first place is free.</p>;
  const columns: Column[] = [
    ["Place", "place"],
    ["Name", "wide"],
    [board.unit, "figure"],
    ["Time", "figure"],
    ["Date", "figure"],
  ];
  return (
    <Table
      label={`Top ten: ${board.title}`}
      columns={action ? [...columns, ["Action", "place"]] : columns}
      rows={entries.map((entry, index) => ({
        key: index,
        isOwn: entry.name === ownName,
        cells: [
          <Place rank={entry.rank} />,
          <bdi>{entry.name}</bdi>,
          <b>{number(entry.score)}</b>,
          clockTime(entry.play_ms / 1000),
          dayOf(entry.at),
          ...(action ? [action(entry)] : []),
        ],
      }))}
    />
  );
}

export function TopTen(choice: BoardChoice): VNode {
  const { view, identity, seatName, revision } = useApp().party.active ?? {};
  const pupil = view?.lesson && identity && { class: view.lesson.class, token: identity.token };
  const loaded = useLoaded([...Object.values(choice), revision].join(), () => getLeaderboard(choice, pupil));
  return (
    <Await loaded={loaded}>
      {(table) => (
        <>
          {table.settings?.played_at && <p class="soft">{table.settings.text}</p>}
          <TopTenTable table={table} ownName={seatName} />
        </>
      )}
    </Await>
  );
}
