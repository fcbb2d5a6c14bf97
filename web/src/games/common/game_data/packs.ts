import type { HouseEntries } from "../../../generated/common";
import { catalog, ofKind } from "../../../table/state";
import { capitalised } from "../../../words";

export interface PackEntry {
  name: string;
  stand_in: boolean;
  rules?: object[];
}

const pagesOf = (pack: string) => (ofKind("house-entries") as HouseEntries[]).filter((each) => each.pack === pack);

export const houseEntries = (pack: string) =>
  pagesOf(pack).flatMap((page) => Object.values(page.entries)) as unknown as PackEntry[];
export const builtInEntries = (pack: string) => (catalog.value?.packs[pack]?.entries ?? []) as PackEntry[];
export const struckFrom = (pack: string) => new Set(pagesOf(pack).flatMap((page) => page.struck));

/** The built-in entries, with this table's own laid over them. Characters may still carry struck ones. */
export function knownEntries(pack: string): PackEntry[] {
  const known = new Map(builtInEntries(pack).map((entry) => [entry.name, entry]));
  for (const entry of houseEntries(pack)) {
    // An edit that was stored before entries had rules keeps the built-in ones, as it does on the server.
    const { rules } = known.get(entry.name) ?? {};
    known.set(entry.name, rules ? { rules, ...entry } : entry);
  }
  return [...known.values()];
}

/** Those that this table offers. */
export function packEntries(pack: string): PackEntry[] {
  const struck = struckFrom(pack);
  return knownEntries(pack).filter((entry) => !struck.has(entry.name));
}

export const packChoices = () =>
  Object.keys(catalog.value?.packs ?? {})
    .sort()
    .map((value) => ({ value, name: capitalised(value) }));
