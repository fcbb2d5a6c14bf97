import type { ComponentChildren } from "preact";
import { ImportCharacter } from "../../../table/files";
import { isGm } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { useDialog } from "../../../ui/Dialog";
import { AddCharacter } from "../../common/characters/AddCharacter";
import { cortex, heroes } from "../hands";

interface Props {
  first: boolean;
  ready: { name: string; about: string }[];
  take: (name: string) => Promise<boolean>;
  /** The game's other ways to make one. */
  children: ComponentChildren;
}

/** Arguments that only the GM is asked for. */
export const asPlayer = () => (isGm.value ? {} : { gmc: false, hidden: false });

/** It is a component of its own because only one inside a dialog can close it. */
function Ready({ ready, take }: Pick<Props, "ready" | "take">) {
  const { close } = useDialog();
  const tagFor = (name: string) => {
    const hero = heroes().find((each) => each.name === name);
    return (
      hero && <span class="tag">{hero.owner || isGm.value ? "Already at the table" : "Take over from the GM"}</span>
    );
  };
  return (
    <div class="tiles">
      {ready.map(({ name, about }) => (
        <Button key={name} look="tile" onClick={async () => (await take(name)) && close()}>
          <strong>{name}</strong>
          <small>{about}</small>
          {tagFor(name)}
        </Button>
      ))}
    </div>
  );
}

export function NewCharacter({ first, ready, take, children }: Props) {
  return (
    <AddCharacter first={first}>
      <div class="stack">
        <Ready ready={ready} take={take} />
        <div class="row">
          {children}
          <Button onClick={() => cortex.ask("character.new", { gmc: false, hidden: false })}>
            Start a blank sheet
          </Button>
          <ImportCharacter />
        </div>
      </div>
    </AddCharacter>
  );
}
