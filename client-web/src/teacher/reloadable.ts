import { useRef, useState } from "preact/hooks";
import { type Loaded, useLoaded } from "../ui/hooks";

// Another tab may change things, or a lesson come to rest, while the page is open.
const refreshMs = 15_000;

export interface Reloadable<T> extends Loaded<T> {
  /** Loads it again after a change. The change is made, so a failure only starts the retries. */
  reload: () => Promise<void>;
}

/** Loads again at each new `visit`. The value outlasts a failure to do so, and with it whatever is being typed. */
export function useReloadable<T>(visit: string, ask: () => Promise<T>): Reloadable<T> {
  const [value, setValue] = useState<T>();
  const [failures, setFailures] = useState(0);
  const loads = useRef({ asked: 0, shown: 0 }).current;
  const load = async (): Promise<void> => {
    const number = ++loads.asked;
    const answer = await ask();
    // An answer that was held up must not undo a newer one.
    if (number < loads.shown) return;
    loads.shown = number;
    setValue(answer);
  };
  const { refusal } = useLoaded(`${visit} ${failures}`, load, refreshMs);
  return { value, refusal, reload: () => load().catch(() => setFailures((before) => before + 1)) };
}
