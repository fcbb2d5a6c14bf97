// For a game from another package, which brings no controls of its own: its pieces and the generated forms.
import { PieceMenu } from "../forms/menus";
import type { GameUi } from "../table/layout";
import { Secret } from "../table/Secret";
import { labelOf, pieces } from "../table/state";
import { Button } from "../ui/Button";
import { humanised } from "../words";
import { openSearch } from "./common/search/open";

const SHOWN_ELSEWHERE = ["seat", "settings", "note", "boundary", "pause-card", "house-entries"];

function Sheet() {
  return [...pieces.value.values()]
    .filter((piece) => !SHOWN_ELSEWHERE.includes(piece.kind))
    .map((piece) => (
      <article key={piece.id} class="card">
        <header>
          <h3>{labelOf(piece)}</h3>
          <Secret audience={piece.audience} />
          <PieceMenu piece={piece} />
        </header>
        {Object.entries(piece)
          .filter(([name, value]) => !["id", "kind", "name", "owner"].includes(name) && typeof value !== "object")
          .map(([name, value]) => (
            <p key={name}>{`${humanised(name)}: ${value}`}</p>
          ))}
      </article>
    ));
}

export const plainUi: GameUi = {
  Sheet,
  Scene: () => <Button onClick={openSearch}>Find a move</Button>,
  Tray: () => null,
  Status: () => null,
  draws: () => false,
  handMade: [],
};
