import type { VNode } from "preact";
import type { App } from "../app";
import { gameCalled } from "../games/catalogue";
import type { Game } from "../games/game";
import type { GameTypes, ViewOf } from "../protocol/types";
import { roundOf } from "../protocol/view";
import { Frame, type Screen, useRedrawing } from "../ui/frame";
import { Entrance } from "./entrance";
import { Header } from "./header";
import { Home } from "./home";
import { useHostNotice } from "./host-notice";
import { Broken, Replaced, Returning } from "./interruptions";
import { Lobby } from "./lobby";
import { Results } from "./results";
import { AtTheDoor, WaitingForGame } from "./waiting";

type PlayerScreen = Screen & { game?: Game };

function screenOf(app: App): PlayerScreen {
  const { entrance, party } = app;
  const player = party.active;
  if (player?.status === "replaced") return { key: "replaced", title: "Paused", body: <Replaced player={player} /> };
  if (player?.arrivals === 0) return { key: "returning", title: "Connecting", body: <Returning player={player} /> };
  if (entrance || !player) return { key: "entrance", title: "Join", body: <Entrance {...entrance} /> };
  if (player.door) return { key: "door", title: "At the door", body: <AtTheDoor player={player} {...player.door} /> };
  if (!player.view) return { key: "home", title: "Games", body: <Home player={player} /> };

  const view = player.view as ViewOf<GameTypes>;
  if (view.lesson?.waiting) {
    return { key: "waiting", title: view.lesson.name, body: <WaitingForGame player={player} view={view} /> };
  }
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

export function Page({ app }: { app: App }): VNode {
  const isBroken = useRedrawing(app);
  const screen: PlayerScreen = isBroken ? { key: "broken", title: "Reload", body: <Broken /> } : screenOf(app);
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
