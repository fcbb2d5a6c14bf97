import type { Character } from "../../../generated/torchlight";
import { OfferButton } from "../../../table/OfferButton";
import { controls } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { openDialog } from "../../../ui/Dialog";
import { StandIn } from "../../../ui/StandIn";
import { written } from "../../common/aids/Wealth";
import { showsPurses, torchlight } from "../hands";
import { Section } from "../parts";
import { goodsOn, ShopDialog } from "./Shop";

export function Gear({ character }: { character: Character }) {
  const { id, gear, hands } = character;
  const countOf = (item: string) => gear.filter((each) => each === item).length;
  const label = (item: string) => (countOf(item) > 1 ? `${item} × ${countOf(item)}` : item);
  const weapons = goodsOn("weapons").filter(([{ name }]) => gear.includes(name));
  const arms = [...weapons, ...goodsOn("armour").filter(([{ name }]) => gear.includes(name))];
  const others = [...new Set(gear)].filter((item) => !arms.some(([{ name }]) => name === item));
  return (
    <Section title="Gear" tag={<StandIn of={arms.map(([goods]) => goods)} />}>
      <ul class="list">
        {arms.map(([{ name }, notes], place) => {
          const inUse = [...hands, character.armour, character.shield].includes(name);
          const isWeapon = place < weapons.length;
          const offer = (move: "gear.ready" | "gear.stow", second?: boolean) =>
            torchlight.offer(move, { actor: id, args: { item: name, second } });
          const [main, offHand] = [offer("gear.stow") ?? offer("gear.ready", false), offer("gear.ready", true)];
          return (
            <li key={name}>
              <span class="grow">
                <strong>{label(name)}</strong> {inUse && <span class="tag hot">{isWeapon ? "In hand" : "Worn"}</span>}
                <small>{notes}</small>
                {main?.reason && <small class="tl-refusal">{main.reason}</small>}
              </span>
              {!offHand?.reason && <OfferButton offer={offHand} look="small quiet" label={`Off hand: ${name}`} />}
              {!main?.reason && <OfferButton offer={main} look="small" label={`${main?.label} ${name}`} />}
            </li>
          );
        })}
      </ul>
      <p class="help">{others.map(label).join(" · ")}</p>
      <div class="row">
        <span class="grow">{showsPurses() && (written(character.coins) || "No coins")}</span>
        {controls(character) && (
          <Button look="small" onClick={() => openDialog(<ShopDialog id={id} />)}>
            Shop
          </Button>
        )}
      </div>
    </Section>
  );
}
