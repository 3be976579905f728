import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { Select } from "../../ui/choices";
import { Await, Button, LinkButton } from "../../ui/controls";
import { count } from "../../ui/format";
import { useShell } from "../../ui/shell";
import { request } from "../api";
import type { ClassProps } from "../class/managed-class";
import { useReloadable } from "../reloadable";
import { Downloads } from "../reports/downloads";
import { classLink, type ClassRoute, goTo, setHomeworkLink } from "../routes";
import { Marks } from "./marks";
import { isPresentYear } from "./marks-table";

const csvTables = [["gradebook", "Gradebook", "A row for each pupil, with each status and percentage."]] as const;

function Bar({ book }: { book: Http.Gradebook }): VNode {
  const { class: schoolClass, year, years } = book;
  const shell = useShell();
  const download = (close: () => void): VNode => (
    <Downloads
      classId={schoolClass.id}
      query={{ year: year.number }}
      names={[year.name]}
      tables={csvTables}
      intro="It is a CSV file with the whole school year, in the order of the register."
      close={close}
    />
  );
  return (
    <div class="report-bar">
      {years.length > 1 && (
        <Select
          label="School year"
          choices={years
            .map(
              ({ number, name }) => [number, number === years.at(-1)?.number ? `${name} (this year)` : name] as const,
            )
            .reverse()}
          value={year.number}
          onChange={(chosen) => goTo(classLink({ classId: schoolClass.id, tab: "gradebook", year: chosen }))}
        />
      )}
      {hasMarks(book) && (
        <>
          <p class="soft">The share right at first try. Speed never counts. Choose a mark to see the mistakes.</p>
          <div class="actions">
            <Button onClick={() => print()}>Print</Button>
            <Button onClick={() => shell.open(download)}>Download</Button>
          </div>
        </>
      )}
    </div>
  );
}

const hasMarks = ({ pupils, assignments }: Http.Gradebook): boolean => pupils.length > 0 && assignments.length > 0;

function NoMarks({ book, isOpen }: { book: Http.Gradebook; isOpen: boolean }): VNode {
  if (!isOpen) return <p class="empty">There are no marks from this school year.</p>;
  const classId = book.class.id;
  const hasPupils = book.pupils.length > 0;
  return (
    <div class="empty stack no-marks">
      <p>
        {hasPupils
          ? "No homework has been set yet. It marks itself, and each pupil’s marks appear here."
          : "The class has no pupils yet. Add their names, and then set homework."}
      </p>
      <LinkButton look="main" href={hasPupils ? setHomeworkLink(classId) : classLink({ classId, tab: "pupils" })}>
        {hasPupils ? "Set homework" : "Add pupils"}
      </LinkButton>
    </div>
  );
}

function MissingCards({ book }: { book: Http.Gradebook }): VNode | null {
  const without = book.pupils.filter(({ has_card }) => !has_card).length;
  if (without === 0) return null;
  return (
    <div class="note offer">
      <p>{count(without, "pupil has", "pupils have")} no card, and cannot do homework yet.</p>
      <LinkButton href={classLink({ classId: book.class.id, tab: "cards" })}>Make cards</LinkButton>
    </div>
  );
}

export function Gradebook({ schoolClass, year, assignment }: ClassProps & ClassRoute): VNode {
  const loaded = useReloadable(`${year}`, () =>
    request("get", "/classes/{class}/gradebook", { path: schoolClass.path, query: { year } }),
  );
  return (
    <div class="stack gradebook">
      <Await loaded={loaded}>
        {(book) => {
          const isOpen = isPresentYear(book) && !schoolClass.archived;
          return (
            <>
              <Bar book={book} />
              {isOpen && hasMarks(book) && <MissingCards book={book} />}
              {hasMarks(book) ? (
                <Marks key={`${book.year.number} ${assignment}`} book={book} chosen={assignment} />
              ) : (
                <NoMarks book={book} isOpen={isOpen} />
              )}
            </>
          );
        }}
      </Await>
    </div>
  );
}
