import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./controls";

/** The first few items until all are asked for, and the button that asks. There is none if they are all shown. */
export function useFirstFew<Item>(items: Item[], few: number): [shown: Item[], button: VNode | false] {
  const [showsAll, setShowsAll] = useState(false);
  return [
    showsAll ? items : items.slice(0, few),
    items.length > few && (
      <Button look="quiet" onClick={() => setShowsAll(!showsAll)}>
        {showsAll ? "Show fewer" : `Show all ${items.length}`}
      </Button>
    ),
  ];
}
