import type { VNode } from "preact";
import type { Message } from "../../protocol/types";
import { Shape } from "./shape";

/** Each tile with every word that it can be, and all their readings. */
export function Readings({ tiles }: { tiles: Message.DescribedTile[] }): VNode {
  return (
    <dl class="readings">
      {tiles.map(({ id, text, colour, words }) => (
        <div key={id}>
          <dt>
            {colour && <Shape colour={colour} />} <span lang="la">{text}</span>
          </dt>
          {words.length === 0 && <dd>Matches only the other PRAEMIUM tile.</dd>}
          {words.map(({ entry, meaning, summary }) => (
            <dd key={entry}>
              {summary}{" "}
              <small>
                <span lang="la">{entry}</span>
                {meaning && `: ${meaning}`}
              </small>
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
