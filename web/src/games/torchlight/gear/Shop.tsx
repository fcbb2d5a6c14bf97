import { useSignal } from "@preact/signals";
import type { Character, Goods } from "../../../generated/torchlight";
import { OfferButton } from "../../../table/OfferButton";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { StandIn } from "../../../ui/StandIn";
import { capitalised } from "../../../words";
import { written } from "../../common/aids/Wealth";
import { torchlight } from "../hands";
import { armourNotes, weaponNotes } from "../words";

const SHELVES = ["weapons", "armour", "gear"] as const;

/** A shelf's goods, each with its notes. */
export function goodsOn(shelf: (typeof SHELVES)[number]): [Goods, string][] {
  if (shelf === "gear") return torchlight.pack(shelf).map((goods) => [goods, ""]);
  if (shelf === "armour") return torchlight.pack(shelf).map((armour) => [armour, armourNotes(armour)]);
  return torchlight.pack(shelf).flatMap((weapon) => (weapon.natural ? [] : [[weapon, weaponNotes(weapon)]]));
}

export function Shop({ character }: { character: Character }) {
  const shelf = useSignal<(typeof SHELVES)[number]>("weapons");
  const offers = torchlight.usePreview("shop.buy", { character: character.id }).value;
  const counting = offers?.unit !== "nothing";
  const offerOf = (name: string) => offers?.items.find((part) => part.name === name);
  const unusable = ([goods]: [Goods, string]) => Number(!!offerOf(goods.name)?.left_out);
  const stock = goodsOn(shelf.value).toSorted((one, other) => unusable(one) - unusable(other));
  return (
    <div class="tl-shop">
      <div class="tl-sticky">
        {offers && counting && <output aria-label="Purse">{written(character.coins) || "No coins"}</output>}
        <div class="row">
          {SHELVES.map((each) => (
            <Button key={each} look="chip" pressed={shelf.value === each} onClick={() => (shelf.value = each)}>
              {capitalised(each)}
            </Button>
          ))}
          <StandIn of={stock.map(([goods]) => goods)} />
        </div>
      </div>
      <ul class="list">
        {stock.map(([{ name, lot }, notes]) => {
          const offer = offerOf(name);
          const owned = character.gear.filter((each) => each === name).length;
          const args = { character: character.id, item: name, count: lot };
          const price = offer && offers?.working[offers.items.indexOf(offer)];
          const mine = { actor: character.id, args: { item: name } };
          const sale = torchlight.offer("shop.sell", mine);
          const ready = torchlight.offer("gear.ready", { ...mine, args: { item: name, second: false } });
          const note = offer?.note || ready?.reason || sale?.reason;
          return (
            <li key={name}>
              <div class="grow">
                <strong>{lot > 1 ? `${name} × ${lot}` : name}</strong>{" "}
                {owned > 0 && <span class="tag">Have {owned}</span>}{" "}
                {torchlight.offer("gear.stow", mine) && (
                  <span class="tag hot">{shelf.value === "weapons" ? "In hand" : "Worn"}</span>
                )}
                <small>{notes}</small>
                {note && <small class="tl-refusal">{note}</small>}
                <div class="row">
                  {[ready, sale].map(
                    (each) =>
                      each &&
                      !each.reason && (
                        <OfferButton key={each.move} offer={each} look="small" label={`${name}: ${each.label}`} />
                      ),
                  )}
                </div>
              </div>
              <Button
                look="small tl-price"
                prefix={counting ? `Buy ${name} for` : name}
                disabled={!offers?.choices.includes(name)}
                onClick={() => (offer?.left_out ? torchlight.ask("shop.buy", args) : torchlight.move("shop.buy", args))}
              >
                {counting ? (price ?? "…") : "Take"}
              </Button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function ShopDialog({ id }: { id: string }) {
  const character = torchlight.get("character", id);
  return <Dialog title="Shop">{character && <Shop character={character} />}</Dialog>;
}
