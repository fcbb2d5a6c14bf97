// The packs that this table has changed, as the server lays them over the built-in ones.
import { computed, signal } from "@preact/signals";
import type { PackInForce } from "../../../generated/api";
import type { HouseEntries } from "../../../generated/common";
import { catalog, ofKind } from "../../../table/state";
import { capitalised, versionOf } from "../../../words";

export interface PackEntry {
  name: string;
  stand_in: boolean;
  rules?: object[];
}

const fetched = signal<Record<string, PackInForce & { version: string }>>({});

const versions = computed(() => {
  const found: Record<string, string> = {};
  for (const page of ofKind("house-entries") as HouseEntries[]) {
    if (catalog.value?.packs[page.pack]) found[page.pack] = `${found[page.pack] ?? ""} ${versionOf(page)}`;
  }
  return found;
});

/** A pack that has changed since it was fetched, and its version. */
export const stalePack = computed(() =>
  Object.entries(versions.value).find(([pack, version]) => fetched.value[pack]?.version !== version),
);

export function takePack(pack: string, version: string, reply: PackInForce): void {
  fetched.value = { ...fetched.peek(), [pack]: { ...reply, version } };
}

const changed = (pack: string) => (versions.value[pack] ? fetched.value[pack] : undefined);

/** Those that this table offers. */
export const packEntries = (pack: string) =>
  ((changed(pack) ?? catalog.value?.packs[pack])?.entries ?? []) as PackEntry[];
/** With the struck ones, which characters may still carry. */
export const knownEntries = (pack: string) => [...packEntries(pack), ...((changed(pack)?.struck ?? []) as PackEntry[])];
/** The names of those that this table has written or changed. */
export const ownNames = (pack: string) => changed(pack)?.own ?? [];
export const missingFrom = (pack: string) => changed(pack)?.missing ?? 0;

export const packChoices = () =>
  Object.keys(catalog.value?.packs ?? {})
    .sort()
    .map((value) => ({ value, name: capitalised(value) }));
