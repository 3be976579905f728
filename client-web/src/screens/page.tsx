import { type ComponentChild, Fragment, type VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type App, AppContext } from "../app";
import { gameCalled } from "../games/catalogue";
import type { Game } from "../games/game";
import type { GameId, ViewOf } from "../protocol/types";
import { roundOf } from "../protocol/view";
import { Button } from "../ui/controls";
import { useChange } from "../ui/hooks";
import { Entrance } from "./entrance";
import { Header } from "./header";
import { Home } from "./home";
import { Broken, Replaced, Returning } from "./interruptions";
import { Lobby } from "./lobby";
import { Results } from "./results";

interface Screen {
  /** When it changes, the screen is a new one. */
  key: string;
  title: string;
  game?: Game;
  body: ComponentChild;
}

function screenOf(app: App): Screen {
  const { entrance, party } = app;
  const player = party.active;
  if (player?.status === "replaced") return { key: "replaced", title: "Paused", body: <Replaced player={player} /> };
  if (player?.arrivals === 0) return { key: "returning", title: "Connecting", body: <Returning player={player} /> };
  if (entrance || !player) return { key: "entrance", title: "Join", body: <Entrance {...entrance} /> };
  if (!player.view) return { key: "home", title: "Games", body: <Home player={player} /> };

  const view = player.view as ViewOf<GameId>;
  const game = gameCalled(view.game);
  if (!game) return { key: "unknown", title: "Reload", body: <Broken /> };
  const bodies = {
    lobby: () => <Lobby game={game} player={player} view={view} />,
    playing: () => game.play({ player, view }),
    finished: () => <Results game={game} player={player} view={view} />,
  };
  return {
    key: `${roundOf(view)}-${view.phase}`,
    title: `${game.title} ${view.code}`,
    game,
    body: bodies[view.phase](),
  };
}

function Notices({ app }: { app: App }): VNode {
  const isAway = app.party.members.some(({ status, arrivals }) => status === "connecting" && arrivals > 0);
  return (
    <div class="notices" role="status">
      {isAway && (
        <p class="away">
          Reconnecting… <span class="on-wide">Your seat and moves are kept.</span>
        </p>
      )}
      {app.notice && (
        <p class="notice">
          {app.notice}
          <Button look="bare" icon="close" onClick={() => app.notify("")}>
            Dismiss
          </Button>
        </p>
      )}
    </div>
  );
}

function useHostNotice(app: App): void {
  const view = app.party.leader?.view;
  useChange(view, (now, before) => {
    if (!now || now.code !== before?.code || now.host_name === before.host_name) return;
    if (now.hosting) app.notify("You are now the host.");
    else if (before.hosting) app.notify(`${now.host_name} became the host while you were away.`);
  });
}

export function Page({ app }: { app: App }): VNode {
  const [, setDrawings] = useState(0);
  app.redraw = (): void => setDrawings((drawings) => drawings + 1);
  const [fault] = useErrorBoundary((error) => console.error(error)) as unknown[];
  const screen: Screen = fault ? { key: "broken", title: "Reload", body: <Broken /> } : screenOf(app);
  useHostNotice(app);
  const main = useRef<HTMLElement>(null);

  // Dialogs go with their screen, in the same drawing, so that the next screen can take the focus at once.
  const lastKey = useRef(screen.key);
  if (lastKey.current !== screen.key) app.dialogs = [];
  lastKey.current = screen.key;

  useLayoutEffect(() => {
    document.title = `${screen.title} · Ludus`;
  }, [screen.title]);
  // The focus never starts on a button, where a key meant for the screen before could press it.
  useLayoutEffect(() => {
    if (main.current?.contains(document.activeElement)) return;
    const start = main.current?.querySelector<HTMLElement>("[autofocus]") ?? main.current?.querySelector("h1");
    if (start?.tagName === "H1") start.tabIndex = -1;
    start?.focus({ preventScroll: true });
    if (start instanceof HTMLInputElement && screen.key === "entrance") start.select();
    scrollTo(0, 0);
  }, [screen.key]);

  return (
    <AppContext.Provider value={app}>
      <div class="page" data-game={screen.game?.id}>
        <Header game={screen.game} />
        <Notices app={app} />
        <main key={screen.key} ref={main}>
          {screen.body}
        </main>
        {app.dialogs.map(({ key, make }) => (
          <Fragment key={key}>{make(() => app.close(key))}</Fragment>
        ))}
      </div>
    </AppContext.Provider>
  );
}
