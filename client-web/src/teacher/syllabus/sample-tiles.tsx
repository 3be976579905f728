import type { VNode } from "preact";
import type { Http } from "../../protocol/types";

interface Props {
  label: string;
  /** Undefined until the server has answered. */
  forms?: Http.SampleForm[];
  whenEmpty: string;
}

export function SampleTiles({ label, forms, whenEmpty }: Props): VNode {
  return (
    <div class="sample" role="group" aria-label={label}>
      {forms?.length === 0 && <p>{whenEmpty}</p>}
      <ul>
        {forms?.map(({ text, part, entry, meaning, tags, reading }) => (
          <li key={`${entry} ${tags}`} title={[entry, meaning, reading].filter(Boolean).join("\n")}>
            <b lang="la">{text}</b> <small>{tags.replaceAll(".", " ") || part}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
