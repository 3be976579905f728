import type { VNode } from "preact";
import { breakable } from "./breaking";

/** A tile's word. The style sheet sizes it by its length, and a screen reader gets it unbroken. */
export function LatinWord({ text }: { text: string | null }): VNode {
  const shown = breakable(text ?? "");
  const lines = shown.replace("\u00ad", "- ").split(" ");
  return (
    <>
      <span class="spoken" lang="la">
        {text}
      </span>
      <span
        class="latin"
        aria-hidden="true"
        style={{ "--whole": (text ?? "").length, "--part": Math.max(...lines.map(({ length }) => length)) }}
      >
        {shown}
      </span>
    </>
  );
}
