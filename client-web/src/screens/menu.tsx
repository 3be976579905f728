import type { VNode } from "preact";
import { useApp } from "../app";
import type { View } from "../protocol/types";
import { isPlaying } from "../protocol/view";
import { forget } from "../session/identities";
import type { Player } from "../session/player";
import { Check } from "../ui/choices";
import { Button } from "../ui/controls";
import { confirmation, Dialog, NameDialog } from "../ui/dialog";
import { prefer, preferences } from "../ui/preferences";
import { ThemeChoice } from "../ui/theme-choice";
import { CardDialog } from "./card-form";
import { abandonDeal, endGame, giveUp, leaveRoom, leaving, roomToShare, signOut } from "./room-actions";
import { Seats } from "./seats";

interface PartProps {
  player: Player;
  close: () => void;
}

function RoomPart({ view, player, close }: PartProps & { view: View }): VNode | null {
  const app = useApp();
  const instead = (act: () => void) => (): void => {
    close();
    act();
  };
  if (view.homework) {
    return isPlaying(view) ? (
      <section class="stack">
        <h3>Stuck?</h3>
        <div class="actions">
          <Button onClick={instead(() => abandonDeal(app, player, view))}>End this game</Button>
        </div>
      </section>
    ) : null;
  }
  return (
    <section class="stack">
      <h3>
        {view.lesson ? "Lesson" : "Room"} {view.code}
      </h3>
      <div class="actions">
        {isPlaying(view) && <Button onClick={instead(() => giveUp(app, player, view))}>Give up</Button>}
        {app.party.host && view.phase === "playing" && (
          <Button onClick={instead(() => endGame(app))}>End the game</Button>
        )}
        <Button onClick={instead(() => leaveRoom(app))}>{leaving(view)}</Button>
      </div>
      {view.phase !== "lobby" && !view.lesson && view.seats.length > 1 && <Seats view={view} />}
    </section>
  );
}

function PupilPart({ player }: PartProps): VNode {
  const app = useApp();
  return (
    <section class="stack">
      <h3>
        Signed in as <bdi>{player.name}</bdi>
      </h3>
      <div class="actions">
        <Button onClick={() => signOut(app, player)}>Sign out</Button>
        {player.card?.own && (
          <Button onClick={() => app.attempt(() => app.changePlayer(roomToShare(app, player.view)))}>
            Play as somebody else
          </Button>
        )}
      </div>
    </section>
  );
}

function PlayerPart({ player, close }: PartProps): VNode {
  const app = useApp();
  const rename = (): void => {
    close();
    app.open((closeName) => (
      <NameDialog
        title="Change my name"
        about="You stay the same player. A room that you are in keeps the old name."
        action="Change it"
        close={closeName}
        onName={(name) => app.party.rename(player, name)}
      />
    ));
  };
  const forgetMe = async (): Promise<void> => {
    await app.party.leave();
    if (player.identity) forget(player.identity);
    await app.changePlayer();
  };
  const warning = "This browser will no longer know you or your saved levels. Your scores stay in the top tens.";
  return (
    <section class="stack">
      <h3>Playing as {player.name}</h3>
      <div class="actions">
        {!player.view?.lesson && <Button onClick={rename}>Change my name</Button>}
        <Button onClick={() => app.attempt(() => app.changePlayer(roomToShare(app, player.view)))}>
          Play as somebody else
        </Button>
        <Button onClick={() => app.open((closeCard) => <CardDialog close={closeCard} />)}>I have a card</Button>
        {!player.view && (
          <Button onClick={() => app.open(confirmation("Forget me", warning, () => app.attempt(forgetMe)))}>
            Forget me
          </Button>
        )}
      </div>
    </section>
  );
}

export function Menu({ close }: { close: () => void }): VNode {
  const app = useApp();
  const player = app.party.active;
  const Who = player?.card ? PupilPart : PlayerPart;
  const choose = (change: Partial<typeof preferences>): void => {
    prefer(change);
    app.redraw();
  };
  return (
    <Dialog title="Menu" close={close}>
      <div class="sections">
        {player?.view && !app.entrance && <RoomPart view={player.view} player={player} close={close} />}
        {player && !app.entrance && <Who player={player} close={close} />}
        <section class="stack">
          <ThemeChoice />
          <Check
            label="The ? key opens the rules"
            value={preferences.hasHelpKey}
            onChange={(hasHelpKey) => choose({ hasHelpKey })}
          />
        </section>
      </div>
    </Dialog>
  );
}
