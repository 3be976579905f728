import type { VNode } from "preact";
import { linesOf, widest, widthOf } from "./breaking";

const softHyphen = "\u00ad";

/** A tile's word. The style sheet sizes it by its width, and a screen reader gets it unbroken. */
export function LatinWord({ text }: { text: string | null }): VNode {
  const lines = linesOf(text ?? "");
  return (
    <>
      <span class="spoken" lang="la">
        {text}
      </span>
      <span class="latin" aria-hidden="true" style={{ "--whole": widthOf(text ?? ""), "--part": widest(lines) }}>
        {lines.join(" ").replace("- ", softHyphen)}
      </span>
    </>
  );
}
