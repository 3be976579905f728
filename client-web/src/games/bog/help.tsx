import type { VNode } from "preact";
import type { Bog } from "../../protocol/types";
import { Board } from "./board";
import { gridOf, isLatin, pathOfStart } from "./paths";

const example = gridOf(["acdt", "creo", "vbio", "atwl"].map((row) => Array.from(row)));
const latinExample = gridOf(
  ["amor", "tise", "uand", "lcem"].map((row) => Array.from(row)),
  { language: "latin" },
);

const remarksOnDeed = {
  none: "DEED cannot: it would use the D and the E twice.",
  apart: "DEED cannot: it would use the E twice in a row.",
  any: "So can DEED, which uses the D and the E twice.",
};

function LatinExample(): VNode {
  return (
    <>
      <Board grid={latinExample} path={pathOfStart(latinExample, "vita")} />
      <p>VITA starts on the U, which is also V. AMO, AMOR, ROSA and VIA can be formed too.</p>
    </>
  );
}

function EnglishExample({ min_length = 0, reuse = "none" }: Bog.Options): VNode {
  return (
    <>
      <Board grid={example} path={pathOfStart(example, "abet")} />
      <p>
        ABET starts in the bottom corner and climbs to the right. VAT, BAT, TAB and TOOL can be formed too.{" "}
        {remarksOnDeed[reuse]}
        {min_length > "vat".length && ` In this room, those of fewer than ${min_length} letters would be too short.`}
      </p>
    </>
  );
}

export function Example({ options }: { options: Bog.Options }): VNode {
  return (
    <>
      <h3>An example</h3>
      <div class="example">{isLatin({ options }) ? <LatinExample /> : <EnglishExample {...options} />}</div>
    </>
  );
}

export function Controls(): VNode {
  return (
    <>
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
