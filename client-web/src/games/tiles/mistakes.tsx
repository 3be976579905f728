import type { VNode } from "preact";
import type { Dracones, Parimpar } from "../../protocol/types";
import { Await } from "../../ui/controls";
import { clockTime, count, signed } from "../../ui/format";
import { Bar, Table } from "../../ui/table";
import type { Tab } from "../../ui/tabs";
import type { Seen } from "../game";
import { useReview } from "../review";
import { Readings } from "./readings";
import type { TileTypes, TileView } from "./tile";

const names = { match: "Wrong pair", group: "Wrong group", no_more: "Wrong “no more matches”" };

function MistakeList({ mistakes }: { mistakes: Dracones.Mistake[] }): VNode {
  if (mistakes.length === 0) return <p class="empty">No mistakes at all.</p>;
  return (
    <ol class="mistakes">
      {mistakes.map(({ action, at_ms, penalty, tiles, verdict, count: times }, index) => (
        <li key={index} class="stack">
          <p>
            <span class="eyebrow">
              {names[action]} ·{" "}
              {times ? count(times, "time", "times") : `at ${clockTime(at_ms / 1000)} · ${signed(-penalty)}`}
            </span>
            <b>{verdict}</b>
          </p>
          <Readings tiles={tiles} />
        </li>
      ))}
    </ol>
  );
}

export function OwnMistakes({ view: { state } }: { view: TileView }): VNode {
  const { mistakes = [], mistake_count: all } = state;
  return (
    <>
      <MistakeList mistakes={mistakes} />
      {all > mistakes.length && <p class="soft">And {all - mistakes.length} more.</p>}
    </>
  );
}

function RoomMistakes({ player }: Seen<TileTypes>): VNode {
  const review = useReview<Dracones.Review | Parimpar.Review>(player);
  return (
    <Await loaded={review}>
      {({ fails, mistakes }) => {
        const tallies = Object.entries(fails).sort((one, other) => other[1] - one[1]);
        const most = tallies[0]?.[1] ?? 0;
        const rows = tallies.map(([key, times]) => ({ key, cells: [key, times, <Bar share={times / most} />] }));
        return (
          <>
            {most > 0 && (
              <Table
                label="What went wrong"
                columns={[["Property"], ["Wrong", "figure"], ["How often", "wide"]]}
                rows={rows}
              />
            )}
            <MistakeList mistakes={mistakes} />
          </>
        );
      }}
    </Await>
  );
}

export function mistakePages(seen: Seen<TileTypes>): Tab[] {
  const own: Tab = ["Your mistakes", () => <OwnMistakes view={seen.view} />];
  const room: Tab = ["Review", () => <RoomMistakes {...seen} />];
  return seen.view.you === null ? [room] : [own, room];
}
