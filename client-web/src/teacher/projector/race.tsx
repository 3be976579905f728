import type { VNode } from "preact";
import { gameCalled } from "../../games/catalogue";
import type { Http } from "../../protocol/types";
import { GameArt } from "../../screens/showcase";
import { number } from "../../ui/format";
import { Icon } from "../../ui/icon";
import { Bar } from "../../ui/table";
import { titleOf } from "../activity-title";
import { ActivityClock } from "../clock";
import { describeProgress, shareOf } from "../progress";

export type ShownActivity = NonNullable<Http.Projection["activity"]>;

const mostLeaders = 5;

/** The game's picture, where no names may be shown. Without a text, it says what the game is about. */
export function Interlude({ activity, text }: { activity: ShownActivity; text?: string }): VNode {
  const game = gameCalled(activity.game);
  return (
    <div class="interlude">
      {game && <GameArt game={game} />}
      <p class={text && "big-words"}>{text ?? game?.summary}</p>
    </div>
  );
}

/** A name that gets smaller instead of being cut, since a namesake may be anywhere in the class. */
export function WholeName({ name }: { name: string }): VNode {
  return (
    <bdi class="whole-name" style={{ "--letters": name.length }}>
      {name}
    </bdi>
  );
}

function Leaders({ activity }: { activity: ShownActivity }): VNode {
  const leaders = activity.leaders.filter(({ done }) => done > 0).slice(0, mostLeaders);
  if (leaders.length === 0) return <Interlude activity={activity} />;
  return (
    <ol class="front-runners" aria-label="In the lead">
      {leaders.map((leader) => (
        <li key={leader.name}>
          <WholeName name={leader.name} />
          <Bar share={shareOf(leader, leaders)} />
          <b>{number(leader.done)}</b>
        </li>
      ))}
    </ol>
  );
}

export function Race(props: { projection: Http.Projection; activity: ShownActivity; receivedAt: number }): VNode {
  const { projection, activity, receivedAt } = props;
  const { done, total, finished, players } = activity;
  return (
    <section class="show">
      <div class="show-head">
        <h1>{titleOf(activity)}</h1>
        <ActivityClock clock={activity.clock} receivedAt={receivedAt} />
      </div>
      <div class="show-body">
        {projection.paused ? (
          <p class="big-words pause-sign">
            <Icon name="pause" /> Paused
          </p>
        ) : (
          <Leaders activity={activity} />
        )}
      </div>
      <div class="class-progress">
        <p>
          <b>Together: {describeProgress(activity, activity.progress_unit)}</b>
          <span>
            {finished} of {players} finished
          </span>
        </p>
        {!!total && <Bar share={done / total} />}
      </div>
    </section>
  );
}
