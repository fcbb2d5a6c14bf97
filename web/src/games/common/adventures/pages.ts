import type { Adventure, PreparedNote, PreparedScene } from "../../../generated/common";
import { common } from "../../../table/hands";
import { pieces } from "../../../table/state";

export type Page = PreparedScene | PreparedNote;

export const adventures = () => common.all("adventure").toSorted((one, other) => one.place - other.place);
export const those = <T>(ids: readonly string[]) => ids.flatMap((id) => pieces.value.get(id) ?? []) as T[];
export const scenesOf = (adventure: Adventure) => those<PreparedScene>(adventure.scenes);
export const wasPlayed = (page: Page) => !!common.one("running")?.played.includes(page.id);
export const isPlaying = (page: Page) => common.one("running")?.scene === page.id;

/** Play lies at the foot of the last scene's text, and is gone once tapped. The next is read from the top. */
export function toTheLiveScene(): void {
  requestAnimationFrame(() => {
    const card = document.querySelector<HTMLElement>(".card.running");
    card?.closest(".guide, .panel")?.scrollTo(0, 0);
    if (document.activeElement === document.body || card?.contains(document.activeElement))
      card?.focus({ preventScroll: true });
  });
}

/** A scene's foes and settings, in a line. */
export function staged({ foes, settings }: PreparedScene): string {
  const said = (value: unknown) => (value === true ? "" : `: ${[value].flat().join(", ")}`);
  const named = foes.map(
    ({ name, count, hidden }) => `${name}${count > 1 ? ` ×${count}` : ""}${hidden ? " (hidden)" : ""}`,
  );
  return [...named, ...Object.entries(settings).map(([name, value]) => name.replaceAll("_", " ") + said(value))].join(
    " · ",
  );
}
