import { browserStorage } from "../session/storage";

export type Theme = "system" | "light" | "dark";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const storedTheme = browserStorage.read("theme");

export const preferences: { theme: Theme; hasHelpKey: boolean } = {
  theme: storedTheme === "light" || storedTheme === "dark" ? storedTheme : "system",
  hasHelpKey: browserStorage.read("help-key") !== false,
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
  browserStorage.write("theme", preferences.theme);
  browserStorage.write("help-key", preferences.hasHelpKey);
  applyTheme();
}
