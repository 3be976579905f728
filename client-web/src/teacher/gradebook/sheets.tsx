import { render, type VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { useLatest, usePageClass } from "../../ui/hooks";
import { momentOf } from "../reports/dates";
import { MarksTable } from "./marks-table";
import { runsOf } from "./runs";
import { figureIn, Sign, SignAndWord, standingOf, standings } from "./standing";

// So many fit across A4 or Letter, upright.
const assignmentsOnASheet = 8;

const printedMark = (mark: Http.Mark, assignment: Http.Assignment): VNode => (
  <span class="standing" data-standing={standingOf(mark)}>
    <Sign standing={standingOf(mark)} />
    {figureIn(mark, assignment)}
  </span>
);

function Sheets({ book }: { book: Http.Gradebook }): VNode {
  const sheets = runsOf(book.assignments, assignmentsOnASheet);
  return (
    <>
      {sheets.map((some, place) => (
        <section key={place} class="marks-sheet">
          <h2>
            Gradebook of <bdi>{book.year.name}</bdi>{" "}
            <small>
              {momentOf(new Date().toISOString())}
              {sheets.length > 1 && `. Part ${place + 1} of ${sheets.length}`}
            </small>
          </h2>
          <p class="marks-key">
            {standings.map((standing) => (
              <SignAndWord key={standing} standing={standing} />
            ))}
            <span>A percentage is the share right at first try.</span>
          </p>
          <MarksTable book={book} assignments={some} drawMark={printedMark} />
        </section>
      ))}
    </>
  );
}

/** The marks on paper, a few assignments to a sheet. They are drawn only while the browser prints. */
export function PrintedSheets({ book }: { book: Http.Gradebook }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const latest = useLatest(book);
  usePageClass("prints-gradebook");
  useEffect(() => {
    // A change of state would be drawn too late for the printer.
    const draw = ({ type }: Event): void => {
      if (holder.current) render(type === "beforeprint" && <Sheets book={latest.current} />, holder.current);
    };
    const events = ["beforeprint", "afterprint"];
    for (const type of events) addEventListener(type, draw);
    return () => events.forEach((type) => removeEventListener(type, draw));
  }, [latest]);
  return <div ref={holder} class="marks-sheets" />;
}
