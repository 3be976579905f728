import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { number } from "../../ui/format";
import { Section } from "../class/section";
import { keyOf, type Narrowing } from "../reports/occasions";
import { AcceptedRows, WrongRows } from "./answer-rows";
import { useAnswers } from "./use-answers";

/** Its content is drawn only while it is open, so each opening sorts the rows anew. */
function Fold({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}

/** Only the wrong answers of the lesson or the assignment are listed, if one is given. */
interface Props extends Narrowing {
  classId: string;
  /** It follows a running lesson. The class may see that page, so what pupils typed starts folded away. */
  live?: boolean;
  /** Marks and scores have changed. */
  onMended?: () => void;
}

function AnswersCard({ classId, lesson, assignment, live = false, onMended }: Props): VNode | null {
  const answers = useAnswers(classId, { lesson, assignment }, live);
  const { value } = answers;
  // Neither part vanishes when its last answer has been dealt with.
  const had = useRef({ wrong: false, accepted: false }).current;
  if (!value) return null;
  had.wrong ||= value.wrong.length > 0;
  had.accepted ||= value.accepted.length > 0;
  if (!had.wrong && (live || !had.accepted)) return null;

  const wrong = <WrongRows answers={answers} value={value} onMended={onMended} />;
  return (
    <Section
      title="Typed answers"
      about="Accept one, and it is right for good in all your classes. The marks are mended at once."
      class="typed-answers"
      game="verba"
    >
      {live ? <Fold title={`Marked wrong (${number(value.wrong.length)})`}>{wrong}</Fold> : wrong}
      {had.accepted && (
        <Fold title={`Accepted (${number(value.accepted.length)})`}>
          <AcceptedRows answers={answers} value={value} />
        </Fold>
      )}
    </Section>
  );
}

/** The typed answers that were marked wrong, for the teacher to overrule. It draws nothing if there are none. */
export function TypedAnswers(props: Props): VNode {
  return <AnswersCard key={`${props.classId} ${keyOf(props)}`} {...props} />;
}
