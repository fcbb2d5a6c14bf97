import type { ComponentChildren } from "preact";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog } from "../../../ui/Dialog";

interface Props {
  /** This seat has no character yet, so the choices are laid out in full. */
  first: boolean;
  /** The game's ways to make one. */
  children: ComponentChildren;
}

export function AddCharacter({ first, children }: Props) {
  return first ? (
    <article class="card">
      <h2>Who will you play?</h2>
      {children}
    </article>
  ) : (
    <div class="row">
      <Button look="small" icon="plus" onClick={() => openDialog(<Dialog title="Add a character">{children}</Dialog>)}>
        Character
      </Button>
    </div>
  );
}
