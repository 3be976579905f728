import type { VNode } from "preact";
import { type Game, offersLatin } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { offeredGames } from "../../screens/showcase";
import { Button } from "../../ui/controls";
import { getClass } from "../api";
import { useReloadable } from "../reloadable";
import { SyllabusSummary } from "../syllabus/summary";
import { usePreviewOf } from "../syllabus/syllabus";
import { useTeacherApp } from "../teacher-app";
import { ActivityDialog } from "./activity-dialog";
import { lastOptions, listsOf, practisesWords, startsFromSyllabus, weaknessesIn } from "./activity-options";
import { type ChoiceProps, GameTile, usualOptions } from "./game-tile";
import { LastActivity } from "./last-activity";
import type { LessonProps } from "./live-lesson";
import { isHere } from "./status";

/** The game that a report has sent the teacher here for, to practise weak forms. */
export function usePlannedGame(): Game | undefined {
  const { route } = useTeacherApp();
  return offeredGames().find((game) => route.page === "lesson" && game.id === route.plan?.game && game.practises);
}

function GameChoice(props: LessonProps & ChoiceProps): VNode {
  const { live, lesson, game, schoolClass, trial } = props;
  const app = useTeacherApp();
  const isPlanned = usePlannedGame() === game;
  const weak = practisesWords(game) ? "words" : "forms";
  // A click may come before the class has been loaded, or just after its syllabus was set in another tab.
  const withClass = (act: (latest: Http.SchoolClass) => unknown) => (): void =>
    app.attempt(async () => act(await getClass(lesson.class.id)));
  const start = (weak_forms: boolean): (() => void) =>
    withClass((latest) =>
      live.start({ game: game.id, options: weak_forms ? {} : usualOptions(latest, game), weak_forms }),
    );
  const startInEnglish = withClass((latest) => {
    const last = lastOptions(latest.id, game, listsOf(latest));
    return live.start({ game: game.id, options: last.language === "latin" ? {} : last });
  });
  const setUp = (startsPasting: boolean): (() => void) =>
    withClass((latest) =>
      app.open((close) => (
        <ActivityDialog
          live={live}
          schoolClass={latest}
          game={game}
          trial={trial}
          isPlanned={isPlanned}
          startsPasting={startsPasting}
          close={close}
        />
      )),
    );
  return (
    <GameTile {...props} plan={isPlanned ? `${weaknessesIn(game)}, in the class’s words` : undefined}>
      <div class="actions">
        <Button look="main" label={`Start ${game.title}`} onClick={start(isPlanned)}>
          Start
        </Button>
        <Button label={`Options for ${game.title}`} onClick={setUp(false)}>
          Options
        </Button>
      </div>
      <div class="actions">
        {practisesWords(game) && (
          <Button look="quiet" label={`Paste a chapter for ${game.title}`} onClick={setUp(true)}>
            Paste a chapter
          </Button>
        )}
        {game.practises && !isPlanned && (
          <Button look="quiet" label={`Practise weak ${weak} in ${game.title}`} onClick={start(true)}>
            Weak {weak}
          </Button>
        )}
        {schoolClass && startsFromSyllabus(schoolClass, game) && offersLatin(game) && (
          <Button look="quiet" label={`Play ${game.title} in English`} onClick={startInEnglish}>
            In English
          </Button>
        )}
      </div>
    </GameTile>
  );
}

export function GameChooser({ live, lesson }: LessonProps): VNode {
  const { activity, pupils } = lesson;
  const schoolClass = useReloadable(lesson.class.id, () => getClass(lesson.class.id)).value;
  const trials = usePreviewOf(schoolClass, schoolClass?.syllabus).value?.games;
  return (
    <section class="card stage chooser">
      <div class="stage-head">
        {activity ? (
          <LastActivity live={live} lesson={lesson} activity={activity} />
        ) : (
          <>
            <h2>Pick a game</h2>
            <p class="summary soft">
              {pupils.some(isHere)
                ? "Everybody is seated at once, and latecomers join in."
                : "You can start once a pupil has joined."}
            </p>
          </>
        )}
      </div>
      {schoolClass && <SyllabusSummary schoolClass={schoolClass} />}
      <ul class="game-choices" aria-label="The games">
        {offeredGames().map((game) => (
          <GameChoice
            key={game.id}
            live={live}
            lesson={lesson}
            game={game}
            schoolClass={schoolClass}
            trial={trials?.find((each) => each.game === game.id)}
          />
        ))}
      </ul>
    </section>
  );
}
