import { PieceMenu } from "../../../forms/menus";
import type { Delve } from "../../../generated/torchbearer";
import { offered } from "../../../table/offers";
import { Icon } from "../../../ui/Icon";
import { listed } from "../../../words";
import { LightDial } from "../Cards";
import { creatureById, forWhom, heroes, tb } from "../hands";
import { OfferChip } from "../parts";

const names = (ids: string[]) => listed(ids.flatMap((id) => creatureById(id)?.name ?? []));

export function Lights({ delve }: { delve: Delve }) {
  const lights = tb.all("light");
  const reached = lights.flatMap((light) => [...light.lit, ...light.dim]);
  const beyond = delve.light === "lit" ? [] : heroes().filter((hero) => !reached.includes(hero.id));
  const unlit = tb.offers("light.kindle").filter(({ actor }) => offered.value.acts_for.includes(actor ?? ""));
  return (
    <>
      {lights.map((light) => (
        <div key={light.id} class="tb-light">
          {light.steady ? <Icon name="flame" /> : <LightDial turns={light.turns} left={light.turns_left} />}
          <div class="grow">
            <strong>
              {creatureById(light.bearer)?.name}’s {light.steady ? light.name : light.name.toLowerCase()}
            </strong>
            {light.lit.length > 0 && <small>Lit: {names(light.lit)}</small>}
            {delve.light !== "lit" && light.dim.length > 0 && <small>In dim light: {names(light.dim)}</small>}
          </div>
          <PieceMenu piece={light} />
        </div>
      ))}
      {beyond.length > 0 && (
        <p class="tb-bad">
          In {delve.light === "dark" ? "darkness" : "dim light"}: {listed(beyond.map((hero) => hero.name))}
        </p>
      )}
      <div class="row tb-optional">
        {unlit.map((offer) => (
          <OfferChip key={offer.actor + offer.label} offer={offer}>
            {forWhom(offer.actor) + offer.label}
          </OfferChip>
        ))}
      </div>
    </>
  );
}
