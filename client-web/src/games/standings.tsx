import type { VNode } from "preact";
import type { View } from "../protocol/types";
import { Scroller } from "../ui/controls";
import { classes, number } from "../ui/format";
import { Bar, Place } from "../ui/table";

export interface Standing {
  value: number;
  /** From 0 to 1. */
  progress: number;
  remark: string;
  gaveUp: boolean;
}

/** The live standings of a race, from one entry for each seat. A spectator gets them large, for a projector. */
export function Standings({ view, title, seats }: { view: View; title: string; seats: Standing[] }): VNode {
  const compare = (one: Standing, other: Standing): number =>
    Number(one.gaveUp) - Number(other.gaveUp) || other.value - one.value;
  const order = seats.map((standing, seat) => ({ ...standing, seat })).sort(compare);
  return (
    <section class={classes("card stack standings", view.you === null && "large")}>
      <h2>{title}</h2>
      <Scroller label={title}>
        <ol>
          {order.map((standing) => {
            const { seat, value, progress, remark } = standing;
            const occupant = view.seats[seat];
            return (
              <li key={seat} aria-current={seat === view.you}>
                <Place
                  rank={order.findIndex((other) => compare(other, standing) === 0) + 1}
                  isEarned={value > 0 && !standing.gaveUp}
                />
                <span class="who">
                  <bdi>{occupant?.name}</bdi> <small>{remark || (!occupant?.connected && "away")}</small>
                </span>
                <b>{number(value)}</b>
                <Bar share={progress} />
              </li>
            );
          })}
        </ol>
      </Scroller>
    </section>
  );
}
