import { isGm } from "../../table/state";
import { Button } from "../../ui/Button";
import { closeDialog, Dialog, openDialog } from "../../ui/Dialog";
import { heroes } from "../cortex/hands";
import { GuidedCreation } from "./GuidedCreation";
import { torchlite } from "./hands";
import { QuickCreation } from "./QuickCreation";

function Choices() {
  const taken = heroes().map((hero) => hero.name);
  const take = async (name: string) => (await torchlite.move("character.ready", { name })) && closeDialog();
  return (
    <div class="stack">
      <div class="tiles">
        {torchlite.pack("ready characters").map(({ name, about }) => (
          <Button key={name} look="tile" onClick={() => take(name)}>
            <strong>{name}</strong>
            <small>{about}</small>
            {taken.includes(name) && <span class="tag">Already at the table</span>}
          </Button>
        ))}
      </div>
      <div class="row">
        <Button onClick={() => openDialog(<QuickCreation />)}>Quick creation</Button>
        <Button onClick={() => openDialog(<GuidedCreation />)}>Guided creation</Button>
        <Button onClick={() => torchlite.ask("character.random", isGm.value ? {} : { gmc: false, hidden: false })}>
          Roll at random
        </Button>
        <Button onClick={() => torchlite.ask("character.element")}>Roll one element</Button>
        <Button onClick={() => torchlite.ask("character.new", { gmc: false, hidden: false })}>
          Start a blank sheet
        </Button>
      </div>
    </div>
  );
}

export function NewCharacter({ first }: { first: boolean }) {
  const dialog = (
    <Dialog title="Add a character">
      <Choices />
    </Dialog>
  );
  return first ? (
    <article class="card">
      <h2>Who will you play?</h2>
      <Choices />
    </article>
  ) : (
    <div class="row">
      <Button look="small" icon="plus" onClick={() => openDialog(dialog)}>
        Character
      </Button>
    </div>
  );
}
