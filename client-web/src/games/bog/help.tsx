import type { VNode } from "preact";
import { Board } from "./board";
import { gridOf, pathOfStart } from "./paths";

const example = gridOf(["acdt", "creo", "vbio", "atwl"].map((row) => Array.from(row)));

export function Help(): VNode {
  return (
    <>
      <p class="lead">Find as many words as you can before the time runs out.</p>
      <p>
        A word is a path through cubes that touch, at a side or a corner, with no cube used twice. It needs at least
        three letters, and the Qu cube counts as two. Everybody searches the same board, and sees only how many words
        the others have.
      </p>
      <h3>An example</h3>
      <div class="example">
        <Board grid={example} path={pathOfStart(example, "abet")} />
        <p>
          ABET starts in the bottom corner and climbs to the right. VAT, BAT, TAB and TOOL can be formed too. DEED
          cannot: it would use the D and the E twice.
        </p>
      </div>
      <h3>Points</h3>
      <p>
        Three or four letters score 1, five 2, six 3, seven 5, and eight or more 11. A word that is refused costs
        nothing. If the dictionary lacks a real word, say so, and it goes to the teacher. A room’s options can change
        these rules.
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
