import type { ComponentChildren, VNode } from "preact";
import { useRules } from "../../options/rules";
import type { Game, OptionValues } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { GameArt } from "../../screens/showcase";
import { classes } from "../../ui/format";
import {
  homeworkOf,
  lastOptions,
  lastOptionsOnSyllabus,
  listsOf,
  settledInHomework,
  startsFromSyllabus,
} from "./activity-options";

export interface ChoiceProps {
  game: Game;
  /** These two are missing until they have been loaded. */
  schoolClass?: Http.SchoolClass;
  trial?: Http.GameTrial;
}

interface Props extends ChoiceProps {
  isHomework?: boolean;
  /** What a report has asked for. It marks the game, and takes the place of its summary. */
  plan?: string;
  children: ComponentChildren;
}

/** What the game is played with if nothing is changed. */
export const usualOptions = (schoolClass: Http.SchoolClass, game: Game, keptAs = schoolClass.id): OptionValues =>
  startsFromSyllabus(schoolClass, game)
    ? lastOptionsOnSyllabus(keptAs, game)
    : lastOptions(keptAs, game, listsOf(schoolClass));

const usualInHomework = (schoolClass: Http.SchoolClass, game: Game): OptionValues => ({
  ...usualOptions(schoolClass, game, homeworkOf(schoolClass.id)),
  ...settledInHomework(game),
});

function useSummary({ game, schoolClass, trial, isHomework }: Props): string {
  const isOnSyllabus = schoolClass && startsFromSyllabus(schoolClass, game);
  const usual = isHomework ? usualInHomework : usualOptions;
  const options = schoolClass && { ...(isOnSyllabus && trial?.options), ...usual(schoolClass, game) };
  const isKnown = !isOnSyllabus || trial?.problem === null;
  const phrases = useRules(game, isKnown ? options : undefined)?.options_text;
  return isKnown && phrases ? phrases.join(" · ") : "";
}

/** One of the games to choose from, with how this class would play it. The children are its buttons. */
export function GameTile(props: Props): VNode {
  const { game, trial, plan, children } = props;
  const usual = useSummary(props);
  return (
    <li class={classes("game-choice", plan && "planned")} data-game={game.id}>
      <div class="game-name">
        <GameArt game={game} />
        <h3>{game.title}</h3>
      </div>
      <small class="game-summary" title={plan ?? usual}>
        {plan ?? usual}
      </small>
      {children}
      {trial?.problem && <small class="hindrance">{trial.problem}</small>}
    </li>
  );
}
