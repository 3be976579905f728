import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { dayOf } from "../../screens/top-ten";
import { Section } from "../class/section";
import { classLink } from "../routes";
import { timeOf } from "./dates";
import { keyOf, narrowingOf, occasionsIn } from "./occasions";
import { percentWrong, shareWrong, triesOf, wrongOfTries } from "./tally";

// Older ones would not fit a page. Each still has its own report.
const mostColumns = 10;

// Or a good class's 3% would fill the chart.
const lowestCeiling = 0.25;

/**
 * The share of wrong matches and answers in each lesson and assignment that had any Latin. Each column leads to its
 * report. Practice has none, since it asks each pupil what is hard for them, however much they know.
 */
export function Trend({ report }: { report: Http.Report }): VNode | null {
  const withLatin = occasionsIn(report).filter((each) => each.kind !== "practice" && triesOf(each) > 0);
  const shown = withLatin.slice(-mostColumns);
  if (shown.length === 0) return null;
  const ceiling = Math.max(lowestCeiling, ...shown.map(shareWrong));
  const lessons = shown.filter(({ kind }) => kind === "lesson");
  const sharesDay = new Set(lessons.map(({ at }) => dayOf(at))).size < lessons.length;
  const [one, many] =
    lessons.length < shown.length ? ["lesson and assignment", "lessons and assignments"] : ["lesson", "lessons"];
  const which = withLatin.length > shown.length ? `each of the last ${mostColumns} ${many}` : `each ${one}`;
  return (
    <Section title="Over time" about={`How many of the tries were wrong in ${which} with Latin. Lower is better.`}>
      <ol class="trend">
        {shown.map((each) => (
          <li key={keyOf(each.narrowing)} data-kind={each.kind}>
            <a
              href={classLink({ classId: report.class.id, tab: "reports", ...each.narrowing, pupil: report.pupil?.id })}
              aria-current={keyOf(each.narrowing) === keyOf(narrowingOf(report))}
              title={each.label}
              style={{ "--share": shareWrong(each) / ceiling }}
            >
              <span>
                {dayOf(each.at)}{" "}
                {each.kind === "lesson" ? sharesDay && timeOf(each.at) : <span class="spoken">homework</span>}{" "}
                <small>{wrongOfTries(each)}</small>
              </span>
              <i /> <b>{percentWrong(each)}</b>
              <span class="spoken"> wrong</span>
            </a>
          </li>
        ))}
      </ol>
      {lessons.length < shown.length && <small>The striped bars are homework.</small>}
      {shown.length < 2 && <small>After the next lesson or homework, you can compare them here.</small>}
    </Section>
  );
}
