import type { Bog } from "../../protocol/types";
import { showsStandings } from "../../protocol/view";
import type { Tab } from "../../ui/tabs";
import type { GameScreens } from "../game";
import { Controls, Example } from "./help";
import { describeResult } from "./own-words";
import { Figures, Play } from "./play";
import { Solution } from "./solution";
import { Statistics } from "./statistics";

export default {
  Board: Play,
  Figures,
  describeResult,
  pages(seen) {
    const words: Tab = ["Words", () => <Solution {...seen} />];
    return showsStandings(seen.view) ? [words, ["Statistics", () => <Statistics view={seen.view} />]] : [words];
  },
  Example,
  Controls,
} satisfies GameScreens<Bog.Types>;
