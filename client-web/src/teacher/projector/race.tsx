import type { VNode } from "preact";
import { describeChapters } from "../../options/chapters";
import { gameCalled } from "../../protocol/games";
import { GameArt } from "../../screens/showcase";
import { classes, number } from "../../ui/format";
import { Icon } from "../../ui/icon";
import { Bar, Place } from "../../ui/table";
import { isAtTables, titleOf } from "../activity-title";
import { ActivityClock } from "../clock";
import { describeFinishers } from "../outcomes";
import { shareOf } from "../progress";
import { Building } from "./building";
import { Circus } from "./circus";
import { ClassProgress } from "./class-progress";
import { type ShownActivity, type ShowProps, teamsOf } from "./shown";
import { TeamSheets } from "./team-sheets";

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

export function PauseSign(): VNode {
  return (
    <p class="big-words pause-sign">
      <Icon name="pause" /> Paused
    </p>
  );
}

function Contest({ projection, activity }: ShowProps): VNode {
  const teams = teamsOf(projection);
  if (activity.goal) return <Building activity={activity} goal={activity.goal} />;
  if (teams.length === 0) return <Leaders activity={activity} />;
  return projection.standings ? <Circus teams={teams} activity={activity} /> : <TeamSheets teams={teams} />;
}

export function Race({ projection, activity, receivedAt }: ShowProps & { receivedAt: number }): VNode {
  const { goal, finished, stopped, players } = activity;
  const chapters = describeChapters(activity.chapters);
  return (
    <section class={classes("show", (goal !== null || projection.teams.length > 0) && "has-picture")}>
      <div class="show-head">
        <h1>
          {titleOf(activity)} {chapters && <small>{chapters}</small>}
        </h1>
        <ActivityClock clock={activity.clock} receivedAt={receivedAt} />
      </div>
      <div class="show-body">
        {projection.paused ? <PauseSign /> : <Contest projection={projection} activity={activity} />}
      </div>
      <ClassProgress activity={activity} remark={!goal && describeFinishers(finished, stopped, players)} />
    </section>
  );
}
