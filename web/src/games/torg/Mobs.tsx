import { Button } from "../../ui/Button";
import { rollWithUsual } from "../cortex/draft";
import { FoeCard } from "../cortex/FoeCard";
import type { Part } from "../cortex/parts";
import { torg } from "./hands";

export const mobs: Part = {
  Scene: () =>
    torg.all("mob").map((mob) => (
      <FoeCard key={mob.id} foe={mob} type="Mob" dice={mob.dice}>
        <Button look="small" onClick={() => rollWithUsual(mob)}>
          Attack
        </Button>
      </FoeCard>
    )),
  AddFoe: () => (
    <>
      <Button look="small" icon="plus" onClick={() => torg.ask("mob.ready")}>
        Ready foe
      </Button>
      <Button look="small" icon="plus" onClick={() => torg.ask("mob.add")}>
        Mob
      </Button>
    </>
  ),
};
