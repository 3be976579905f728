import { importers } from "../../generated/game-screens";
import { FetchedPart } from "../ui/fetched";
import type { Shell } from "../ui/shell";
import type { GameScreens } from "./game";

/** The path of each game's style sheet, which tools/build.js fills in. */
declare const gameStyleSheets: Record<string, string | undefined>;

function fetchStyles(href: string): Promise<unknown> {
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror })),
  );
}

const parts = new Map(
  Object.entries(importers).map(([id, importer]) => {
    const styles = gameStyleSheets[id];
    const fetch = async (): Promise<GameScreens> =>
      (await Promise.all([importer(), styles && fetchStyles(styles)]))[0].default;
    return [id, new FetchedPart(fetch)];
  }),
);

/** A game's code, which comes together with its styles. */
export const screensOf = (id: string, shell: Shell): GameScreens | "coming" | "missing" =>
  parts.get(id)?.get(shell) ?? "missing";
