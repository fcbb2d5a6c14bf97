type Entry = { stand_in: boolean } | undefined;

/** Marks what we invented, where a game's own text has nothing. */
export function StandIn({ of }: { of: Entry | Entry[] }) {
  return [of].flat().some((entry) => entry?.stand_in) ? <span class="tag">Stand-in</span> : null;
}
