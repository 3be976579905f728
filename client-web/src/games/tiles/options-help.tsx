import type { VNode } from "preact";
import { duration } from "../../ui/format";
import type { TileTypes } from "./tile";

/** What the options that both Latin games have change in the rules. */
export function OptionsHelp({ seconds, macrons = true }: Pick<TileTypes["options"], "seconds" | "macrons">): VNode {
  return (
    <>
      {seconds ? <p>The game ends after {duration(seconds)}.</p> : null}
      {!macrons && (
        <p>
          No macrons are shown, so a spelling counts with any: <i lang="la">puella</i> is also ablative, and{" "}
          <i lang="la">venit</i> also perfect.
        </p>
      )}
    </>
  );
}
