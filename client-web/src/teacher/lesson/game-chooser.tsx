import type { VNode } from "preact";
import type { OfferedList } from "../../options/list-field";
import { useRules } from "../../options/rules";
import type { Game } from "../../protocol/games";
import { GameArt, offeredGames } from "../../screens/showcase";
import { Button } from "../../ui/controls";
import { classes } from "../../ui/format";
import { useLoaded } from "../../ui/hooks";
import { useTeacherApp } from "../teacher-app";
import { ActivityDialog } from "./activity-dialog";
import { lastOptions, listsOf } from "./activity-options";
import { LastActivity } from "./last-activity";
import type { LessonProps } from "./live-lesson";
import { isHere } from "./status";

/** The game that a report has sent the teacher here for, to practise weak forms. */
export function usePlannedGame(): Game | undefined {
  const { route } = useTeacherApp();
  return offeredGames().find((game) => route.page === "lesson" && game.id === route.plan?.game && game.practises);
}

function GameChoice({ live, lesson, game, lists }: LessonProps & { game: Game; lists?: OfferedList[] }): VNode {
  const app = useTeacherApp();
  const isPlanned = usePlannedGame() === game;
  const options = lastOptions(lesson.class.id, game, lists);
  const phrases = useRules(game, options)?.options_text ?? [];
  const start = (weak_forms: boolean) => (): void =>
    app.attempt(() => live.start({ game: game.id, options: weak_forms ? {} : options, weak_forms }));
  const setUp = (): void =>
    app.open((close) => (
      <ActivityDialog
        live={live}
        classId={lesson.class.id}
        game={game}
        startingFrom={options}
        isPlanned={isPlanned}
        close={close}
      />
    ));
  return (
    <li class={classes("game-choice", isPlanned && "planned")} data-game={game.id}>
      <GameArt game={game} />
      <div class="game-words">
        <h3>{game.title}</h3>
        <small>{isPlanned ? "weak forms, in the class’s words" : phrases.join(" · ")}</small>
      </div>
      <div class="actions">
        <Button look="main" label={`Start ${game.title}`} onClick={start(isPlanned)}>
          Start
        </Button>
        <Button label={`Options for ${game.title}`} onClick={setUp}>
          Options
        </Button>
        {game.practises && !isPlanned && (
          <Button look="quiet" label={`Practise weak forms in ${game.title}`} onClick={start(true)}>
            Weak forms
          </Button>
        )}
      </div>
    </li>
  );
}

export function GameChooser({ live, lesson }: LessonProps): VNode {
  const { activity, pupils } = lesson;
  const lists = useLoaded(lesson.class.id, () => listsOf(lesson.class.id)).value;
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
      <ul class="game-choices" aria-label="The games">
        {offeredGames().map((game) => (
          <GameChoice key={game.id} live={live} lesson={lesson} game={game} lists={lists} />
        ))}
      </ul>
    </section>
  );
}
