import { figureOf } from "../../protocol/games";
import type { Parimpar, ViewOf } from "../../protocol/types";
import { isPlaying } from "../../protocol/view";
import type { GameScreens } from "../game";
import { Figure } from "../play-bar";
import { Controls } from "../tiles/help";
import { mistakePages } from "../tiles/mistakes";
import type { MoveRules } from "../tiles/picking";
import { Score, TilePlay } from "../tiles/play";
import { describeResult } from "../tiles/tile";
import { Cards, nameOf } from "./cards";
import { Example } from "./help";

const rulesAt = ({ state: { version, shown } }: ViewOf<Parimpar.Types>): MoveRules => ({
  tilesInMove: 3,
  move: (tiles) => ({ type: "group", tiles }),
  claim: { type: "no_more", version },
  hasLapsed({ move: { action }, reply }) {
    if (!("version" in action) || reply?.result !== "wrong") return false;
    return action.version !== version && !(reply.shown && shown.length > 0);
  },
});

export default {
  Board: (seen) => {
    const { tiles, shown, level, level_about } = seen.view.state;
    return (
      <TilePlay
        {...seen}
        tiles={tiles}
        rules={rulesAt(seen.view)}
        nameOf={nameOf}
        prompt="Pick three tiles that are all alike, or all different, in each property."
        caption={`${level.name ?? ""}: ${level_about}. A group pays ${level.value ?? 0}, and a hint costs ${figureOf(seen.view.game, "hint_cost")}.`}
        table={(props) => <Cards {...props} shown={shown} />}
      />
    );
  },
  Figures: (seen) => (
    <>
      <Score {...seen} />
      {isPlaying(seen.view) && <Figure label="Stack">{seen.view.state.stack}</Figure>}
    </>
  ),
  describeResult,
  pages: mistakePages,
  Example,
  Controls,
} satisfies GameScreens<Parimpar.Types>;
