import { figureOf } from "../../protocol/games";
import type { Dracones } from "../../protocol/types";
import { isPlaying } from "../../protocol/view";
import type { GameScreens } from "../game";
import { Figure } from "../play-bar";
import { Controls } from "../tiles/help";
import { mistakePages } from "../tiles/mistakes";
import type { MoveRules } from "../tiles/picking";
import { Score, TilePlay } from "../tiles/play";
import { describeResult } from "../tiles/tile";
import { Example } from "./help";
import { nameOf, Stacks } from "./stacks";

const rules: MoveRules = { tilesInMove: 2, move: (tiles) => ({ type: "match", tiles }), claim: { type: "no_more" } };

export default {
  Board: (seen) => {
    const { tiles, width, height } = seen.view.state;
    const hasOnlyAdjectives = seen.view.options.modifiers?.every((kind) => kind === "adjectives") ?? true;
    return (
      <TilePlay
        {...seen}
        tiles={tiles}
        rules={rules}
        nameOf={nameOf}
        prompt={`Pair a noun with ${hasOnlyAdjectives ? "an adjective" : "a word that describes it,"} in the same case, number and gender.`}
        caption={`Bright tiles are free. The dots count a stack’s height. A hint costs ${figureOf(seen.view.game, "hint_cost")}.`}
        table={(props) => <Stacks {...props} width={width} height={height} />}
      />
    );
  },
  Figures: (seen) => (
    <>
      <Score {...seen} />
      {isPlaying(seen.view) && <Figure label="Tiles">{seen.view.state.tiles.length}</Figure>}
    </>
  ),
  describeResult,
  pages: mistakePages,
  Example,
  Controls,
} satisfies GameScreens<Dracones.Types>;
