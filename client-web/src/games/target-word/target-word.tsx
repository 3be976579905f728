import type { TargetWord } from "../../protocol/types";
import type { GameScreens } from "../game";
import { Controls, Example } from "./help";
import { describeResult, Hunt } from "./hunt";
import { Play } from "./play";
import { Review } from "./review";

export default {
  Board: Play,
  describeResult,
  pages: ({ player, view }) => [
    ["Review", () => <Review player={player} view={view} />],
    ["Probes", () => view.state.players.map((_, seat) => <Hunt key={seat} view={view} seat={seat} />)],
  ],
  Example,
  Controls,
} satisfies GameScreens<TargetWord.Types>;
