import type { VNode } from "preact";
import { useApp } from "../app";
import { ChangeOptions } from "../options/forms";
import type { Game } from "../protocol/games";
import type { View } from "../protocol/types";
import type { Player } from "../session/player";
import { announce } from "../ui/announce";
import { Button } from "../ui/controls";
import { NameDialog } from "../ui/dialog";
import { count } from "../ui/format";
import { useChange } from "../ui/hooks";
import { Help } from "./help";
import { Invitation } from "./invitation";
import { NextGame } from "./next-game";
import { leaveRoom } from "./room-actions";
import { Seats } from "./seats";

function FreeSeat({ game, view }: { game: Game; view: View }): VNode {
  const app = useApp();
  const addGuest = (): void =>
    app.open((close) => (
      <NameDialog
        title="Add a person at this device"
        about="You share the screen, and it follows the turn."
        action="Add"
        close={close}
        onName={(name) => app.party.addGuest(name, view.code)}
      />
    ));
  return (
    <div class="actions" role="group" aria-label="Fill a seat">
      {app.party.host &&
        game.computer_strengths.map((strength) => (
          <Button key={strength} look="quiet" onClick={() => app.command({ type: "room.add_computer", strength })}>
            + Computer, {strength}
          </Button>
        ))}
      {game.in_turns && (
        <Button look="quiet" onClick={addGuest}>
          + A person at this device
        </Button>
      )}
    </div>
  );
}

export function Lobby({ game, player, view }: { game: Game; player: Player; view: View }): VNode {
  const app = useApp();
  const { host } = app.party;
  const hasFreeSeat = view.seats.length < view.max_seats;
  const isSeated = view.you !== null;
  const changeSeat = (): void =>
    app.attempt(() => player.request({ type: "room.join", room: view.code, watch: isSeated }));

  const phrases = view.options_text;
  useChange(phrases.join(", "), (now) => announce(`The options are now: ${now}.`));
  useChange(view.seats.length, (seats, before) => {
    if (!host) return;
    announce(
      `${seats > before ? `${view.seats.at(-1)?.name ?? ""} has joined. ` : ""}${count(seats, "player", "players")}.`,
    );
  });

  const seatButton = (isSeated || hasFreeSeat) && (
    <Button look={isSeated || host ? undefined : "main"} onClick={changeSeat}>
      {isSeated ? "Only watch" : "Take a seat"}
    </Button>
  );

  return (
    <div class="lobby">
      <section class="card stack">
        <div>
          <p class="eyebrow">{view.private ? "Private lobby" : "Lobby"}</p>
          <h1>{game.title}</h1>
        </div>
        <ul class="facts" aria-label="Options">
          {phrases.map((phrase) => (
            <li key={phrase}>{phrase}</li>
          ))}
        </ul>
        <p class="soft">
          {view.ranked ? "This game counts for the top ten." : `Unranked. ${view.unranked_reason ?? ""}`}
        </p>
        {host ? (
          <div class="actions">
            <Button look="main" icon="play" onClick={() => app.command({ type: "room.start" })}>
              Start the game
            </Button>
            <Button
              onClick={() => app.open((close) => <ChangeOptions game={game} host={host} view={view} close={close} />)}
            >
              Options
            </Button>
          </div>
        ) : (
          <>
            <p class="waiting">
              {isSeated ? "You’re in." : view.next_game ? "You are watching." : "You are only watching."} Waiting for{" "}
              <bdi>{view.host_name}</bdi> to start.
            </p>
            <div class="actions">
              <Button onClick={() => app.open((close) => <Help game={game} close={close} />)}>Read the rules</Button>
              {seatButton}
            </div>
          </>
        )}
        {!hasFreeSeat && <NextGame player={player} view={view} />}
        {view.shown_as && (
          <p class="note">Outside lessons you are shown as {view.shown_as}. To use your own name, add your surname.</p>
        )}
        <h2 class="ruled">
          Players <small>{`${view.seats.length} of ${view.max_seats}`}</small>
        </h2>
        {view.seats.length === 0 && <p class="empty">Names appear here as people join.</p>}
        <Seats view={view} />
        {(game.in_turns || game.computer_strengths.length > 0) && hasFreeSeat && <FreeSeat game={game} view={view} />}
        <div class="actions foot">
          {host && seatButton}
          <Button onClick={() => leaveRoom(app)}>Leave</Button>
        </div>
      </section>
      <Invitation code={view.code} />
    </div>
  );
}
