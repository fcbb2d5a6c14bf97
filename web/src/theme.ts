import { signal } from "@preact/signals";
import { recall, remember } from "./saved";

export type Theme = "auto" | "light" | "dark";

export const theme = signal(recall<Theme>("theme", "auto"));

export function applyTheme(chosen: Theme = theme.value): void {
  theme.value = chosen;
  remember("theme", chosen);
  document.documentElement.dataset.theme = chosen;
}
