import type { VNode } from "preact";
import type { Verba, ViewOf } from "../../protocol/types";
import { showsStandings } from "../../protocol/view";
import { count, sum } from "../../ui/format";
import { Ranking } from "../standings";

/** The leaders, and what all have done between them. Nobody else is named. */
export function Race({ view }: { view: ViewOf<Verba.Types> }): VNode | null {
  if (!showsStandings(view) || (view.seats.length === 1 && view.you !== null)) return null;
  const { players, total } = view.state;
  const seats = players.map(({ score, done, status }) => ({
    value: score,
    remark: status === "finished" ? "finished" : `${done} of ${total}`,
    gaveUp: status === "quit",
  }));
  const right = sum(players.map(({ done }) => done));
  return (
    <section class="card stack">
      <h2>In the lead</h2>
      <Ranking view={view} seats={seats} onlyLeaders />
      <p class="soft">
        {count(right, "right answer", "right answers")} so far, from {count(players.length, "player", "players")}.
      </p>
    </section>
  );
}
