import type { VNode } from "preact";
import { announce } from "../../ui/announce";
import { number } from "../../ui/format";
import { useChange } from "../../ui/hooks";
import { Bar, Place } from "../../ui/table";
import { TeamFigure } from "./circus";
import { ClassProgress } from "./class-progress";
import { Fitted } from "./fitted";
import { LedQuestion } from "./led-question";
import { PauseSign } from "./race";
import { type LedStage, type ShowProps, teamsOf } from "./shown";
import { StepButton } from "./step-button";
import { TeamName } from "./team-sheets";

const mostLeaders = 3;

/** The standings in one line, which leaves the screen to the question. */
function Tally({ projection, activity }: ShowProps): VNode {
  const teams = projection.standings ? teamsOf(projection) : [];
  const leaders = activity.leaders.slice(0, mostLeaders);
  if (teams.length + leaders.length === 0) return <ClassProgress activity={activity} />;
  return (
    <Fitted>
      <ul class="team-chips" aria-label={teams.length > 0 ? "The teams" : "In the lead"}>
        {teams.map((team) => (
          <li key={team.number} data-team={team.number}>
            <TeamName team={team} /> <TeamFigure team={team} />
          </li>
        ))}
        {leaders.map(({ rank, name, score, done }) => (
          <li key={name}>
            <Place rank={rank} /> <bdi>{name}</bdi> <b>{number(score ?? done)}</b>
          </li>
        ))}
      </ul>
    </Fitted>
  );
}

function HeadCount({ answered, players, revealed }: LedStage): VNode {
  if (revealed?.right === 0) return <p class="led-count">One to learn!</p>;
  const isEverybody = revealed && players > 1 && revealed.right >= players;
  if (isEverybody) return <p class="led-count">Everybody knew it!</p>;
  // The right answers are counted alone, since "29 of 30" would set the class looking for the one.
  return (
    <p class="led-count">
      <b>{revealed?.right ?? answered}</b> {revealed ? "knew it" : `of ${players} answered`}
      {!revealed && <Bar share={answered / Math.max(1, players)} />}
    </p>
  );
}

interface Props extends ShowProps {
  led: LedStage;
  /** It is missing where the browser does not hold the teacher's key. */
  takeStep?: (step: number) => void;
}

/** Verba with one question for the whole class. */
export function Led({ projection, activity, led, takeStep }: Props): VNode {
  const { question, revealed } = led;
  useChange(led.step, () =>
    announce(revealed ? `The answer: ${revealed.answers.join("; ")}` : `${question.ask}: ${question.prompt}`),
  );
  return (
    <section class="show led">
      <div class="show-head">
        <h1>{question.again ? `Question ${led.number}, once more` : `Question ${led.number} of ${led.total}`}</h1>
        <HeadCount {...led} />
      </div>
      <div class="show-body">
        {projection.paused ? <PauseSign /> : <LedQuestion key={`${led.number} ${question.again}`} {...led} />}
      </div>
      <div class="led-foot">
        <Tally projection={projection} activity={activity} />
        {takeStep && !projection.paused && <StepButton led={led} takeStep={takeStep} />}
      </div>
    </section>
  );
}
