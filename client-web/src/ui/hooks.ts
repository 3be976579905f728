import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Refusal, refusalFrom } from "../protocol/refusal";
import { tabStorage } from "../session/storage";

const reloadMs = 2000;

/** A reference that always has the value of the last drawing, for use in listeners and effects. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** Calls back when the value differs from that of the drawing before. */
export function useChange<T>(value: T, changed: (now: T, before: T) => void): void {
  const last = useRef(value);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = value;
    if (before !== value) changed(value, before);
  });
}

/** Draws the component again at that interval. */
export function useTicks(ms: number): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
}

/** False at first, and true once that time has passed. */
export function useDelay(ms: number): boolean {
  const [hasPassed, setHasPassed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHasPassed(true), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return hasPassed;
}

export interface Loaded<T> {
  value?: T;
  refusal?: Refusal;
}

/** Loads a value whenever the key changes, and tries again until that works. The last value stays meanwhile. */
export function useLoaded<T>(key: string, load: () => Promise<T>, refreshMs?: number): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  const latest = useLatest(load);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    const finish = (result: Loaded<T>, againMs?: number): void => {
      if (!isWanted) return;
      setLoaded(result);
      if (againMs) timer = setTimeout(start, againMs);
    };
    const start = (): void => {
      latest.current().then(
        (value) => finish({ value }, refreshMs),
        (error: unknown) => finish({ refusal: refusalFrom(error) }, reloadMs),
      );
    };
    start();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key, latest, refreshMs]);
  return loaded;
}

export interface Task {
  isBusy: boolean;
  refusal?: Refusal;
  /** Does nothing while the last work is still going on, so that a double click is one click. */
  run: (work: () => Promise<unknown>) => void;
  /** Drops the refusal. */
  forget: () => void;
}

export function useTask(): Task {
  const [state, setState] = useState<Pick<Task, "isBusy" | "refusal">>({ isBusy: false });
  const run = (work: () => Promise<unknown>): void => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    Promise.resolve()
      .then(work)
      .then(
        () => setState({ isBusy: false }),
        (error: unknown) => setState({ isBusy: false, refusal: refusalFrom(error) }),
      );
  };
  const forget = (): void => setState((old) => (old.refusal ? { isBusy: false } : old));
  return { ...state, run, forget };
}

/** What is being typed in a round. It outlasts a reload. */
export function useDraft(round: string): [string, (text: string) => void] {
  const [text, setText] = useState(() => {
    const [keptRound, kept] = tabStorage.readList("draft", (item) => typeof item === "string");
    return keptRound === round ? (kept ?? "") : "";
  });
  const change = (typed: string): void => {
    setText(typed);
    tabStorage.write("draft", [round, typed]);
  };
  return [text, change];
}

export function useWidth(element: RefObject<HTMLElement>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return width;
}

/** Gives the whole page a class while the component is drawn. Firefox before 121 has no `:has()`. */
export function usePageClass(name: string): void {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add(name);
    return () => classList.remove(name);
  }, [name]);
}
