import type { VNode } from "preact";
import type { Dracones } from "../../protocol/types";
import { KeysHelp } from "../tiles/keys-help";
import { OptionsHelp } from "../tiles/options-help";
import { StillStacks, type Tile } from "./stacks";

const example: Omit<Tile, "id">[] = [
  { x: 0, y: 0, z: 0, free: false, text: null, kind: null },
  { x: 0, y: 0, z: 1, free: true, text: "dracō", kind: "noun" },
  { x: 2, y: 0, z: 0, free: true, text: "bonam", kind: "adjective" },
  { x: 1, y: 1, z: 0, free: false, text: "puellam", kind: "noun" },
  { x: 1, y: 2, z: 0, free: true, text: "magnus", kind: "adjective" },
];

export function Help({ layout = "standard", cases, seconds, macrons }: Dracones.Options): VNode {
  return (
    <>
      <p class="lead">Clear the table in pairs of a noun and an adjective that agree in case, number and gender.</p>
      <p>
        Declension and meaning do not matter, and a pair is right if any reading of the two words agrees. The two
        PRAEMIUM tiles match only each other.{cases && ` The deal is made of these cases: ${cases.join(", ")}.`}
      </p>
      <OptionsHelp seconds={seconds} macrons={macrons} />
      <p>
        You can take only <b>free</b> tiles, which are the bright ones. A tile is free when nothing lies on it, and its
        top or its bottom edge is open. A tile of the same height in the next row closes that edge, even if it overlaps
        only by half. Left and right do not matter. The dots on a tile give its height.
      </p>
      <h3>An example</h3>
      <div class="example">
        <StillStacks
          tiles={example}
          label="Dracō and bonam in the first row, puellam in the second, magnus in the third"
        />
        <p>
          <i lang="la">Dracō</i> and <i lang="la">magnus</i> are both nominative singular masculine: a pair.{" "}
          <i lang="la">Puellam</i> agrees with <i lang="la">bonam</i>, but is blocked above and below. Once{" "}
          <i lang="la">magnus</i> has gone, it is free.
        </p>
      </div>
      <p>Careless choices can leave no way out. If no two free tiles match, press “No more matches” to end the game.</p>
      <h3>Points</h3>
      <p>
        A pair scores 80, and the PRAEMIUM pair 100. A wrong pair costs 20, a wrong “no more matches” 5, a hint 3, and
        every five seconds 1.{layout === "standard" && " The best score on the standard layout is 2740."}
      </p>
      <KeysHelp />
    </>
  );
}
