import { useEffect, useRef, useState } from "preact/hooks";
import { type Loaded, useLoaded } from "../ui/hooks";

const typingPauseMs = 250;

export const isBlank = (text: string): boolean => !text.trim();

export interface Preview<T> extends Loaded<T> {
  /** The last answer, even after a refusal, so that the choice of columns that caused it can be changed. */
  lastValue?: T;
}

/** How the server reads a text. It asks when the typing pauses or the settings change, and the last answer stays meanwhile. */
export function usePreview<T>(text: string, settings: unknown, read: () => Promise<T>): Preview<T> {
  const [pauses, setPauses] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setPauses((before) => before + 1), typingPauseMs);
    return () => clearTimeout(timer);
  }, [text]);
  const key = JSON.stringify([pauses, settings]);
  const loaded = useLoaded(key, async () => (isBlank(text) ? undefined : read()));
  const lastValue = useRef<T>();
  if (!loaded.refusal) lastValue.current = loaded.value;
  return isBlank(text) ? {} : { ...loaded, lastValue: lastValue.current };
}
