// What a player can buy with a plot point just now.
import { isGm } from "../../table/state";
import { Button } from "../../ui/Button";
import { myCharacters, stressKinds } from "../cortex/hands";
import type { Part } from "../cortex/parts";
import { torg } from "./hands";

function Prompts() {
  const hero = myCharacters().find((character) => !isGm.value && character.plot_points > 0);
  const [opportunities] = torg.all("opportunities");
  return (
    <>
      {hero && opportunities && (
        <div class="row">
          <span class="grow">The GM rolled an opportunity.</span>
          <Button
            look="small"
            onClick={() => torg.ask("opportunity.activate", { opportunities: opportunities.id, actor: hero.id })}
          >
            Activate… <small>1 PP</small>
          </Button>
        </div>
      )}
      {hero?.last_hit && stressKinds().includes(hero.last_hit.name) && (
        <div class="row">
          <span class="grow help">
            You took {hero.last_hit.name} d{hero.last_hit.size}.
          </span>
          <Button look="small" onClick={() => torg.ask("stress.shift", { actor: hero.id })}>
            Change its kind… <small>1 PP</small>
          </Button>
        </div>
      )}
    </>
  );
}

export const spends: Part = { Prompts };
