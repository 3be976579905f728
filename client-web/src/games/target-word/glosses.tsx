import type { VNode } from "preact";
import type { TargetWord } from "../../protocol/types";

type Props = Pick<TargetWord.Player, "glosses">;

/** The entry and meaning of a Latin target, to follow it in a sentence. */
export function glossesInBrackets({ glosses = [] }: Props): string {
  const texts = glosses.map(({ entry, meaning }) => (meaning ? `${entry}: ${meaning}` : entry));
  return texts.length > 0 ? ` (${texts.join("; ")})` : "";
}

export function Glosses({ glosses = [] }: Props): VNode | null {
  if (glosses.length === 0) return null;
  return (
    <ul class="target-glosses" aria-label="Meaning">
      {glosses.map(({ entry, meaning }) => (
        <li key={entry + meaning}>
          <b lang="la">{entry}</b> {meaning}
        </li>
      ))}
    </ul>
  );
}
