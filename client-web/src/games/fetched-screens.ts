import { importers } from "../../generated/game-screens";
import { FetchedPart, withStyles } from "../ui/fetched";
import type { Shell } from "../ui/shell";
import type { GameScreens } from "./game";

const parts = new Map(
  Object.entries(importers).map(([id, importer]) => [
    id,
    new FetchedPart(async () => (await withStyles(id, importer())).default),
  ]),
);

/** A game's code, which comes together with its styles. */
export const screensOf = (id: string, shell: Shell): GameScreens | "coming" | "missing" =>
  parts.get(id)?.get(shell) ?? "missing";
