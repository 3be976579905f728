import { Fragment, type VNode } from "preact";
import { games } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { number } from "../../ui/format";
import { titlesOf } from "../activity-title";
import { Activities } from "./activities";
import { AskedForms, Grammar, subjects, WrongMoves } from "./findings";
import { PupilTotals } from "./pupil-totals";
import { percentWrong, triesOf } from "./tally";
import { TeachNext } from "./teach-next";
import { Trend } from "./trend";

function Totals({ totals }: Pick<Http.Report, "totals">): VNode {
  const figures = {
    "Right matches": number(totals.right),
    "Wrong matches": number(totals.wrong),
    "Share wrong": percentWrong(totals),
    Hints: number(totals.hints),
    "Matches overlooked": number(totals.missed),
  };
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

function LatinFindings({ report }: { report: Http.Report }): VNode {
  const played = subjects().filter(
    ({ game, grid }) => report[grid].cells.length > 0 || report.fails.some((fail) => fail.game === game),
  );
  return (
    <>
      <TeachNext report={report} />
      <Totals totals={report.totals} />
      <div class="halves findings">
        {played.map((subject) => (
          <Fragment key={subject.game}>
            <Grammar report={report} subject={subject} />
            <WrongMoves report={report} subject={subject} />
          </Fragment>
        ))}
        {triesOf(report.totals) > 0 && <Trend report={report} />}
        {report.hints.length > 0 && <AskedForms hints={report.hints} />}
      </div>
      {!report.pupil && <PupilTotals report={report} />}
    </>
  );
}

function whyNoLatin({ lessons, lesson, pupil }: Http.Report): string {
  const latin = titlesOf(
    games.filter(({ practises }) => practises),
    "disjunction",
  );
  if (pupil) return `${pupil.name} has made no move in ${latin}${lesson === null ? " yet" : " in this lesson"}.`;
  if (lesson !== null) return `Nobody made a move in ${latin} in this lesson.`;
  return lessons.length > 0
    ? `The class has not played ${latin} yet. For the results of other games, choose a lesson above.`
    : `Nothing to report yet. Start a lesson, and play ${latin}.`;
}

export function ReportBody({ report }: { report: Http.Report }): VNode {
  const { totals } = report;
  return (
    <>
      {triesOf(totals) + totals.hints + totals.missed > 0 ? (
        <LatinFindings report={report} />
      ) : (
        <div class="empty">
          <p class="lead">{whyNoLatin(report)}</p>
          <p>Those games note each wrong match and hint, and this page then shows which forms to teach next.</p>
        </div>
      )}
      <Activities report={report} />
    </>
  );
}
