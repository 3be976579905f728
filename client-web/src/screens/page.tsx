import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { App } from "../app";
import { screensOf } from "../games/fetched-screens";
import { type Game, gameCalled } from "../protocol/games";
import { roundOf } from "../protocol/view";
import { FetchedPart, isFetching, withStyles } from "../ui/fetched";
import { Frame, type Screen, useRedrawing } from "../ui/frame";
import { useChange } from "../ui/hooks";
import { CardEntrance, Entrance } from "./entrance";
import { Header } from "./header";
import { useHostNotice } from "./host-notice";
import { Broken, Replaced, Returning, StillThere } from "./interruptions";
import { offeredGames } from "./showcase";
import { AtTheDoor, WaitingForGame } from "./waiting";

type PlayerScreen = Screen & { game?: Game };

const loading = { key: "loading", title: "Loading", body: <p class="empty">Loading…</p> };
const broken: PlayerScreen = { key: "broken", title: "Reload", body: <Broken /> };

const namedScreens = new FetchedPart(() => import("./named-screens"));
const pupilScreens = new FetchedPart(() => withStyles("homework", import("../homework/homework")));

/** Nothing while the code that it needs is on its way. */
function screenOf(app: App): PlayerScreen | undefined {
  const { entrance, party } = app;
  const player = party.active;
  const forPupils = app.cardCode || player?.card ? pupilScreens.get(app) : undefined;
  if (forPupils === "missing") return broken;
  if (forPupils === "coming") return undefined;
  if (forPupils && app.cardCode) {
    return { key: `card-${app.cardCode}`, title: "Sign in", body: <forPupils.SigningIn code={app.cardCode} /> };
  }
  if (player?.status === "replaced") return { key: "replaced", title: "Paused", body: <Replaced player={player} /> };
  if (player?.arrivals === 0) return { key: "returning", title: "Connecting", body: <Returning player={player} /> };
  if (app.needsCard) return { key: "card-entrance", title: "Sign in", body: <CardEntrance {...entrance} /> };
  if (entrance || !player) return { key: "entrance", title: "Join", body: <Entrance {...entrance} /> };
  if (player.door) return { key: "door", title: "At the door", body: <AtTheDoor player={player} {...player.door} /> };

  const { view } = player;
  if (forPupils && !view && !app.isAtGames) {
    return { key: `page-${player.card?.pupil ?? ""}`, title: "My page", body: <forPupils.OwnPage player={player} /> };
  }
  const shared = namedScreens.get(app);
  // A lesson has no lobby in which to fetch a game, and its start should wait for no download.
  if (view?.lesson) for (const { id } of offeredGames()) screensOf(id, app);
  if (view?.lesson?.waiting) {
    return { key: "waiting", title: view.lesson.name, body: <WaitingForGame player={player} view={view} /> };
  }
  const screens = view && screensOf(view.game, app);
  if (shared === "missing" || screens === "missing") return broken;
  if (shared === "coming" || screens === "coming") return undefined;
  const { Home, Lobby, PlayBar, Results } = shared;
  if (!view || !screens) return { key: "home", title: "Games", body: <Home player={player} /> };
  const game = gameCalled(view.game);
  if (!game) return broken;
  const homework = view.homework && forPupils;
  const Ending = homework?.Results ?? Results;
  const bodies = {
    lobby: () => <Lobby game={game} player={player} view={view} />,
    playing: () => (
      <>
        <PlayBar
          title={game.title}
          player={player}
          view={view}
          heading={homework && <homework.Heading player={player} view={view} />}
        >
          {screens.Figures && <screens.Figures player={player} view={view} />}
        </PlayBar>
        <screens.Board player={player} view={view} />
      </>
    ),
    finished: () => <Ending game={game} screens={screens} player={player} view={view} />,
  };
  return {
    key: `${roundOf(view)}-${view.phase}`,
    title: homework ? game.title : `${game.title} ${view.code}`,
    game,
    body: bodies[view.phase](),
  };
}

export function Page({ app }: { app: App }): VNode {
  const isBroken = useRedrawing(app);
  const wanted = isBroken ? broken : screenOf(app);
  const shown = useRef<PlayerScreen>(loading);
  const screen = (shown.current = wanted ?? shown.current);
  // A fetch that began on a network that has since died may never end.
  useChange(app.party.leader?.arrivals, (_, before) => before && isFetching() && location.reload());
  useHostNotice(app);
  const isAway = app.party.members.some(({ status, arrivals }) => status === "connecting" && arrivals > 0);
  return (
    <Frame
      shell={app}
      screen={screen}
      game={screen.game?.id}
      header={
        <>
          <Header game={screen.game} />
          {app.visit.isEnding && <StillThere />}
        </>
      }
      whileAway={isAway && "Your seat and moves are kept."}
    />
  );
}
