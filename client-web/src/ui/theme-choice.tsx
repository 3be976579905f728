import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { OneOf } from "./choices";
import { prefer, preferences, type Theme } from "./preferences";

const themes = [
  ["system", "Automatic"],
  ["light", "Light"],
  ["dark", "Dark"],
] as const;

export function ThemeChoice(): VNode {
  const [chosen, setChosen] = useState(preferences.theme);
  const choose = (theme: Theme): void => {
    prefer({ theme });
    setChosen(theme);
  };
  return <OneOf<Theme> label="Colours" choices={themes} value={chosen} onChange={choose} />;
}
