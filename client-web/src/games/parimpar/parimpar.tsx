import { OptionFields } from "../../options/option";
import type { Parimpar, ViewOf } from "../../protocol/types";
import type { Game } from "../game";
import { Figure } from "../play-bar";
import { mistakePages } from "../tiles/mistakes";
import { describeShared, sharedOptions } from "../tiles/options";
import type { MoveRules } from "../tiles/picking";
import { TilePlay } from "../tiles/play";
import { describeResult } from "../tiles/tile";
import { Cards, nameOf, Trio } from "./cards";
import { Help } from "./help";
import { LevelField } from "./level-editor";
import { describeForms } from "./levels";

const fields = new OptionFields<Parimpar.Options>();

const rulesAt = ({ state: { version, shown } }: ViewOf<Parimpar.Types>): MoveRules => ({
  tilesInMove: 3,
  move: (tiles) => ({ type: "group", tiles }),
  claim: { type: "no_more", version },
  hasLapsed({ move: { action }, reply }) {
    if (!("version" in action) || reply?.result !== "wrong") return false;
    return action.version !== version && !(reply.shown && shown.length > 0);
  },
});

export const parimpar: Game<Parimpar.Types> = {
  id: "parimpar",
  title: "Parimpar",
  subject: "Latin · up to 64",
  summary: "Find three verb forms that are all alike, or all different.",
  unit: "points",
  options: [
    fields.custom("level", { label: "Level" }, (props) => <LevelField {...props} />),
    fields.oneOf(
      "table",
      "own",
      [
        ["own", "One each"],
        ["shared", "One for all"],
      ],
      {
        label: "Table",
        about: "Each player has a copy of the deal, or all grab from one table, unranked.",
      },
    ),
    ...sharedOptions('{"text": "amō", "colour": "red"}'),
  ],
  art: () => (
    <Trio
      cards={[
        ["vēnī", "red"],
        ["vīdī", "green"],
        ["vīcī", "blue"],
      ]}
    />
  ),
  help: (options, state) => <Help {...options} dealt={state?.level ?? options.own_level} />,
  describeOptions: (options) => [
    options.own_level ? `own level “${options.own_level.name ?? ""}”` : `level ${options.level ?? 1}`,
    options.own_level && describeForms(options.own_level),
    options.table === "shared" && "shared table",
    ...describeShared(options),
  ],
  boardOf: ({ level = 1, own_level }) => (own_level ? "parimpar" : `parimpar-${level}`),
  play: (seen) => {
    const { tiles, stack, shown, level } = seen.view.state;
    return (
      <TilePlay
        {...seen}
        title="Parimpar"
        tiles={tiles}
        rules={rulesAt(seen.view)}
        nameOf={nameOf}
        stock={<Figure label="Stack">{stack}</Figure>}
        prompt="Pick three cards that are all alike, or all different, in each property."
        caption={`${level.name ?? ""}: ${describeForms(level)}. A group pays ${level.value ?? 0}, and a hint costs 3.`}
        table={(props) => <Cards {...props} shown={shown} />}
      />
    );
  },
  describeResult,
  pages: mistakePages,
};
