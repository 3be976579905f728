import type { VNode } from "preact";
import type { Bog } from "../../protocol/types";
import { duration } from "../../ui/format";
import { Board } from "./board";
import { gridOf, pathOfStart } from "./paths";

const example = gridOf(["acdt", "creo", "vbio", "atwl"].map((row) => Array.from(row)));

const reuses = {
  none: "No cube may be used twice.",
  apart: "A cube may be used again, but not twice in a row.",
  any: "A cube may be used again, even twice in a row.",
};

const remarksOnDeed = {
  none: "DEED cannot: it would use the D and the E twice.",
  apart: "DEED cannot: it would use the E twice in a row.",
  any: "So can DEED, which uses the D and the E twice.",
};

export function Help({ seconds = 180, min_length = 3, reuse = "none", bare_q, cancel_shared }: Bog.Options): VNode {
  return (
    <>
      <p class="lead">
        Find as many words as you can{seconds ? ` in ${duration(seconds)}.` : ". There is no time limit."}
      </p>
      <p>
        A word is a path through cubes that touch, at a side or a corner. {reuses[reuse]} A word needs at least{" "}
        {min_length} letters, and the Qu cube counts as two{bare_q && ", or as a Q alone"}. Everybody searches the same
        board, and sees only how many words the others have.
      </p>
      <h3>An example</h3>
      <div class="example">
        <Board grid={example} path={pathOfStart(example, "abet")} />
        <p>
          ABET starts in the bottom corner and climbs to the right. VAT, BAT, TAB and TOOL can be formed too.{" "}
          {remarksOnDeed[reuse]}
          {min_length > 3 && ` In this room, those of fewer than ${min_length} letters would be too short.`}
        </p>
      </div>
      <h3>Points</h3>
      <p>
        Three or four letters score 1, five 2, six 3, seven 5, and eight or more 11. A word that is refused costs
        nothing. If the dictionary lacks a real word, say so, and it goes to the teacher.
        {cancel_shared && " A word that two players find scores for neither."}
      </p>
      <h3>Three ways to play a word</h3>
      <ul>
        <li>
          Type it, and press <kbd>Enter</kbd> or <kbd>Space</kbd>. <kbd>Esc</kbd> clears it.
        </li>
        <li>Slide a finger or the mouse through its cubes, and let go. Slide back to undo a step.</li>
        <li>Tap its cubes one by one, and then Play.</li>
      </ul>
    </>
  );
}
