import type { ComponentChild, VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../app";
import { games } from "../protocol/games";
import type { BoardChoice } from "../protocol/http";
import { OneOf, Select } from "../ui/choices";
import { Dialog } from "../ui/dialog";
import { TopTen } from "./top-ten";

const periods = [
  ["day", "Today"],
  ["week", "Week"],
  ["month", "Month"],
  ["all", "Ever"],
] as const;

const countings = [
  ["player", "Each player’s best"],
  ["game", "Every game"],
] as const;

/** Lets one choose among the top tens, and draws the chosen one below. */
export function BoardChooser(props: { first?: string; children: (choice: BoardChoice) => ComponentChild }): VNode {
  const [chosen, setChosen] = useState(props.first);
  const [period, setPeriod] = useState<BoardChoice["period"]>("all");
  const [per, setPer] = useState<BoardChoice["per"]>("player");
  const boards = games.flatMap((game) => game.boards.map((board) => ({ ...board, game: game.id })));
  const { id: board = "", game } = boards.find(({ id }) => id === chosen) ?? boards[0] ?? {};
  return (
    <div class="stack" data-game={game}>
      <Select label="Game" choices={boards.map(({ id, title }) => [id, title])} value={board} onChange={setChosen} />
      <div class="side-by-side">
        <OneOf label="Period" choices={periods} value={period} onChange={setPeriod} />
        <OneOf label="Count" choices={countings} value={per} onChange={setPer} />
      </div>
      {props.children({ board, period, per })}
    </div>
  );
}

export function TopTens({ first, close }: { first?: string; close: () => void }): VNode {
  const lesson = useApp().party.active?.view?.lesson;
  return (
    <Dialog title={lesson ? `Top tens of ${lesson.name}` : "Top tens"} close={close} isWide>
      <BoardChooser first={first}>{(choice) => <TopTen {...choice} />}</BoardChooser>
    </Dialog>
  );
}
