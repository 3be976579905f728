import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { Await, LinkButton, Problem } from "../../ui/controls";
import { count, plural } from "../../ui/format";
import { useShell } from "../../ui/shell";
import type { ClassProps } from "../class/managed-class";
import { Section } from "../class/section";
import { momentOf } from "../reports/dates";
import { classLink, type ClassRoute, goOnTo, setHomeworkLink } from "../routes";
import { AssignmentRow } from "./assignment-row";
import { HomeworkChooser } from "./homework-chooser";
import { type ClassHomework, useHomework } from "./use-homework";

function MissingCards({ schoolClass: { id, pupils } }: ClassProps): VNode | null {
  const missing = pupils.filter(({ card }) => !card).length;
  if (missing === 0 && pupils.length > 0) return null;
  const who = missing < pupils.length ? `${count(missing, "pupil has", "pupils have")} none yet` : "nobody has one yet";
  return (
    <div class="note offer">
      <p>Pupils need a card to do homework, and {pupils.length > 0 ? who : "this class has no pupils yet"}.</p>
      <LinkButton href={classLink({ classId: id, tab: pupils.length > 0 ? "cards" : "pupils" })}>
        {pupils.length > 0 ? `Print ${plural(missing, "their card", "their cards")}` : "Add pupils"}
      </LinkButton>
    </div>
  );
}

/** It takes the focus, since the button that led here has gone, or may be far down the list. */
function JustSet({ assignment }: { assignment: Http.Assignment }): VNode {
  const { title, due, adjustments = [], also = [] } = assignment;
  const note = useRef<HTMLDivElement>(null);
  const hasHadFocus = useRef(false);
  const isBehindDialog = useShell().dialogs.length > 0;
  useLayoutEffect(() => {
    if (isBehindDialog || hasHadFocus.current) return;
    hasHadFocus.current = true;
    note.current?.focus();
  }, [isBehindDialog]);
  return (
    <div ref={note} class="note" role="status" tabIndex={-1}>
      <p>
        <b>
          “<bdi>{title}</bdi>” is set
        </b>
        {also.length > 0 && ` for this class and ${count(also.length, "other", "others")}`}, and is due {momentOf(due)}.
      </p>
      {adjustments.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}

interface ListProps extends ClassProps {
  homework: ClassHomework;
  assignments: Http.Assignment[];
}

function AssignmentLists({ assignments, ...props }: ListProps): VNode {
  const isPast = ({ due }: Http.Assignment): boolean => Date.parse(due) < Date.now();
  const list = (title: string, some: Http.Assignment[]): VNode | false =>
    some.length > 0 && (
      <div>
        <h3 class="eyebrow">{title}</h3>
        <ul aria-label={title}>
          {some.map((each) => (
            <AssignmentRow key={each.id} {...props} assignment={each} />
          ))}
        </ul>
      </div>
    );
  return (
    <>
      {list(
        "To come",
        assignments.filter((each) => !isPast(each)),
      )}
      {list("Past their date", assignments.filter(isPast).reverse())}
      {assignments.length === 0 && <p class="empty">None was set in this school year.</p>}
    </>
  );
}

export function HomeworkPage({ schoolClass, setsHomework }: ClassProps & ClassRoute): VNode {
  const { id, archived } = schoolClass;
  const homework = useHomework(id);
  const { value, justSet } = homework;
  const isEmpty = value?.assignments.length === 0;
  const isChoosing = !archived && (setsHomework === true || isEmpty);
  const set = async (assignment: Http.NewAssignment): Promise<void> => {
    await homework.set(assignment);
    if (location.hash === setHomeworkLink(id)) goOnTo(classLink({ classId: id, tab: "homework" }));
  };
  return (
    <>
      {justSet && <JustSet key={justSet.id} assignment={justSet} />}
      {!archived && <MissingCards schoolClass={schoolClass} />}
      {isChoosing && <HomeworkChooser schoolClass={schoolClass} set={set} />}
      {(archived || !isEmpty) && (
        <Section
          title="Assignments"
          actions={
            !archived &&
            !isChoosing && (
              <LinkButton look="main" href={setHomeworkLink(id)}>
                Set homework
              </LinkButton>
            )
          }
        >
          {value && <Problem refusal={homework.refusal} />}
          <Await loaded={homework}>
            {({ assignments }) => (
              <AssignmentLists schoolClass={schoolClass} homework={homework} assignments={assignments} />
            )}
          </Await>
        </Section>
      )}
    </>
  );
}
