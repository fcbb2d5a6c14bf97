import { PackEntryForm } from "../../table/PackList";
import { isGm } from "../../table/state";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { asPlayer, NewCharacter } from "../cortex/NewCharacter";
import type { Part } from "../cortex/parts";
import { GuidedCreation } from "./GuidedCreation";
import { torg } from "./hands";

const WRITABLE = { cosms: "cosm", "ability sets": "ability set", items: "item" };

export const datasheets: Part = {
  handMade: ["character.guided"],
  NewCharacter: ({ first }) => (
    <NewCharacter
      first={first}
      ready={torg.pack("ready characters")}
      take={(name) => torg.move("character.ready", { name })}
    >
      <Button onClick={() => openDialog(<GuidedCreation />)}>Guided creation</Button>
      <Button onClick={() => torg.ask("character.random", asPlayer())}>Roll at random</Button>
    </NewCharacter>
  ),
  Edit: ({ actor: { id: actor, kind } }) =>
    kind === "character" ? (
      <>
        <Button look="small" icon="plus" onClick={() => torg.ask("aspect.ability_set", { actor })}>
          Ability set
        </Button>
        <Button look="small" icon="plus" onClick={() => torg.ask("aspect.item", { actor })}>
          Item
        </Button>
        <Button look="small" onClick={() => torg.ask("aspect.cosm", { actor })}>
          Home cosm
        </Button>
        {isGm.value &&
          Object.entries(WRITABLE).map(([pack, name]) => (
            <Button key={pack} look="small" onClick={() => openDialog(<PackEntryForm pack={pack} />)}>
              Write a new {name}
            </Button>
          ))}
      </>
    ) : null,
  SpendXp: ({ character: { id: actor } }) => (
    <>
      <Button onClick={() => torg.ask("xp.step_up", { actor })}>Step up a power or specialty</Button>
      <Button onClick={() => torg.ask("xp.power", { actor })}>Gain a power</Button>
      <Button onClick={() => torg.ask("xp.specialty", { actor })}>Gain a specialty</Button>
      <Button onClick={() => torg.ask("xp.sfx", { actor })}>Gain an SFX or limit</Button>
      <Button onClick={() => torg.ask("xp.distinction", { actor })}>Replace a distinction</Button>
    </>
  ),
};
