import type { Preview } from "../generated/api";
import { seenBy } from "../table/state";
import type { Answer } from "../table/useAnswer";

const CUT_OFF = "The table cannot be reached to confirm who will see this. Check your choices above.";

/** Who will see a move, before it is sent. `canBeSecret` has it say so when that is everyone, too. */
export function SeenBy({ preview, canBeSecret }: { preview: Answer<Preview>; canBeSecret: boolean }) {
  const audience = preview.stale || preview.cutOff ? null : preview.value?.seen_by;
  const who = audience && (seenBy(audience) || (canBeSecret && "Everyone"));
  return (
    (who || canBeSecret) && (
      <p class="seen-by" role="status">
        {who ? `${who} will see this.` : preview.cutOff && CUT_OFF}
      </p>
    )
  );
}
