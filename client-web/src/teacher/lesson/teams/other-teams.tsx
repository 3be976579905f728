import type { VNode } from "preact";
import type { Http } from "../../../protocol/types";
import { Button } from "../../../ui/controls";
import type { LessonProps } from "../live-lesson";
import { moveToTeam, teamOf } from "./moving";
import { TeamName } from "./team-name";

interface Props extends LessonProps {
  pupil: Http.LessonPupil;
  onMove: () => void;
}

/** A button for each team that the pupil can be moved to. It is the way to move one by touch. */
export function OtherTeams({ live, lesson, pupil, onMove }: Props): VNode | null {
  const own = teamOf(lesson, pupil.id);
  if (own === undefined) return null;
  const move = (place: number): void => {
    onMove();
    moveToTeam(live, pupil, place);
  };
  return (
    <section class="stack">
      <p>
        In the team <TeamName name={lesson.teams[own]?.name ?? ""} place={own} />. Move to:
      </p>
      <div class="actions">
        {lesson.teams.map(
          ({ name }, place) =>
            place !== own && (
              <Button key={place} label={`Move to ${name}`} onClick={() => move(place)}>
                <TeamName name={name} place={place} />
              </Button>
            ),
        )}
      </div>
    </section>
  );
}
