import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { dayOf } from "../../screens/top-ten";
import { Section } from "../class/section";
import { classLink } from "../routes";
import { momentOf, timeOf } from "./dates";
import { percentWrong, shareWrong, triesOf, wrongOfTries } from "./tally";

// Older lessons would not fit a page. Each still has its own report.
const mostLessons = 10;

// Or a good class's 3% would fill the chart.
const lowestCeiling = 0.25;

type Lesson = Http.Report["lessons"][number];

const withAnswers = ({ answers, ...lesson }: Lesson): Omit<Lesson, "answers"> => ({
  ...lesson,
  right: lesson.right + (answers?.right ?? 0),
  wrong: lesson.wrong + (answers?.wrong ?? 0),
});

/** The share of wrong matches and answers in each lesson that had any Latin. Each column leads to its lesson. */
export function Trend({ report }: { report: Http.Report }): VNode {
  const withLatin = report.lessons.map(withAnswers).filter((lesson) => triesOf(lesson) > 0);
  const lessons = withLatin.slice(-mostLessons);
  const ceiling = Math.max(lowestCeiling, ...lessons.map(shareWrong));
  const sharesDay = new Set(lessons.map(({ started_at }) => dayOf(started_at))).size < lessons.length;
  const which = withLatin.length > lessons.length ? `each of the last ${mostLessons} lessons` : "each lesson";
  return (
    <Section title="Over time" about={`How many of the tries were wrong in ${which} with Latin. Lower is better.`}>
      <ol class="trend">
        {lessons.map((lesson) => (
          <li key={lesson.id}>
            <a
              href={classLink({
                classId: report.class.id,
                tab: "reports",
                lesson: lesson.id,
                pupil: report.pupil?.id,
              })}
              aria-current={lesson.id === report.lesson}
              title={momentOf(lesson.started_at)}
              style={{ "--share": shareWrong(lesson) / ceiling }}
            >
              <span>
                {dayOf(lesson.started_at)} {sharesDay && timeOf(lesson.started_at)}{" "}
                <small>{wrongOfTries(lesson)}</small>
              </span>
              <i /> <b>{percentWrong(lesson)}</b>
              <span class="spoken"> wrong</span>
            </a>
          </li>
        ))}
      </ol>
      {lessons.length < 2 && <small>After the next lesson, you can compare them here.</small>}
    </Section>
  );
}
