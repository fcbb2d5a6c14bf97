import { isGm } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { openDialog } from "../../../ui/Dialog";
import { PackEntryForm } from "../../common/game_data/PackList";
import { asPlayer, NewCharacter } from "../../cortex/characters/NewCharacter";
import type { Part } from "../../cortex/parts";
import { torg } from "../hands";
import { MoveTile } from "../MoveTile";
import { GuidedCreation } from "./GuidedCreation";

const WRITABLE = { cosms: "cosm", "ability sets": "ability set", items: "item" };
const PURCHASES = ["xp.step_up", "xp.power", "xp.specialty", "xp.sfx", "xp.distinction"] as const;

export const datasheets: Part = {
  outAs: ({ traits, taken_out }) => {
    const isTagged = (tag: string) => traits.some(({ tags }) => tags.includes(tag));
    return isTagged("fatal") ? "Dead" : taken_out && isTagged("stressed out") ? "Stressed out" : undefined;
  },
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
  Edit: ({ actor: { id: actor } }) =>
    torg.get("character", actor) ? (
      <>
        <Button look="small" icon="plus" onClick={() => torg.ask("aspect.ability_set", { actor })}>
          Ability set
        </Button>
        <Button look="small" icon="plus" onClick={() => torg.ask("aspect.item", { actor })}>
          Item
        </Button>
        <Button
          look="small"
          onClick={() => torg.ask("aspect.cosm", { actor }, { cosm: torg.get("character", actor)?.origins.cosm?.[0] })}
        >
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
      {PURCHASES.map((move) => (
        <MoveTile key={move} offer={torg.offer(move, { actor })} />
      ))}
    </>
  ),
};
