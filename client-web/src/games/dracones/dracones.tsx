import { OptionFields } from "../../options/option";
import type { Dracones } from "../../protocol/types";
import type { Choices } from "../../ui/choices";
import type { Game } from "../game";
import { Figure } from "../play-bar";
import { mistakePages } from "../tiles/mistakes";
import { describeShared, sharedOptions } from "../tiles/options";
import type { MoveRules } from "../tiles/picking";
import { TilePlay } from "../tiles/play";
import { describeResult } from "../tiles/tile";
import { Help } from "./help";
import { nameOf, Stacks, StillStacks, type Tile } from "./stacks";

type Case = NonNullable<Dracones.Options["cases"]>[number];
type Declension = NonNullable<Dracones.Options["declensions"]>[number];

const fields = new OptionFields<Dracones.Options>();
const usualCases: Case[] = ["nom", "gen", "dat", "acc", "abl"];
const cases: Choices<Case> = [...usualCases, "voc" as const].map((name) => [name, name]);
const allDeclensions: Declension[] = [1, 2, 3, 4, 5];

const rules: MoveRules = { tilesInMove: 2, move: (tiles) => ({ type: "match", tiles }), claim: { type: "no_more" } };

const covered = { y: 0, free: false, text: null, kind: null };
const artTiles: Omit<Tile, "id">[] = [
  { ...covered, x: 0, z: 0 },
  { ...covered, x: 0, z: 1 },
  { ...covered, x: 2, z: 0 },
  { x: 0, y: 0, z: 2, free: true, text: "dracō", kind: "noun" },
  { x: 2, y: 0, z: 1, free: true, text: "ferōx", kind: "adjective" },
];

export const dracones: Game<Dracones.Types> = {
  id: "dracones",
  title: "Dracones",
  subject: "Latin · up to 64",
  summary: "Mahjong in Latin: pair each noun with an adjective that agrees.",
  unit: "points",
  options: [
    fields.oneOf(
      "layout",
      "standard",
      [
        ["small", "Small"],
        ["medium", "Medium"],
        ["standard", "Standard"],
      ],
      {
        label: "Layout",
        about: "18, 36 or 68 tiles. Only standard is ranked.",
      },
    ),
    fields.someOf("cases", usualCases, cases, {
      label: "Cases",
      about: "Those that are dealt. Any correct reading still counts. Only the usual five are ranked.",
    }),
    fields.someOf(
      "declensions",
      allDeclensions,
      allDeclensions.map((number) => [number, String(number)]),
      {
        label: "Declensions",
        about: "Those of the nouns. Only all five are ranked.",
      },
    ),
    ...sharedOptions('{"text": "rēx", "kind": "noun", "x": 0, "y": 0, "z": 0}'),
  ],
  art: () => <StillStacks tiles={artTiles} label="Two stacks of tiles" />,
  help: (options) => <Help {...options} />,
  describeOptions: (options) => {
    const { layout = "standard", cases: chosen = usualCases, declensions = allDeclensions } = options;
    return [
      `${layout} layout`,
      chosen.join() !== usualCases.join() && chosen.join(", "),
      declensions.length < allDeclensions.length && `declensions ${declensions.join(", ")}`,
      ...describeShared(options),
    ];
  },
  boardOf: () => "dracones",
  play: (seen) => {
    const { tiles, width, height } = seen.view.state;
    return (
      <TilePlay
        {...seen}
        title="Dracones"
        tiles={tiles}
        rules={rules}
        nameOf={nameOf}
        stock={<Figure label="Tiles">{tiles.length}</Figure>}
        prompt="Pair a noun with an adjective in the same case, number and gender."
        caption="Bright tiles are free. The dots count a stack’s height. A hint costs 3."
        table={(props) => <Stacks {...props} width={width} height={height} />}
      />
    );
  },
  describeResult,
  pages: mistakePages,
};
