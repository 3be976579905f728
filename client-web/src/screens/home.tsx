import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../app";
import { NewRoom, playAlone } from "../options/forms";
import { type Game, gameCalled, offersLatin } from "../protocol/games";
import type { Message } from "../protocol/types";
import { isCardCode } from "../session/card-code";
import type { Player } from "../session/player";
import { Await, Button, Form, Problem } from "../ui/controls";
import { count } from "../ui/format";
import { useLoaded, useTask } from "../ui/hooks";
import { CodeField, isWatchable } from "./code-field";
import { GameArt, offeredGames } from "./showcase";

const roomListMs = 2000;
const phases = { lobby: "waiting to start", playing: "playing", finished: "finished" };

function GameCard({ game, player }: { game: Game; player: Player }): VNode {
  const app = useApp();
  const setUp = (): void => app.open((close) => <NewRoom game={game} player={player} close={close} />);
  return (
    <li class="card game-card" data-game={game.id}>
      <GameArt game={game} />
      <div class="stack">
        <div>
          <p class="eyebrow">
            {game.subject} · {game.in_turns ? `1 to ${game.max_seats} players` : `up to ${game.max_seats}`}
          </p>
          <h2>{game.title}</h2>
        </div>
        <p>{game.summary}</p>
        <div class="actions">
          <Button look="main" label={`Play ${game.title}`} onClick={() => app.attempt(() => playAlone(player, game))}>
            Play
          </Button>
          {offersLatin(game) && (
            <Button
              label={`Play in Latin: ${game.title}`}
              onClick={() => app.attempt(() => playAlone(player, game, { language: "latin" }))}
            >
              Play in Latin
            </Button>
          )}
          <Button label={`Set up a room for ${game.title}`} onClick={setUp}>
            Set up a room
          </Button>
        </div>
      </div>
    </li>
  );
}

function JoinByCode({ player }: { player: Player }): VNode {
  const app = useApp();
  const [room, setRoom] = useState("");
  const task = useTask();
  const join = (wait: boolean): void =>
    isCardCode(room) ? app.tryCard(room) : task.run(() => player.join(room, { wait }));
  return (
    <Form class="join" onSubmit={() => join(false)}>
      <CodeField value={room} onCode={setRoom} />
      <Button look="main">Join</Button>
      <Problem refusal={task.refusal} />
      {isWatchable(task.refusal?.code) && <Button onClick={() => join(true)}>Watch instead</Button>}
    </Form>
  );
}

function OpenRoom({ room, player }: { room: Message.RoomSummary; player: Player }): VNode {
  const app = useApp();
  const game = gameCalled(room.game);
  const hasSeat = room.phase === "lobby" && room.players < room.max_seats;
  // Whoever could have had a seat and chose to watch does not want one.
  const watch = (): void => app.attempt(() => player.join(room.code, hasSeat ? { watch: true } : { wait: true }));
  const facts = room.lesson
    ? ["a lesson", count(room.players, "pupil", "pupils")]
    : [...room.options_text, count(room.players, "player", "players"), phases[room.phase]];
  return (
    <li data-game={room.lesson ? undefined : room.game}>
      <span class="room-tag">{room.code}</span>
      <div>
        <strong>
          <bdi>{room.lesson ?? game?.title ?? room.game}</bdi> with <bdi>{room.host_name}</bdi>
        </strong>
        <small>{facts.join(" · ")}</small>
      </div>
      <div class="actions">
        {hasSeat && (
          <Button look="main" label={`Join ${room.code}`} onClick={() => app.attempt(() => player.join(room.code))}>
            Join
          </Button>
        )}
        {!room.lesson && (
          <Button label={`Watch ${room.code}`} onClick={watch}>
            Watch
          </Button>
        )}
      </div>
    </li>
  );
}

export function Home({ player }: { player: Player }): VNode {
  const app = useApp();
  const list = useLoaded("", () => player.request({ type: "room.list" }), roomListMs);
  return (
    <div class="home">
      {player.card && (
        <div class="actions">
          <Button icon="back" onClick={() => app.showGames(false)}>
            Back to my page
          </Button>
        </div>
      )}
      <div class="greeting">
        <h1>
          <span lang="la">Salve</span>, <bdi>{player.name}</bdi>!
        </h1>
        <JoinByCode player={player} />
      </div>
      <ul class="game-cards" aria-label="The games">
        {offeredGames().map((game) => (
          <GameCard key={game.id} game={game} player={player} />
        ))}
      </ul>
      <section class="card stack">
        <h2>Open rooms</h2>
        <Await loaded={list}>
          {({ rooms = [] }) => {
            const attended = rooms.filter(({ connected, lesson }) => connected > 0 || lesson);
            if (attended.length === 0) return <p class="empty">None just now. Set one up, and it appears here.</p>;
            return (
              <ul class="rooms">
                {attended.map((room) => (
                  <OpenRoom key={room.code} room={room} player={player} />
                ))}
              </ul>
            );
          }}
        </Await>
      </section>
    </div>
  );
}
