import type { ComponentChildren } from "preact";
import { isGm } from "../../table/state";
import { Button } from "../../ui/Button";
import { closeDialog, Dialog, openDialog } from "../../ui/Dialog";
import { cortex, heroes } from "./hands";

interface Props {
  /** This seat has no character yet, so the choices are laid out in full. */
  first: boolean;
  ready: { name: string; about: string }[];
  take: (name: string) => Promise<boolean>;
  /** The game's other ways to make one. */
  children: ComponentChildren;
}

/** Arguments that only the GM is asked for. */
export const asPlayer = () => (isGm.value ? {} : { gmc: false, hidden: false });

export function NewCharacter({ first, ready, take, children }: Props) {
  const taken = heroes().map((hero) => hero.name);
  const choices = (
    <div class="stack">
      <div class="tiles">
        {ready.map(({ name, about }) => (
          <Button key={name} look="tile" onClick={async () => (await take(name)) && closeDialog()}>
            <strong>{name}</strong>
            <small>{about}</small>
            {taken.includes(name) && <span class="tag">Already at the table</span>}
          </Button>
        ))}
      </div>
      <div class="row">
        {children}
        <Button onClick={() => cortex.ask("character.new", { gmc: false, hidden: false })}>Start a blank sheet</Button>
      </div>
    </div>
  );
  return first ? (
    <article class="card">
      <h2>Who will you play?</h2>
      {choices}
    </article>
  ) : (
    <div class="row">
      <Button look="small" icon="plus" onClick={() => openDialog(<Dialog title="Add a character">{choices}</Dialog>)}>
        Character
      </Button>
    </div>
  );
}
