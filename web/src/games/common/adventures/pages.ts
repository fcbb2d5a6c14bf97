import type { Schema } from "../../../forms/schema";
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

/** A scene's foes and settings, in a line. `schema` is that of the game's settings. */
export function staged({ foes, settings }: PreparedScene, schema?: Schema): string {
  const mark = (name: string) => (JSON.stringify(schema?.properties?.[name] ?? "").includes('"die"') ? "d" : "");
  const said = (name: string, value: unknown) =>
    name.replaceAll("_", " ") +
    (value === true
      ? ""
      : `: ${[value]
          .flat()
          .map((each) => mark(name) + each)
          .join(", ")}`);
  const named = foes.map(
    ({ name, count, hidden }) => `${name}${count > 1 ? ` ×${count}` : ""}${hidden ? " (hidden)" : ""}`,
  );
  return [...named, ...Object.entries(settings).map(([name, value]) => said(name, value))].join(" · ");
}
