import { useRef } from "preact/hooks";

export interface SteadyRow<T> {
  key: string;
  item: T;
  /** It is no longer among the items. */
  isGone: boolean;
}

/** Keeps each row in the place where it was first drawn, so that none moves under the pointer. New ones go last. */
export function useSteadyRows<T>(items: T[], keyOf: (item: T) => string): SteadyRow<T>[] {
  const seen = useRef(new Map<string, T>()).current;
  const present = new Set(items.map(keyOf));
  for (const item of items) seen.set(keyOf(item), item);
  return Array.from(seen, ([key, item]) => ({ key, item, isGone: !present.has(key) }));
}
