import { browserShelf } from "../session/storage";

export type Theme = "system" | "light" | "dark";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const storedTheme = browserShelf.read("theme");

export const preferences: { theme: Theme; hasHelpKey: boolean } = {
  theme: storedTheme === "light" || storedTheme === "dark" ? storedTheme : "system",
  hasHelpKey: browserShelf.read("help-key") !== false,
};

function applyTheme(): void {
  const system = systemIsDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = preferences.theme === "system" ? system : preferences.theme;
}

export function followTheme(): void {
  systemIsDark.addEventListener("change", applyTheme);
  applyTheme();
}

export function prefer(change: Partial<typeof preferences>): void {
  Object.assign(preferences, change);
  browserShelf.write("theme", preferences.theme);
  browserShelf.write("help-key", preferences.hasHelpKey);
  applyTheme();
}
