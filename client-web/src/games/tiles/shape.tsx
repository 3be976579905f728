import type { VNode } from "preact";
import type { Message } from "../../protocol/types";

export type Colour = NonNullable<Message.DescribedTile["colour"]>;

export const shapeNames = { red: "circle", green: "triangle", blue: "square" };

const outlines = { red: "M12 2a10 10 0 1 0 .01 0z", green: "M12 2l11 19.5H1z", blue: "M3 3h18v18H3z" };

/** Colour is never the only cue. */
export function Shape({ colour }: { colour: Colour }): VNode {
  return (
    <svg
      class="shape"
      data-colour={colour}
      viewBox="0 0 24 24"
      role="img"
      aria-label={`${colour} ${shapeNames[colour]}`}
    >
      <path d={outlines[colour]} />
    </svg>
  );
}
