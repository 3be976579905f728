import type { VNode } from "preact";
import { useApp } from "../app";
import type { Message } from "../protocol/types";
import { showsStandings } from "../protocol/view";
import { Icon } from "../ui/icon";
import { TopTen } from "./top-ten";

/** Tells a player who has entered a top ten, and shows the table. */
export function Honours({ result, name }: { result: Message.Result; name?: string }): VNode | null {
  const { board_rank: place, overall_rank: overall } = result;
  const board = place ? result.board : overall && result.overall_board;
  const view = useApp().party.active?.view;
  if (!board || (view && !showsStandings(view))) return null;
  const places = [
    place && `number ${place} in ${view?.lesson ? "your class’s" : "the"} top ten`,
    overall && `number ${overall} across all levels`,
  ];
  return (
    <section class="card stack honours">
      <h2>
        <Icon name="cup" /> {name ? `${name} is` : "You are"} {places.filter(Boolean).join(", and ")}!
      </h2>
      <TopTen key={`${place} ${overall}`} board={board} />
    </section>
  );
}
