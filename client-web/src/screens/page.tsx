import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { App } from "../app";
import { screensOf } from "../games/fetched-screens";
import { PlayBar } from "../games/play-bar";
import { type Game, gameCalled } from "../protocol/games";
import { roundOf } from "../protocol/view";
import { Frame, type Screen, useRedrawing } from "../ui/frame";
import { useChange } from "../ui/hooks";
import { Entrance } from "./entrance";
import { Header } from "./header";
import { Home } from "./home";
import { useHostNotice } from "./host-notice";
import { Broken, Replaced, Returning } from "./interruptions";
import { Lobby } from "./lobby";
import { Results } from "./results";
import { offeredGames } from "./showcase";
import { AtTheDoor, WaitingForGame } from "./waiting";

type PlayerScreen = Screen & { game?: Game };

const loading = { key: "loading", title: "Loading", body: <p class="empty">Loading…</p> };

/** Nothing while the code of the room's game is on its way. */
function screenOf(app: App): PlayerScreen | undefined {
  const { entrance, party } = app;
  const player = party.active;
  if (player?.status === "replaced") return { key: "replaced", title: "Paused", body: <Replaced player={player} /> };
  if (player?.arrivals === 0) return { key: "returning", title: "Connecting", body: <Returning player={player} /> };
  if (entrance || !player) return { key: "entrance", title: "Join", body: <Entrance {...entrance} /> };
  if (player.door) return { key: "door", title: "At the door", body: <AtTheDoor player={player} {...player.door} /> };
  if (!player.view) return { key: "home", title: "Games", body: <Home player={player} /> };

  const { view } = player;
  // A lesson has no lobby in which to fetch a game, and its start should wait for no download.
  if (view.lesson) for (const { id } of offeredGames()) screensOf(id, app);
  if (view.lesson?.waiting) {
    return { key: "waiting", title: view.lesson.name, body: <WaitingForGame player={player} view={view} /> };
  }
  const game = gameCalled(view.game);
  const screens = screensOf(view.game, app);
  if (!game || screens === "missing") return { key: "unknown", title: "Reload", body: <Broken /> };
  if (screens === "coming") return undefined;
  const bodies = {
    lobby: () => <Lobby game={game} player={player} view={view} />,
    playing: () => (
      <>
        <PlayBar title={game.title} player={player} view={view}>
          {screens.Figures && <screens.Figures player={player} view={view} />}
        </PlayBar>
        <screens.Board player={player} view={view} />
      </>
    ),
    finished: () => <Results game={game} screens={screens} player={player} view={view} />,
  };
  return {
    key: `${roundOf(view)}-${view.phase}`,
    title: `${game.title} ${view.code}`,
    game,
    body: bodies[view.phase](),
  };
}

export function Page({ app }: { app: App }): VNode {
  const isBroken = useRedrawing(app);
  const wanted = isBroken ? { key: "broken", title: "Reload", body: <Broken /> } : screenOf(app);
  const shown = useRef<PlayerScreen>(loading);
  const screen = (shown.current = wanted ?? shown.current);
  // A fetch that began on a network that has since died may never end.
  useChange(app.party.leader?.arrivals, (_, before) => before && !wanted && location.reload());
  useHostNotice(app);
  const isAway = app.party.members.some(({ status, arrivals }) => status === "connecting" && arrivals > 0);
  return (
    <Frame
      shell={app}
      screen={screen}
      game={screen.game?.id}
      header={<Header game={screen.game} />}
      whileAway={isAway && "Your seat and moves are kept."}
    />
  );
}
