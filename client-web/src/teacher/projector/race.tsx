import type { VNode } from "preact";
import { describeChapters } from "../../options/chapters";
import { gameCalled } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { GameArt } from "../../screens/showcase";
import { number } from "../../ui/format";
import { Icon } from "../../ui/icon";
import { Bar, Place } from "../../ui/table";
import { isAtTables, titleOf } from "../activity-title";
import { ActivityClock } from "../clock";
import { describeFinishers } from "../outcomes";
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

/** The places, the order and the scores are the server's. Where a score is still secret, it shows what is done. */
function Leaders({ activity }: { activity: ShownActivity }): VNode {
  const leaders = activity.leaders.slice(0, mostLeaders);
  if (!leaders[0]) return <Interlude activity={activity} />;
  const unit = leaders[0].score === null ? activity.progress_unit : activity.score_unit;
  return (
    <div class="in-the-lead">
      <p>
        <span>{isAtTables(activity) && "In the class, over all tables"}</span> <span>{unit}</span>
      </p>
      <ol class="front-runners" aria-label="In the lead">
        {leaders.map((leader) => (
          <li key={leader.name}>
            <Place rank={leader.rank} /> <WholeName name={leader.name} />
            <Bar share={shareOf(leader, leaders)} /> <b>{number(leader.score ?? leader.done)}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Race(props: { projection: Http.Projection; activity: ShownActivity; receivedAt: number }): VNode {
  const { projection, activity, receivedAt } = props;
  const { done, total, finished, stopped, players } = activity;
  const chapters = describeChapters(activity.chapters);
  return (
    <section class="show">
      <div class="show-head">
        <h1>
          {titleOf(activity)} {chapters && <small>{chapters}</small>}
        </h1>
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
          <span>{describeFinishers(finished, stopped, players)}</span>
        </p>
        {!!total && <Bar share={done / total} />}
      </div>
    </section>
  );
}
