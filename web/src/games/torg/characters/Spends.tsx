// What a hero can buy with a plot point just now.
import type { Root } from "../../../generated/torg";
import { OfferButton } from "../../../table/OfferButton";
import { type Control, controlsFor } from "../../../table/offers";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog, useDialog } from "../../../ui/Dialog";
import { grouped } from "../../../words";
import { actorById } from "../../cortex/hands";
import type { Part } from "../../cortex/parts";
import { torg } from "../hands";
import { askWithTheUsual } from "../MoveTile";

type Activation = Root["moves"]["opportunity.activate"];

const HELP: Record<Activation["on"], string> = {
  push: "It waits on the sheet, for one roll.",
  stunt: "It waits on the sheet, for one roll that shows off a power or specialty.",
  power: "It can join pools again.",
  asset: "The asset grows by one size.",
  resource: "A die for this action scene.",
};

const nameOf = (actor: string | null) => actorById(actor)?.name;
const byHero = <C extends Control>(offers: C[]) => grouped(offers, (offer) => offer.actor ?? "");

function Activate({ actor }: { actor: string }) {
  const { close } = useDialog();
  const ways = controlsFor("opportunity.activate", { actor }) as Control<"opportunity.activate", Activation>[];
  return (
    <Dialog
      title={`${nameOf(actor)}: Activate an opportunity`}
      help={ways.length ? "The GM rolled a 1. Choose one of these." : "That opportunity has passed."}
    >
      <div class="menu">
        {ways.map((offer) => (
          <OfferButton
            key={offer.label}
            offer={offer}
            look="tile"
            onClick={async ({ move, args }) => (await torg.move(move, args)) && close()}
          >
            <strong>{offer.label}</strong>
            {!offer.reason && <small>{HELP[offer.args.on]}</small>}
          </OfferButton>
        ))}
      </div>
    </Dialog>
  );
}

function Prompts() {
  const shifts = torg.offers("stress.shift");
  const activators = byHero(torg.offers("opportunity.activate")).map(([actor]) => actor);
  return (
    <>
      {activators.length > 0 && (
        <div class="row">
          <small class="grow">The GM rolled an opportunity.</small>
          {activators.map((actor) => (
            <Button key={actor} look="small" onClick={() => openDialog(<Activate actor={actor} />)}>
              Activate… <small>{nameOf(actor)}</small>
            </Button>
          ))}
        </div>
      )}
      {controlsFor("resource.make").map((offer) => (
        <div key={offer.actor} class="row">
          {!offer.reason && <small class="grow">A specialty can give {nameOf(offer.actor)} a die for later.</small>}
          <OfferButton offer={offer} look="small" onClick={askWithTheUsual} />
        </div>
      ))}
      {byHero(shifts).map(([actor, offers]) => {
        const hit = torg.get("character", actor)?.last_hit;
        return (
          hit && (
            <div key={actor} class="row">
              <small class="grow">
                For 1 PP, {nameOf(actor)} takes that {hit.name} d{hit.size} as
              </small>
              {offers.map((offer) => (
                <OfferButton key={offer.label} offer={offer} look="small" label={offer.label}>
                  {offer.args.to}
                </OfferButton>
              ))}
            </div>
          )
        );
      })}
    </>
  );
}

export const spends: Part = {
  Prompts,
  // The GM need not wave an opportunity away, since it lapses by itself.
  draws: ({ move, prompt }) => move === "stress.shift" || !!torg.get("opportunities", prompt),
};
