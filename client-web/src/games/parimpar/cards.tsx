import type { VNode } from "preact";
import type { Parimpar } from "../../protocol/types";
import { ArrowGroup } from "../../ui/arrow-group";
import { classes } from "../../ui/format";
import { LatinWord } from "../tiles/latin-word";
import { Shape, shapeNames } from "../tiles/shape";
import type { TableProps } from "../tiles/tile";

export type Card = Parimpar.State["tiles"][number];
type Look = Pick<Card, "text" | "colour">;

const openPlaces = 12;

export const nameOf = ({ text, colour }: Look): string => `${text ?? ""}, ${colour} ${shapeNames[colour]}`;

function StillCard({ text, colour, isLeaving }: Look & { isLeaving?: boolean }): VNode {
  return (
    <span class={classes("verb-card", isLeaving && "leaving")} data-colour={colour} aria-hidden={isLeaving}>
      <LatinWord text={text} />
      <Shape colour={colour} />
    </span>
  );
}

/** Three cards to look at. */
export function Trio({ cards }: { cards: [text: string, colour: Card["colour"]][] }): VNode {
  return (
    <div class="trio">
      {cards.map(([text, colour]) => (
        <StillCard key={text} text={text} colour={colour} />
      ))}
    </div>
  );
}

/** A card never moves, so the table is drawn place by place, empty ones included. */
export function Cards({ tiles, leaving, handling, onKeyDown, shown }: TableProps<Card> & { shown: number[] }): VNode {
  const places = Math.max(openPlaces, ...tiles.map(({ place }) => place + 1));
  const draw = (card: Card): VNode => {
    const { props, state, reading } = handling(card);
    const isShown = shown.includes(card.id);
    return (
      <button
        key={card.id}
        type="button"
        class={classes("verb-card", state, isShown && "shown")}
        data-colour={card.colour}

        {...props}
      >
        <LatinWord text={card.text} />
        <Shape colour={card.colour} /> {(isShown || reading) && <span class="kind">{reading ?? "in a group"}</span>}
      </button>
    );
  };
  return (
    <ArrowGroup label="The table" class="verb-cards" onKeyDown={onKeyDown}>
      {Array.from({ length: places }, (_, place) => (
        <div key={place} class="slot">
          {tiles.filter((card) => card.place === place).map(draw)}
          {leaving
            .filter((card) => card.place === place)
            .map((card) => (
              <StillCard key={card.id} {...card} isLeaving />
            ))}
        </div>
      ))}
    </ArrowGroup>
  );
}
