import type { Verba } from "../../protocol/types";
import type { GameScreens } from "../game";
import { describeResult, pages } from "./ending";
import { Controls, Example } from "./help";
import { Figures, Play } from "./play";

export default {
  Board: Play,
  Figures,
  namesOnlyLeaders: true,
  describeResult,
  pages,
  Example,
  Controls,
} satisfies GameScreens<Verba.Types>;
