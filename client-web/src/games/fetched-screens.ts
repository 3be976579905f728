import { importers } from "../../generated/game-screens";
import type { Shell } from "../ui/shell";
import type { GameScreens } from "./game";

type Fetched = GameScreens | "coming" | "missing";

const fetched = new Map<string, Fetched>();

/**
 * A game's code, which is fetched when it is first asked for; the page is then drawn again. What is "missing" needs a
 * reload, because a browser may never repeat an import that has failed.
 */
export function screensOf(id: string, shell: Shell): Fetched {
  const importer = importers[id];
  if (importer && !fetched.has(id)) {
    fetched.set(id, "coming");
    void importer()
      .then(
        (module) => fetched.set(id, module.default),
        () => fetched.set(id, "missing"),
      )
      .then(() => shell.redraw());
  }
  return fetched.get(id) ?? "missing";
}
