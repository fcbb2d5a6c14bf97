import type { HouseEntries } from "../generated/common";
import { catalog, ofKind } from "./state";

export interface PackEntry {
  name: string;
  stand_in: boolean;
}

export const houseEntries = (pack: string) =>
  ((ofKind("house-entries") as HouseEntries[]).find((each) => each.pack === pack)?.entries ?? {}) as unknown as Record<
    string,
    PackEntry
  >;

/** The built-in entries, with this table's own laid over them. */
export function packEntries(pack: string): PackEntry[] {
  const builtIn = (catalog.value?.packs[pack]?.entries ?? []) as PackEntry[];
  return Object.values({ ...Object.fromEntries(builtIn.map((entry) => [entry.name, entry])), ...houseEntries(pack) });
}
