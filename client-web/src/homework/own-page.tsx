import type { VNode } from "preact";
import { useApp } from "../app";
import { signOut } from "../screens/room-actions";
import { GameArt, offeredGames } from "../screens/showcase";
import type { Player } from "../session/player";
import { Await, Button } from "../ui/controls";
import { Marks, ToDo } from "./assignments";
import { Chapters } from "./chapters";
import { Practice } from "./practice";
import { type Page, usePage } from "./use-page";
import { isDone } from "./wording";

function LessonCall({ player, code }: { player: Player; code: string }): VNode {
  const app = useApp();
  return (
    <div class="card lesson-call">
      <p class="lead">Your class is playing now.</p>
      <Button look="main" icon="enter" onClick={() => app.attempt(() => player.join(code))}>
        Join the lesson
      </Button>
    </div>
  );
}

function OtherGames(): VNode {
  const app = useApp();
  return (
    <section class="card stack other-games" aria-label="Other games">
      <div>
        {offeredGames().map((game) => (
          <div key={game.id} data-game={game.id}>
            <GameArt game={game} />
          </div>
        ))}
      </div>
      <Button onClick={() => app.showGames(true)}>Play other games</Button>
    </section>
  );
}

function Parts({ player, page: { pupil, assignments, chapters, practice } }: { player: Player; page: Page }): VNode {
  return (
    <>
      <div role="status">{pupil.lesson && <LessonCall player={player} code={pupil.lesson} />}</div>
      <div class="own-parts">
        <ToDo player={player} assignments={assignments.filter((each) => !isDone(each))} />
        <div class="stack">
          <Practice player={player} practice={practice} />
          <Marks player={player} assignments={assignments.filter(isDone).reverse()} />
          <Chapters chapters={chapters} />
          <OtherGames />
        </div>
      </div>
    </>
  );
}

export function OwnPage({ player }: { player: Player }): VNode {
  const app = useApp();
  const loaded = usePage(player);
  return (
    <div class="own-page">
      <div class="own-greeting">
        <div>
          <p class="eyebrow">
            <bdi>{loaded.value?.pupil.class}</bdi>
          </p>
          <h1>
            <span lang="la">Salve</span>, <bdi>{player.name}</bdi>!
          </h1>
        </div>
        <Button onClick={() => signOut(app, player)}>Sign out</Button>
      </div>
      <Await loaded={loaded}>{(page) => <Parts player={player} page={page} />}</Await>
    </div>
  );
}
