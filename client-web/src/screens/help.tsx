import { Fragment, type VNode } from "preact";
import { useApp } from "../app";
import { screensOf } from "../games/fetched-screens";
import { Clock } from "../games/play-bar";
import { useRules } from "../options/rules";
import type { Game } from "../protocol/games";
import type { View } from "../protocol/types";
import { isPlaying } from "../protocol/view";
import { Dialog } from "../ui/dialog";
import { type Tab, Tabs } from "../ui/tabs";
import { offeredGames } from "./showcase";

/** The server's rules, under the room's options if there is a room, with what the game's own code adds about the screen. */
function Rules({ game, view }: { game: Game; view?: View | null }): VNode {
  const fetched = screensOf(game.id, useApp());
  const screens = typeof fetched === "object" ? fetched : undefined;
  const sections =
    useRules(game, view?.options, view ? Math.max(1, view.seats.length) : undefined)?.rules ?? game.rules;
  return (
    <div class="prose" data-game={game.id}>
      {sections.map(({ heading, paragraphs }, section) => (
        <Fragment key={section}>
          {heading && <h3>{heading}</h3>}
          {paragraphs.map((text, paragraph) => (
            <p key={paragraph} class={section + paragraph === 0 ? "lead" : undefined}>
              {text}
            </p>
          ))}
          {section === 0 && screens?.Example && <screens.Example options={view?.options ?? {}} />}
        </Fragment>
      ))}
      {screens?.Controls && <screens.Controls />}
    </div>
  );
}

export function Help({ game, close }: { game?: Game; close: () => void }): VNode {
  const player = useApp().party.active;
  const view = player?.view;
  const isRunning = view && isPlaying(view) && view.clock.running && view.clock.pace !== "none";
  return (
    <Dialog title={`How to play ${game?.title ?? ""}`} close={close} isWide>
      {player && isRunning && (
        <div class="note running">
          The game goes on. <Clock player={player} view={view} />
        </div>
      )}
      {game ? (
        <Rules game={game} view={view} />
      ) : (
        <Tabs label="Games" tabs={offeredGames().map((each): Tab => [each.title, () => <Rules game={each} />])} />
      )}
    </Dialog>
  );
}
