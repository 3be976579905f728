import type { ComponentChild, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/controls";
import { number } from "../../ui/format";

const furtherItems = 200;

interface PortionsProps<T> {
  items: T[];
  first: number;
  /** What the items are, in the plural. */
  called: string;
  children: (shown: T[]) => ComponentChild;
}

/** Draws only the first items until more are asked for, so that a list of thousands stays quick. */
export function Portions<T>({ items, first, called, children }: PortionsProps<T>): VNode {
  const [most, setMost] = useState(first);
  return (
    <>
      {children(items.slice(0, most))}
      {items.length > most && (
        <div class="actions more-items">
          <Button onClick={() => setMost(most + furtherItems)}>Show more {called}</Button>
          <small>
            {number(most)} of {number(items.length)} are shown.
          </small>
        </div>
      )}
    </>
  );
}

interface FoldedProps<T> {
  title: string;
  items: T[];
  /** Draws the inside of one item. */
  children: (item: T) => ComponentChild;
  /** What follows the items. */
  foot?: ComponentChild;
}

/** Rows under a title that opens them. */
export function FoldedRows<T>({ title, items, children, foot }: FoldedProps<T>): VNode | null {
  if (items.length === 0) return null;
  return (
    <details>
      <summary>{`${title} (${number(items.length)})`}</summary>
      <div class="stack">
        <Portions items={items} first={30} called="lines">
          {(shown) => (
            <ul class="item-rows" aria-label={title}>
              {shown.map((item, at) => (
                <li key={at}>{children(item)}</li>
              ))}
            </ul>
          )}
        </Portions>
        {foot}
      </div>
    </details>
  );
}

/** Sentences about a list. Too many would push its words out of sight, and so are folded. */
export function Notes(props: { title: string; sentences: string[]; mostUnfolded: number }): VNode {
  const { title, sentences, mostUnfolded } = props;
  if (sentences.length > mostUnfolded) {
    return (
      <FoldedRows title={title} items={sentences}>
        {(sentence) => sentence}
      </FoldedRows>
    );
  }
  return (
    <>
      {sentences.map((sentence) => (
        <p key={sentence} class="note">
          {sentence}
        </p>
      ))}
    </>
  );
}
