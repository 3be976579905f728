import type { VNode } from "preact";
import type { Http } from "../../../protocol/types";
import { classes, count, number, ordinal } from "../../../ui/format";
import type { LessonProps } from "../live-lesson";
import { PupilTile } from "../pupil-tile";
import { useDragging } from "./dragging";
import { moveToNeighbour, moveToTeam, teamOf } from "./moving";
import { TeamName } from "./team-name";

const steps: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

function TeamHead({ team, place, unit }: { team: Http.Team; place: number; unit?: string }): VNode {
  const { name, pupils, score, rank } = team;
  return (
    <div class="team-head">
      <h3>
        <TeamName name={name} place={place} />
      </h3>{" "}
      <small>{count(pupils.length, "pupil", "pupils")}</small>{" "}
      <b title={score === null ? undefined : "The mean of its pupils’ scores"}>
        {rank !== null && ordinal(rank)}
        {rank !== null && score !== null && " · "}
        {score !== null && (
          <>
            {number(score)} <span class="spoken">{unit} on average</span>
          </>
        )}
      </b>
    </div>
  );
}

/** The teams side by side. They keep their order whoever leads, and their pupils keep the order that is given. */
export function TeamBoard({ live, lesson, pupils }: LessonProps & { pupils: Http.LessonPupil[] }): VNode {
  const { drag, grab } = useDragging((id, team) => {
    const pupil = pupils.find((each) => each.id === id);
    if (pupil && teamOf(lesson, id) !== team) moveToTeam(live, pupil, team);
  });
  const press = (pupil: Http.LessonPupil, event: KeyboardEvent): void => {
    const step = steps[event.key];
    if (!step || !event.shiftKey) return;
    event.preventDefault();
    if (!event.repeat) moveToNeighbour({ live, lesson }, pupil, step);
  };
  const member = (pupil: Http.LessonPupil): VNode => (
    <li
      key={pupil.id}
      class={classes(drag?.pupil === pupil.id && "is-dragged")}
      style={{ translate: drag?.pupil === pupil.id ? drag.offset : undefined }}
      onPointerDown={(event) => grab(pupil.id, event)}
      onKeyDown={(event) => press(pupil, event)}
    >
      <PupilTile live={live} lesson={lesson} pupil={pupil} isBrief />
    </li>
  );
  return (
    <div class="team-board">
      {lesson.teams.map((team, place) => (
        <div key={place} class={classes("team", drag?.over === place && "is-target")} data-team={place}>
          <TeamHead team={team} place={place} unit={lesson.activity?.score_unit} />
          <ul class="pupil-tiles" aria-label={`Pupils of ${team.name}`}>
            {pupils.filter(({ id }) => team.pupils.includes(id)).map(member)}
          </ul>
        </div>
      ))}
    </div>
  );
}
