import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { count } from "../../ui/format";
import { byName } from "../class/managed-class";
import { ConfirmAll } from "./devices";
import type { LessonProps } from "./live-lesson";
import { PupilTile, StatusLabel } from "./pupil-tile";
import { isHere, troubles } from "./status";
import { teamOf } from "./teams/moving";
import { TeamBoard } from "./teams/team-board";

/** By name, as of the activity's start. Whoever comes later goes last, so that nobody moves under the pointer. */
function useSteadyOrder({ pupils, activity }: Http.Lesson): Http.LessonPupil[] {
  const kept = useRef<{ activity?: number; ids: Set<string> }>({ ids: new Set() });
  if (kept.current.activity !== activity?.number) kept.current = { activity: activity?.number, ids: new Set() };
  const { ids } = kept.current;
  for (const { id } of byName(pupils)) ids.add(id);
  return [...ids].flatMap((id) => pupils.find((pupil) => pupil.id === id) ?? []);
}

/** A pupil who changes team gets a new tile, which takes the focus if the old one had it. */
function useFocusOnSamePupil(): RefObject<HTMLElement> {
  const register = useRef<HTMLElement>(null);
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (!(focused instanceof HTMLElement) || focused.isConnected) return;
    const tiles = [...(register.current?.querySelectorAll<HTMLElement>(".pupil") ?? [])];
    tiles.find(({ dataset }) => dataset.pupil === focused.dataset.pupil)?.focus();
  });
  return register;
}

export function Pupils({ live, lesson }: LessonProps): VNode {
  const pupils = useSteadyOrder(lesson);
  const register = useFocusOnSamePupil();
  const hasTeams = lesson.teams.length > 0;
  const inNoTeam = pupils.filter(({ id }) => teamOf(lesson, id) === undefined);
  const here = pupils.filter(isHere).length;
  const tallies = troubles.map((status) => ({
    status,
    times: pupils.filter((pupil) => pupil.status === status).length,
  }));
  return (
    <section ref={register} class="card register">
      <div class="register-head">
        <h2>
          {here < pupils.length && `${here} of `}
          {count(pupils.length, "pupil", "pupils")} here
        </h2>
        <ConfirmAll live={live} lesson={lesson} />
        <ul class="tallies" aria-label="Who needs help">
          {tallies.map(
            ({ status, times }) =>
              times > 0 && (
                <li key={status} data-status={status}>
                  <StatusLabel status={status} times={times} />
                </li>
              ),
          )}
        </ul>
      </div>
      {pupils.length === 0 && (
        <p class="empty">Show the class the address and the code. Pupils appear here as they join.</p>
      )}
      {hasTeams && <TeamBoard live={live} lesson={lesson} pupils={pupils} />}
      <ul class="pupil-tiles" aria-label={hasTeams ? "Pupils in no team" : "Pupils"}>
        {inNoTeam.map((pupil) => (
          <li key={pupil.id}>
            <PupilTile live={live} lesson={lesson} pupil={pupil} />
          </li>
        ))}
      </ul>
    </section>
  );
}
