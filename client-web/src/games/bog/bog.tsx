import { OptionFields } from "../../options/option";
import type { Bog } from "../../protocol/types";
import { showsStandings } from "../../protocol/view";
import { duration } from "../../ui/format";
import type { Tab } from "../../ui/tabs";
import type { Game } from "../game";
import { Board } from "./board";
import { Help } from "./help";
import { describeResult } from "./own-words";
import { gridOf } from "./paths";
import { Play } from "./play";
import { Solution } from "./solution";
import { Statistics } from "./statistics";
import { WordListField } from "./word-list";

const fields = new OptionFields<Bog.Options>();
const artGrid = gridOf(["wet", "aod", "srn"].map((row) => Array.from(row)));

const reuses = { none: undefined, apart: "cubes reused apart", any: "cubes reused freely" };
const richnesses = { any: undefined, rich: "rich board", very_rich: "very rich board" };

export const bog: Game<Bog.Types> = {
  id: "bog",
  title: "Bog",
  subject: "English · up to 64",
  summary: "Find words on letter cubes, against the clock and the whole class.",
  unit: "points",
  options: [
    fields.oneOf(
      "size",
      4,
      [
        [4, "4 × 4"],
        [5, "5 × 5"],
      ],
      { label: "Board size", about: "Each size has its own top ten." },
    ),
    fields.number("seconds", "180", { label: "Seconds", about: "Up to 3600, or 0 for no limit. Only 180 is ranked." }),
    fields.number("min_length", "3", {
      label: "Shortest word",
      about: "3 letters or more. Only 3 is ranked.",
      isRare: true,
    }),
    fields.oneOf(
      "reuse",
      "none",
      [
        ["none", "Never"],
        ["apart", "Yes, but not twice in a row"],
        ["any", "Freely"],
      ],
      {
        label: "Use a cube again",
        about: "Only never is ranked.",
        isRare: true,
      },
    ),
    fields.oneOf(
      "letters",
      "cubes",
      [
        ["cubes", "The cubes"],
        ["dictionary", "The dictionary"],
      ],
      {
        label: "Letters from",
        about: "Roll the cubes, or draw each letter as often as it occurs in the dictionary. Both are ranked.",
        isRare: true,
      },
    ),
    fields.oneOf(
      "richness",
      "any",
      [
        ["any", "Usual"],
        ["rich", "Rich"],
        ["very_rich", "Very rich"],
      ],
      {
        label: "Words on the board",
        about: "Only usual is ranked.",
        isRare: true,
      },
    ),
    fields.flag("bare_q", false, { label: "Qu can also be Q", about: "Unranked.", isRare: true }),
    fields.flag("cancel_shared", false, {
      label: "Cancel shared words",
      about: "A word that two players find scores for neither. Unranked.",
      isRare: true,
    }),
    fields.seed("seed"),
    fields.letters("board", "Rolled by the server", {
      label: "Letters of the board",
      about: "Row by row, as many as the size needs, with Q for the Qu cube. Unranked.",
      isRare: true,
    }),
    fields.custom("word_list", { isRare: true }, (props) => <WordListField {...props} />),
  ],
  art: () => <Board grid={artGrid} path={[0, 4, 7, 5]} />,
  help: (options) => <Help {...options} />,
  describeOptions: ({ size = 4, seconds = 180, min_length = 3, reuse = "none", richness = "any", ...more }) => [
    `${size} × ${size}`,
    seconds ? duration(seconds) : "untimed",
    min_length > 3 && `${min_length} letters or more`,
    reuses[reuse],
    more.letters === "dictionary" && "dictionary letters",
    richnesses[richness],
    more.bare_q === true && "Qu is also Q",
    more.cancel_shared === true && "shared words cancel",
    more.word_list && "own word list",
  ],
  boardOf: ({ size = 4 }) => `bog-${size}`,
  settleOptions: (options) => (options.board ? { ...options, size: options.size ?? 4 } : options),
  play: (seen) => <Play {...seen} />,
  describeResult,
  pages(seen) {
    const words: Tab = ["Words", () => <Solution {...seen} />];
    return showsStandings(seen.view) ? [words, ["Statistics", () => <Statistics view={seen.view} />]] : [words];
  },
};
