import { useSignal } from "@preact/signals";
import { OfferButton } from "../../../table/OfferButton";
import { seat } from "../../../table/state";
import { Dialog, openDialog, useDialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { Select } from "../../../ui/fields";
import { rollOffer } from "../dice/draft";
import { actorById, cortex, inSight, isInPlay, verbFor } from "../hands";
import { hasTheTurn } from "../parts";

const passes = (due: boolean) => cortex.offers("order.pass").filter((offer) => offer.due === due);

function PassButtons({ due }: { due: boolean }) {
  return passes(due).map((offer) => (
    <OfferButton
      key={offer.args.to}
      offer={offer}
      look={due && offer.usual ? "small primary" : "small"}
      label={offer.label}
    >
      {actorById(offer.args.to)?.name}
    </OfferButton>
  ));
}

export function StartOrder() {
  return (
    <OfferButton offer={cortex.offer("order.start")} look="small" onClick={() => openDialog(<WhoStarts />)}>
      Action order
    </OfferButton>
  );
}

function WhoStarts() {
  const { close } = useDialog();
  const picked = useSignal<string | undefined>(undefined);
  const offers = cortex.offers("order.start");
  const chosen = offers.find(({ args }) => args.first === picked.value) ?? cortex.offer("order.start");
  return (
    <Dialog title="Start action order" help="Choose who starts. After that, whoever acts chooses who goes next.">
      <Form submit="Start" onSubmit={async () => chosen && cortex.send("order.start", chosen.args).then(close)}>
        <Select<string | undefined>
          label="First"
          choices={offers.map(({ args }) => ({ value: args.first, name: actorById(args.first)?.name ?? "" }))}
          value={chosen?.args.first}
          onChange={(first) => (picked.value = first)}
        />
      </Form>
    </Dialog>
  );
}

export function Order() {
  const order = cortex.one("action-order");
  if (!order?.round) return null;
  const holder = inSight().find(hasTheTurn);
  const state = (id: string) => (id === holder?.id ? "now" : order.acted.includes(id) ? "done" : "");
  const end = cortex.offer("order.end");
  return (
    <article class="card" aria-label="Action order">
      <header>
        <h3>Round {order.round}</h3>
        {!end?.usual && <OfferButton offer={end} look="small" />}
      </header>
      <ul class="row turns">
        {inSight()
          .filter((actor) => (state(actor.id) || isInPlay(actor)) && !actor.taken_out && actor.kind !== "extra")
          .map((actor) => (
            <li key={actor.id} class={state(actor.id)}>
              {actor.name} <small>{state(actor.id)}</small>
            </li>
          ))}
      </ul>
      {passes(false).length > 0 && (
        <section class="trait-set">
          <h4>Hand on the turn{holder && ` for ${holder.name}`}</h4>
          <div class="row">
            <PassButtons due={false} />
          </div>
        </section>
      )}
    </article>
  );
}

export function TurnPrompt() {
  const [pass] = passes(true);
  if (!pass) return null;
  const actor = actorById(pass.actor);
  // A phone has no room for a button a foe, and the builder lets the roller pick another.
  const actions = cortex
    .offers("act", { actor: pass.actor })
    .filter(({ due, usual, args }) => due && (usual || !args.against));
  return (
    <section class="prompt" aria-label="The turn">
      <strong>
        {actor?.owner === seat.value
          ? `Your turn, as ${actor.name}.`
          : `${actor?.name ?? "Nobody"} ${verbFor(actor?.id, "has", "have")} the turn.`}
      </strong>
      {actions.length > 0 && (
        <div class="row">
          {actions.map((offer) => (
            <OfferButton
              key={JSON.stringify(offer.args)}
              offer={offer}
              look={offer.usual ? "small primary" : "small"}
              onClick={rollOffer}
            />
          ))}
        </div>
      )}
      <div class="row">
        <small>Who goes next?</small>
        <PassButtons due />
      </div>
    </section>
  );
}
