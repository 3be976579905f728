import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { useShell } from "../../ui/shell";
import { useGridKeys } from "./grid-keys";
import { MarkedWorkDialog } from "./marked-work";
import { MarksTable } from "./marks-table";
import { figureIn, type GradedPupil, SignAndWord, standingOf } from "./standing";

// The headings and the class's means come before it.
const rowOfFirstPupil = 2;

interface Props {
  book: Http.Gradebook;
  assignments: Http.Assignment[];
  /** The place among those of the one that is in sight at first. */
  opensAt: number;
  /** The id of the one that a link points out. */
  chosen?: number;
}

/** The marks on the screen. Each opens that pupil's mistakes. */
export function Grid({ book, assignments, opensAt, chosen }: Props): VNode {
  const shell = useShell();
  const holder = useRef<HTMLDivElement>(null);
  const keys = useGridKeys(holder, [rowOfFirstPupil, opensAt + 1]);

  const firstColumn = useRef(opensAt + 1);
  useLayoutEffect(() => {
    const { scrollX, scrollY } = window;
    holder.current?.querySelector("table")?.rows[0]?.cells[firstColumn.current]?.scrollIntoView({ inline: "end" });
    scrollTo(scrollX, scrollY);
  }, []);

  // Opening a dialog draws the whole page again, and there may be thousands of cells.
  const table = useMemo(() => {
    const drawMark = (mark: Http.Mark, assignment: Http.Assignment, pupil: GradedPupil): VNode => (
      <button
        type="button"
        tabIndex={-1}
        data-standing={standingOf(mark)}
        onClick={() =>
          shell.open((close) => (
            <MarkedWorkDialog classId={book.class.id} assignment={assignment} pupil={pupil} close={close} />
          ))
        }
      >
        <b>{figureIn(mark, assignment)}</b> <SignAndWord standing={standingOf(mark)} />
      </button>
    );
    return (
      <MarksTable
        role="grid"
        aria-label="Marks"
        book={book}
        assignments={assignments}
        chosen={chosen}
        drawMark={drawMark}
      />
    );
  }, [book, assignments, chosen, shell]);

  return (
    <div ref={holder} class="marks-grid" {...keys}>
      {table}
    </div>
  );
}
