import type { Audience } from "../generated/api";
import { Icon } from "../ui/Icon";
import { seenBy } from "./state";

export function Secret({ audience }: { audience: Audience }) {
  const who = seenBy(audience);
  return who ? (
    <span class="tag secret">
      <Icon name="secret" />
      {who}
    </span>
  ) : null;
}
