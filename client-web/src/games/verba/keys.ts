import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "../../ui/hooks";

/** Hands over each fresh press of a key that no dialog and no shortcut of the browser wants. */
export function useKeys(pressed: (event: KeyboardEvent) => void): void {
  const latest = useLatest(pressed);
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const isTaken = event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]");
      if (!event.repeat && !isTaken) latest.current(event);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [latest]);
}
