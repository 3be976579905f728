import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { Await } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { count, number } from "../../ui/format";
import { useLoaded } from "../../ui/hooks";
import { request } from "../api";
import { momentOf } from "../reports/dates";
import { type GradedPupil, percentText, SignAndWord, standingOf } from "./standing";

type Work = Http.MarkedWork;

function Summary({ work: { assignment, mark, done_at } }: { work: Work }): VNode {
  return (
    <ul class="work-summary">
      <li>
        <SignAndWord standing={standingOf(mark)} /> {done_at && <span>on {momentOf(done_at)}</span>}
      </li>
      {mark.percent !== null && (
        <li>
          <b>{percentText(mark.percent)}</b> right at first try: {number(mark.right)} of {number(mark.tries)}
        </li>
      )}
      <li class="soft">
        Goal: {mark.status === "started" && `${number(mark.progress)} of `}
        {assignment.goal_text}. Due {momentOf(assignment.due)}.
      </li>
    </ul>
  );
}

function Mistake({ mistake: { asked, given, expected, note } }: { mistake: Work["mistakes"][number] }): VNode {
  return (
    <li>
      <b>{asked}</b>
      {expected !== null && (
        <dl>
          <dt>Given</dt>
          <dd>{given === null ? <i class="soft">No answer</i> : <bdi>{given}</bdi>}</dd>
          <dt>Expected</dt>
          <dd>
            <bdi>{expected}</bdi>
          </dd>
        </dl>
      )}
      {note && <p class="soft">{note}</p>}
    </li>
  );
}

function whyNoMistakes({ mark }: Work, pupil: GradedPupil): string {
  if (mark.status === "not_started")
    return pupil.has_card ? "This work has not been started." : "This pupil has no card, and needs one for homework.";
  return mark.tries > 0 ? "There were no mistakes." : "Nothing was marked right or wrong.";
}

function Mistakes({ work, pupil }: { work: Work; pupil: GradedPupil }): VNode {
  const { mistakes, mark } = work;
  if (mistakes.length === 0) return <p class="empty">{whyNoMistakes(work, pupil)}</p>;
  const made = mark.tries - mark.right;
  return (
    <div>
      <h3>
        {made > mistakes.length && `The latest ${mistakes.length} of `}
        {count(made, "mistake", "mistakes")}
      </h3>
      <ol class="work-mistakes" tabIndex={0} aria-label="Mistakes">
        {mistakes.map((mistake, place) => (
          <Mistake key={place} mistake={mistake} />
        ))}
      </ol>
    </div>
  );
}

interface Props {
  classId: string;
  assignment: Http.Assignment;
  pupil: GradedPupil;
  close: () => void;
}

/** One pupil's mark in one assignment, with their mistakes. */
export function MarkedWorkDialog({ classId, assignment, pupil, close }: Props): VNode {
  const loaded = useLoaded("", () =>
    request("get", "/classes/{class}/gradebook/{assignment}/{pupil}", {
      path: { class: classId, assignment: assignment.id, pupil: pupil.id },
    }),
  );
  return (
    <Dialog title={pupil.name} game={assignment.game} close={close}>
      <div class="stack marked-work">
        <p class="lead">
          <bdi>{assignment.title}</bdi>
        </p>
        <Await loaded={loaded}>
          {(work) => (
            <>
              <Summary work={work} />
              <Mistakes work={work} pupil={pupil} />
            </>
          )}
        </Await>
      </div>
    </Dialog>
  );
}
