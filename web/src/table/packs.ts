import type { HouseEntries } from "../generated/common";
import { catalog, ofKind } from "./state";

export interface PackEntry {
  name: string;
  stand_in: boolean;
}

const house = (pack: string) => (ofKind("house-entries") as HouseEntries[]).find((each) => each.pack === pack);

export const houseEntries = (pack: string) => (house(pack)?.entries ?? {}) as unknown as Record<string, PackEntry>;
export const struckFrom = (pack: string) => house(pack)?.struck ?? [];

/** The built-in entries, with this table's own laid over them. Characters may still carry struck ones. */
export function knownEntries(pack: string): PackEntry[] {
  const builtIn = (catalog.value?.packs[pack]?.entries ?? []) as PackEntry[];
  const all = [...builtIn, ...Object.values(houseEntries(pack))];
  return [...new Map(all.map((entry) => [entry.name, entry])).values()];
}

/** Those that this table offers. */
export function packEntries(pack: string): PackEntry[] {
  const struck = new Set(struckFrom(pack));
  return knownEntries(pack).filter((entry) => !struck.has(entry.name));
}
