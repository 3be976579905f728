import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useApp } from "../app";
import type { Game } from "../protocol/games";
import { isPlaying, showsStandings } from "../protocol/view";
import { Button } from "../ui/controls";
import { useLatest } from "../ui/hooks";
import { Logo } from "../ui/icon";
import { preferences } from "../ui/preferences";
import { Help } from "./help";
import { Menu } from "./menu";
import { putAside } from "./room-actions";
import { TopTens } from "./top-tens";

export function Header({ game }: { game?: Game }): VNode {
  const app = useApp();
  const player = app.party.active;
  const view = player?.view;
  const showHelp = useLatest(() => app.open((close) => <Help game={game} close={close} />));

  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof HTMLInputElement && !event.target.classList.contains("word");
      if (event.key !== "?" || !preferences.hasHelpKey || isTyping || app.dialogs.length > 0) return;
      event.preventDefault();
      showHelp.current();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [app, showHelp]);

  return (
    <header class="masthead">
      <Logo />
      {view && !view.homework && !app.entrance && (
        <p class="room-tag">
          <span class="spoken">Room </span>
          {view.code}
        </p>
      )}
      <nav aria-label="Ludus">
        {player && view?.homework && isPlaying(view) && (
          <Button look="quiet" onClick={() => putAside(app, player)}>
            Finish later
          </Button>
        )}
        <Button look="brief" icon="help" onClick={showHelp.current}>
          How to play
        </Button>
        {!app.needsCard && (!view || showsStandings(view)) && (
          <Button
            look="brief"
            icon="cup"
            onClick={() => app.open((close) => <TopTens first={game && view?.board} close={close} />)}
          >
            Top tens
          </Button>
        )}
        <Button look="brief" icon="more" onClick={() => app.open((close) => <Menu close={close} />)}>
          {player?.name && (
            <>
              <bdi>{view?.lesson ? player.seatName : player.name}</bdi>’s{" "}
            </>
          )}
          {player?.name ? "menu" : "Menu"}
        </Button>
      </nav>
    </header>
  );
}
