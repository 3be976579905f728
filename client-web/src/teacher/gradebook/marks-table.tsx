import type { ComponentChild, TableHTMLAttributes, VNode } from "preact";
import type { Http } from "../../protocol/types";
import { dayOf } from "../../screens/top-ten";
import { type GradedPupil, meanText, percentText } from "./standing";

const daysOfPractice = 7;

/** Cards and practice are as they are today, so an earlier year says nothing of them. */
export const isPresentYear = ({ year, years }: Http.Gradebook): boolean => year.number === years.at(-1)?.number;

interface Props extends TableHTMLAttributes {
  book: Http.Gradebook;
  /** Those that get a column. */
  assignments: Http.Assignment[];
  /** The id of the one whose heading stands out. */
  chosen?: number;
  drawMark: (mark: Http.Mark, assignment: Http.Assignment, pupil: GradedPupil) => ComponentChild;
}

function WholeClass({ book, assignments }: Pick<Props, "book" | "assignments">): VNode {
  const { pupils } = book;
  return (
    <tr class="whole-class">
      <th scope="row">Class mean</th>
      {assignments.map(({ id, pupils: { done, late } }) => (
        <td key={id}>
          <b>{meanText(pupils.map(({ marks }) => (marks[id]?.status === "started" ? null : marks[id]?.percent)))}</b>{" "}
          <small>
            {done + late}/{pupils.length} done
          </small>
        </td>
      ))}
      <td class="pupil-mean">
        <b>{meanText(pupils.map(({ percent }) => percent))}</b>
      </td>
      {isPresentYear(book) && <td class="practice-days" />}
    </tr>
  );
}

/** Every pupil by those assignments, on the screen or on paper. */
export function MarksTable({ book, assignments, chosen, drawMark, ...table }: Props): VNode {
  const isPresent = isPresentYear(book);
  return (
    <table class="marks" data-has-practice={isPresent} {...table}>
      <thead>
        <tr>
          <th scope="col">Pupil</th>
          {assignments.map(({ id, title, due }) => (
            <th key={id} scope="col" title={title} aria-current={id === chosen}>
              <bdi>{title}</bdi> <small>Due {dayOf(due)}</small>
            </th>
          ))}
          <th scope="col" class="pupil-mean">
            Mean <small>all year</small>
          </th>
          {isPresent && (
            <th scope="col" class="practice-days">
              Practice <small>last {daysOfPractice} days</small>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        <WholeClass book={book} assignments={assignments} />
        {book.pupils.map((pupil) => (
          <tr key={pupil.id}>
            <th scope="row">
              <bdi>{pupil.name}</bdi> {isPresent && !pupil.has_card && <small>No card</small>}
            </th>
            {assignments.map((assignment) => {
              const mark = pupil.marks[assignment.id];
              return <td key={assignment.id}>{mark && drawMark(mark, assignment, pupil)}</td>;
            })}
            <td class="pupil-mean">
              <b>{percentText(pupil.percent)}</b>
            </td>
            {isPresent && (
              <td class="practice-days">
                {pupil.practice_days} of {daysOfPractice}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
