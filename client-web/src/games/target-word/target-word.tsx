import type { VNode } from "preact";
import { describeChapters } from "../../options/chapters";
import { OptionFields } from "../../options/option";
import type { TargetWord } from "../../protocol/types";
import { Letters } from "../../ui/controls";
import { duration } from "../../ui/format";
import type { Game } from "../game";
import { Help } from "./help";
import { describeResult, Hunt } from "./hunt";
import { Play } from "./play";
import { Review } from "./review";

const fields = new OptionFields<TargetWord.Options>();

const Art = (): VNode => (
  <div class="probes-art">
    <span class="even">
      <Letters word="day" /> even
    </span>
    <span class="odd">
      <Letters word="say" /> odd
    </span>
    <span class="found">
      <Letters word="see" /> found
    </span>
  </div>
);

export const targetWord: Game<TargetWord.Types> = {
  id: "target-word",
  title: "Target Word",
  subject: "English · 1 to 3 players",
  summary: "Find a secret word, when all that you are told is even or odd.",
  isInTurns: true,
  unit: "probes",
  costOfGivingUp: "If the game is ranked, you will be unranked at this length until you next find a word.",
  options: [
    fields.oneOf(
      "length",
      3,
      [3, 4, 5, 6].map((length) => [length, String(length)]),
      {
        label: "Word length",
        about: "Each length has its own top ten.",
      },
    ),
    fields.number("turn_seconds", "No limit alone, 60 with others", {
      label: "Seconds a turn",
      about: "Up to 600, or 0 for no limit. A turn that runs out passes, and costs no probe.",
      hasShiftingDefault: true,
    }),
    fields.flag("strict", true, {
      label: "Real words only",
      about: "Without this, any letters make a probe, and the game is unranked.",
      isRare: true,
    }),
    fields.flag("reuse_words", true, {
      label: "Reuse targets",
      about: "Once every word has been a target, the list starts again. Without this, the game does not start.",
      isRare: true,
    }),
    fields.seed("seed"),
    fields.words("targets", "Drawn by the server", {
      label: "Targets",
      about: "A different word for each seat, in the order of the seats. Unranked.",
      isRare: true,
    }),
  ],
  art: Art,
  help: (options) => <Help {...options} />,
  describeOptions: ({ length = 3, turn_seconds, strict, reuse_words, target_list, chapters }) => [
    `${length} letters`,
    target_list ? `the list “${target_list}”` : undefined,
    describeChapters(chapters),
    turn_seconds ? `${duration(turn_seconds)} a turn` : "no time limit",
    strict === false && "any letters",
    reuse_words === false && "fresh targets only",
  ],
  boardOf: ({ length = 3 }) => `target-word-${length}`,
  play: (seen) => <Play {...seen} />,
  describeResult,
  pages: ({ player, view }) => [
    ["Review", () => <Review player={player} view={view} />],
    ["Probes", () => view.state.players.map((_, seat) => <Hunt key={seat} view={view} seat={seat} />)],
  ],
};
