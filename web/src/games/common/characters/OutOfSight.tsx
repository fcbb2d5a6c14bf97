import type { ComponentChildren } from "preact";
import { PieceMenu } from "../../../forms/menus";
import type { Piece } from "../../../generated/api";
import { Secret } from "../../../table/Secret";
import { Button } from "../../../ui/Button";

interface Props<T> {
  foes: T[];
  about: (foe: T) => ComponentChildren;
  reveal: (id: string) => unknown;
}

/** Hidden foes take a line each, so that a prepared adventure does not bury the scene. */
export function OutOfSight<T extends Piece & { name: string }>({ foes, about, reveal }: Props<T>) {
  if (!foes[0]) return null;
  return (
    <article class="card" aria-label="Out of sight">
      <header>
        <h3>Out of sight</h3>
        <Secret audience={foes[0].audience} />
      </header>
      <ul class="list">
        {foes.map((foe) => (
          <li key={foe.id}>
            <span class="grow">
              <strong>{foe.name}</strong> {about(foe)}
            </span>
            <Button look="small" label={`Reveal ${foe.name}`} onClick={() => reveal(foe.id)}>
              Reveal
            </Button>
            <PieceMenu piece={foe} />
          </li>
        ))}
      </ul>
      <small>Reveal brings one into the scene, where the players see it.</small>
    </article>
  );
}
