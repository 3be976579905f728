import type { ComponentChild, VNode } from "preact";
import { useId, useState } from "preact/hooks";

export type Tab = [label: string, draw: () => ComponentChild];

export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): VNode {
  const id = useId();
  const [shown, setShown] = useState(0);
  const move = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const wanted = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: -1 }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    const next = (wanted + tabs.length) % tabs.length;
    setShown(next);
    event.currentTarget.querySelectorAll("button")[next]?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={move}>
        {tabs.map(([text], index) => (
          <button
            key={text}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === shown}
            aria-controls={id}
            tabIndex={index === shown ? 0 : -1}
            onClick={() => setShown(index)}
          >
            {text}
          </button>
        ))}
      </div>
      <div key={shown} id={id} class="stack" role="tabpanel" aria-labelledby={`${id}-${shown}`} tabIndex={0}>
        {tabs[shown]?.[1]()}
      </div>
    </>
  );
}
