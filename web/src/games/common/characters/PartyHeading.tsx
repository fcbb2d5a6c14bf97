import { isGm } from "../../../table/state";

/** `invitation` is what the GM reads while the party is empty. */
export function PartyHeading({ empty, invitation }: { empty: boolean; invitation: string }) {
  if (empty && !isGm.value) return null;
  return (
    <>
      <header class="section-head">
        <h2>The party</h2>
      </header>
      {empty && <p class="help">{invitation}</p>}
    </>
  );
}
