import type { VNode } from "preact";
import type { Verba } from "../../protocol/types";

type Kind = Verba.Question["kind"];

/** Latin is marked as such. A meaning may be in any script, and runs in its own direction. */
function Words({ text, isLatin }: { text: string; isLatin: boolean }): VNode {
  return isLatin ? <span lang="la">{text}</span> : <bdi dir="auto">{text}</bdi>;
}

export function Prompt({ kind, prompt }: { kind: Kind; prompt: string }): VNode {
  return <Words text={prompt} isLatin={kind !== "latin"} />;
}

export const isAnsweredInLatin = (kind: Kind): boolean => kind === "latin" || kind === "form";

export function Answer({ kind, text }: { kind: Kind; text: string }): VNode {
  return <Words text={text} isLatin={isAnsweredInLatin(kind)} />;
}

/** What was asked, as "rēx" or "rēx, genitive plural". */
export function Asked({ kind, prompt, reading }: Pick<Verba.Question, "kind" | "prompt" | "reading">): VNode {
  return (
    <>
      <Prompt kind={kind} prompt={prompt} />
      {reading && `, ${reading}`}
    </>
  );
}
