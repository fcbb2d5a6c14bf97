import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Sfx } from "../../../generated/cortex";
import { tableApi } from "../../../table/connection";
import { ofKind } from "../../../table/state";
import { useLoad } from "../../../ui/useLoad";
import { versionOf } from "../../../words";
import { ownNames, packEntries } from "../../common/game_data/packs";

/** A table's own entries are stored without their sentences, which only the server can write. */
function useSfxOf(packs: string[]): Sfx[] {
  const own = packs.flatMap(ownNames);
  const load = () => Promise.all(packs.map((pack) => tableApi<Record<string, string>>(`/packs/${pack}/sentences`)));
  const { value } = useLoad(own.length ? `${packs} ${ofKind("house-entries").map(versionOf)}` : null, load);
  return packs.flatMap((pack, place) =>
    (packEntries(pack) as unknown as Sfx[]).map((sfx) => ({ ...sfx, text: value?.[place]?.[sfx.name] ?? sfx.text })),
  );
}

interface Props {
  packs: string[];
  /** The names of those that suit the character, which come first. */
  typical?: string[] | undefined;
  buttons: (sfx: Sfx) => ComponentChildren;
}

/** A searchable list of SFX, with the caller's buttons beside each. */
export function SfxLibrary({ packs, typical = [], buttons }: Props) {
  const listed = useSfxOf(packs);
  // A second use is taken with its first, and so is told with it.
  const names = new Set(listed.map((sfx) => sfx.name));
  const uses = (first: Sfx) => [first, ...listed.filter((sfx) => sfx.source === first.name)].map((sfx) => sfx.text);
  const all = listed.filter((sfx) => !names.has(sfx.source)).map((sfx) => ({ ...sfx, text: uses(sfx).join(" ") }));
  const query = useSignal("");
  const suits = (sfx: Sfx) => typical.includes(sfx.name);
  const found = [...all.filter(suits), ...all.filter((sfx) => !suits(sfx))].filter((sfx) =>
    `${sfx.name} ${sfx.text}`.toLowerCase().includes(query.value.toLowerCase()),
  );
  return (
    <>
      <input
        type="search"
        aria-label="Search the list"
        placeholder="Search"
        value={query.value}
        onInput={(event) => (query.value = event.currentTarget.value)}
      />
      <ul class="list rules library">
        {found.map((sfx) => (
          <li key={sfx.name}>
            <span class="grow">
              <strong>{sfx.name}</strong> {sfx.limit && <span class="tag">Limit</span>}{" "}
              {suits(sfx) && <span class="tag">Typical</span>}
              <small>{sfx.text}</small>
            </span>
            {buttons(sfx)}
          </li>
        ))}
      </ul>
    </>
  );
}
