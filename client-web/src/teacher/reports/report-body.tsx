import { Fragment, type VNode } from "preact";
import { games } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { number } from "../../ui/format";
import { titlesOf } from "../activity-title";
import { TypedAnswers } from "../answers/typed-answers";
import { Activities } from "./activities";
import { AskedForms, gameOfWords, Grammar, subjects, WrongMoves } from "./findings";
import { MissedWords } from "./missed-words";
import { nameOfNarrowing, narrowingOf } from "./occasions";
import { PupilAnswers, PupilMatches } from "./pupil-totals";
import { type Answers, hasMatches, percentRight, percentWrong, timeForAnAnswer, triesOf } from "./tally";
import { TeachNext } from "./teach-next";
import { Trend } from "./trend";

interface Props {
  report: Http.Report;
  isArchived: boolean;
  /** The marks have changed, so the report is out of date. */
  onMended: () => void;
}

const figuresOfAnswers = (answers: Answers): Record<string, string> => ({
  "Right answers": number(answers.right),
  "Wrong answers": number(answers.wrong),
  Accuracy: percentRight(answers),
  "Time for an answer": timeForAnAnswer(answers),
});

const figuresOfMatches = (totals: Http.Report["totals"]): Record<string, string> => ({
  "Right matches": number(totals.right),
  "Wrong matches": number(totals.wrong),
  "Share wrong": percentWrong(totals),
  Hints: number(totals.hints),
  "Matches overlooked": number(totals.missed),
});

function Totals({ figures }: { figures: Record<string, string> }): VNode {
  return (
    <dl class="card totals">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function LatinFindings({ report, isArchived, onMended }: Props): VNode {
  const { totals, pupil } = report;
  const game = gameOfWords();
  const played = subjects().filter(
    (subject) => report[subject.grid].cells.length > 0 || report.fails.some((fail) => fail.game === subject.game),
  );
  return (
    <>
      <TeachNext report={report} canPractise={!isArchived} />
      {totals.answers && <Totals figures={figuresOfAnswers(totals.answers)} />}
      {!pupil && <TypedAnswers classId={report.class.id} {...narrowingOf(report)} onMended={onMended} />}
      {game && report.words.length > 0 && <MissedWords report={report} game={game} />}
      {hasMatches(totals) && <Totals figures={figuresOfMatches(totals)} />}
      <div class="halves findings">
        {played.map((subject) => (
          <Fragment key={subject.game}>
            <Grammar report={report} subject={subject} />
            <WrongMoves report={report} subject={subject} />
          </Fragment>
        ))}
        {(totals.answers ?? triesOf(totals) > 0) && <Trend report={report} />}
        {report.hints.length > 0 && <AskedForms hints={report.hints} />}
      </div>
      {!pupil && totals.answers && <PupilAnswers report={report} />}
      {!pupil && hasMatches(totals) && <PupilMatches report={report} />}
    </>
  );
}

function whyNoLatin(report: Http.Report): string {
  const { lessons, homework, pupil } = report;
  const occasion = nameOfNarrowing(report);
  const latin = titlesOf(
    games.filter(({ practises }) => practises),
    "disjunction",
  );
  if (pupil) return `${pupil.name} has made no move in ${latin}${occasion ? ` in ${occasion}` : " yet"}.`;
  if (report.lesson !== null) return `Nobody made a move in ${latin} in this lesson.`;
  if (occasion)
    return `Nobody has made a move in ${latin} in ${occasion}. The marks of all games are in the gradebook.`;
  if (homework.length > 0 && lessons.length === 0) return `Nobody has made a move in ${latin} yet.`;
  return lessons.length > 0
    ? `The class has not played ${latin} yet. For the results of other games, choose a lesson above.`
    : `Nothing to report yet. Play ${latin} in a lesson, or set one as homework.`;
}

export function ReportBody(props: Props): VNode {
  const { report } = props;
  const { totals } = report;
  return (
    <>
      {hasMatches(totals) || totals.answers ? (
        <LatinFindings {...props} />
      ) : (
        <div class="empty">
          <p class="lead">{whyNoLatin(report)}</p>
          <p>Those games note each mistake and hint, and this page then shows which words and forms to teach next.</p>
        </div>
      )}
      <Activities report={report} />
    </>
  );
}
