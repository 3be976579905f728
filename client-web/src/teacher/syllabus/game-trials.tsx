import type { VNode } from "preact";
import { gameCalled } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { Icon } from "../../ui/icon";

/** Whether each game can be played, and what it does to fit. */
export function GameTrials({ trials }: { trials: Http.GameTrial[] }): VNode {
  return (
    <ul class="game-trials">
      {trials.map(({ game, problem, adjustments }) => (
        <li key={game} data-game={game}>
          <h3>{gameCalled(game)?.title ?? game}</h3>
          <b class={problem ? "not-yet" : "ready"}>
            <Icon name={problem ? "alert" : "tick"} /> {problem ? "Not yet" : "Ready"}
          </b>
          <small>{problem ?? adjustments.join(" ")}</small>
        </li>
      ))}
    </ul>
  );
}
