// What a player can buy with a plot point just now.
import type { Character, Root } from "../../generated/torg";
import { isGm } from "../../table/state";
import { Button } from "../../ui/Button";
import { closeDialog, Dialog, openDialog } from "../../ui/Dialog";
import { isAsset, myCharacters, stressKinds } from "../cortex/hands";
import type { Part } from "../cortex/parts";
import { torg } from "./hands";

type Purchase = Root["moves"]["opportunity.activate"]["on"];

function Activate({ hero, opportunities }: { hero: Character; opportunities: string }) {
  const tile = (on: Purchase, title: string, help: string, trait = "") => (
    <Button
      key={title}
      look="tile"
      onClick={async () =>
        (await torg.move("opportunity.activate", { opportunities, actor: hero.id, on, trait })) && closeDialog()
      }
    >
      <strong>{title}</strong>
      <small>{help}</small>
    </Button>
  );
  return (
    <Dialog title="Activate an opportunity" help="The GM rolled a 1. Spend a plot point on one of these.">
      <div class="menu">
        {tile("push", "A d8 push", "It waits on your sheet, for one roll.")}
        {tile("stunt", "A d10 stunt", "It waits on your sheet, for one roll that shows off a power or specialty.")}
        {hero.traits.map(
          ({ name, set, shut_down }) =>
            set === "power" && shut_down && tile("power", `Restore ${name}`, "It can join pools again.", name),
        )}
        {hero.traits
          .filter(isAsset)
          .map(({ name }) => tile("asset", `Step up ${name}`, "The asset grows by one size.", name))}
        {hero.traits.map(
          ({ name, set }) =>
            set === "specialty" &&
            tile(
              "resource",
              `A resource from ${name}`,
              "A die for this action scene. A world law may raise its price.",
              name,
            ),
        )}
      </div>
    </Dialog>
  );
}

function Prompts() {
  const hero = myCharacters().find((character) => !isGm.value && character.plot_points > 0);
  if (!hero) return null;
  const [opportunities] = torg.all("opportunities");
  const hit = hero.last_hit;
  return (
    <>
      {opportunities && (
        <div class="row">
          <span class="grow">The GM rolled an opportunity.</span>
          <Button look="small" onClick={() => openDialog(<Activate hero={hero} opportunities={opportunities.id} />)}>
            Activate… <small>1 PP</small>
          </Button>
        </div>
      )}
      {torg.one("scene")?.downtime && (
        <div class="row">
          <small class="grow">A specialty can give you a die for later.</small>
          <Button look="small" onClick={() => torg.ask("resource.make", { actor: hero.id })}>
            Call on a resource
          </Button>
        </div>
      )}
      {hit && stressKinds().includes(hit.name) && (
        <div class="row">
          <small class="grow">
            For 1 PP, take that {hit.name} d{hit.size} as
          </small>
          {stressKinds().map(
            (to) =>
              to !== hit.name && (
                <Button
                  key={to}
                  look="small"
                  prefix="Take it as"
                  onClick={() => torg.move("stress.shift", { actor: hero.id, to })}
                >
                  {to}
                </Button>
              ),
          )}
        </div>
      )}
    </>
  );
}

export const spends: Part = { Prompts };
