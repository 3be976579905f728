import type { VNode } from "preact";
import type { View } from "../protocol/types";
import { leadersOf, showsStandings } from "../protocol/view";
import { Scroller } from "../ui/controls";
import { classes, number } from "../ui/format";
import { Bar, Place } from "../ui/table";

const mostInOneColumn = 8;
const mostWithBars = 20;

export interface Standing {
  value: number;
  remark: string;
  gaveUp: boolean;
  /** The place that the server has given, once the game is over. */
  rank?: number;
}

interface Props {
  view: View;
  seats: Standing[];
  onlyLeaders?: boolean;
}

/** A race in order, from one entry for each seat. A spectator gets it large, and a whole class fits a projector. */
export function Ranking({ view, seats, onlyLeaders }: Props): VNode {
  const compare = (one: Standing, other: Standing): number =>
    one.rank && other.rank
      ? one.rank - other.rank
      : Number(one.gaveUp) - Number(other.gaveUp) || other.value - one.value;
  const isOwn = ({ seat }: { seat: number }): number => Number(seat === view.you);
  const all = seats
    .flatMap((standing, seat) => (view.seats[seat]?.struck ? [] : { ...standing, seat }))
    // Among equals the viewer comes first, so that a cut does not leave them out of a lead that they share.
    .sort((one, other) => compare(one, other) || (onlyLeaders ? isOwn(other) - isOwn(one) : 0));
  const order = onlyLeaders ? leadersOf(all, ({ value, gaveUp }) => value > 0 && !gaveUp) : all;
  if (order.length === 0) return <p class="empty">Nobody has scored.</p>;
  const most = Math.max(1, ...order.map(({ value }) => value));
  const size = order.length > mostWithBars ? "crowd" : order.length > mostInOneColumn && "group";
  return (
    <ol class={classes("ranking", view.you === null && "large", size)}>
      {order.map((standing) => {
        const { seat, value, remark, gaveUp } = standing;
        const occupant = view.seats[seat];
        return (
          <li key={seat} aria-current={seat === view.you}>
            <Place
              rank={order.findIndex((other) => compare(other, standing) === 0) + 1}
              isEarned={value > 0 && !gaveUp}
            />
            <span class="who">
              <bdi>{occupant?.name}</bdi> <small>{remark || (!occupant?.connected && "away")}</small>
            </span>
            <b>{number(value)}</b>
            {size !== "crowd" && <Bar share={value / most} />}
          </li>
        );
      })}
    </ol>
  );
}

export function Standings({ view, title, seats }: { view: View; title: string; seats: Standing[] }): VNode | null {
  if (!showsStandings(view)) return null;
  const ranking = <Ranking view={view} seats={seats} />;
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {view.you === null ? ranking : <Scroller label={title}>{ranking}</Scroller>}
    </section>
  );
}
