import type { Foe } from "../../../generated/torg";
import { Button } from "../../../ui/Button";
import { openDialog } from "../../../ui/Dialog";
import { Bestiary } from "../../common/characters/Bestiary";
import { OutOfSight } from "../../common/characters/OutOfSight";
import { FoeCard } from "../../cortex/characters/FoeCard";
import { AttackButton } from "../../cortex/conflict/AttackButton";
import { spelt } from "../../cortex/dice/GmPool";
import type { Part } from "../../cortex/parts";
import { torg } from "../hands";

/** A hidden mob takes one line, so that a prepared adventure does not bury the scene. */
function Scene() {
  const all = torg.all("mob");
  const hidden = all.filter((mob) => !mob.audience.players);
  return (
    <>
      {all.map(
        (mob) =>
          mob.audience.players && (
            <FoeCard key={mob.id} foe={mob} type="Mob" dice={mob.dice}>
              <AttackButton actor={mob} />
            </FoeCard>
          ),
      )}
      <OutOfSight
        foes={hidden}
        about={(mob) => <small>{spelt(mob.dice)}</small>}
        reveal={(actor) => torg.move("actor.reveal", { actor })}
      />
    </>
  );
}

function describe({ count, size, other_dice, cosm, traits, equipment, about }: Foe): string {
  const type = count
    ? `Mob of ${spelt([...Array(count).fill(size), ...other_dice])}`
    : `Villain${cosm && ` from ${cosm}`}`;
  const tools = Object.entries(equipment).map(([name, die]) => `${name} d${die}`);
  return [type, traits, ...tools, about.split("\n")[0]?.slice(0, 120)].filter(Boolean).join(" · ");
}

const Foes = () => <Bestiary entries={torg.pack("foes")} describe={describe} />;

export const foes: Part = {
  Scene,
  AddFoe: () => (
    <>
      <Button look="small" icon="plus" onClick={() => openDialog(<Foes />)}>
        Bestiary
      </Button>
      <Button look="small" icon="plus" onClick={() => torg.ask("mob.add")}>
        Mob
      </Button>
    </>
  ),
};
