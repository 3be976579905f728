import { useEffect, useState } from "preact/hooks";
import { type Loaded, useLoaded } from "../../ui/hooks";

const typingPauseMs = 250;

export type Source = string | Blob;

export const isBlank = (source: Source): boolean => typeof source === "string" && !source.trim();

/** How the server reads a text or a file. It asks when the typing pauses, and the last answer stays meanwhile. */
export function usePreview<T>(source: Source, read: (source: Source) => Promise<T>): Loaded<T | undefined> {
  const [pauses, setPauses] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setPauses((before) => before + 1), typingPauseMs);
    return () => clearTimeout(timer);
  }, [source]);
  const loaded = useLoaded(String(pauses), async () => (isBlank(source) ? undefined : read(source)));
  return isBlank(source) ? {} : loaded;
}
