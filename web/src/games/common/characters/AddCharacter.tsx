import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog } from "../../../ui/Dialog";

interface Props {
  /** This seat has no character yet, so the choices are laid out in full. */
  first: boolean;
  /** The game's ways to make one. */
  children: ComponentChildren;
}

export function AddCharacter({ first, children }: Props) {
  const card = useRef<HTMLElement>(null);
  // After a death, the panel is wherever the old sheet was being read.
  useEffect(() => void card.current?.closest(".panel")?.scrollTo(0, 0), [first]);
  return first ? (
    <article ref={card} class="card">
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
