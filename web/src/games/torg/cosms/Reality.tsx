import type { Character } from "../../../generated/torg";
import { OfferButton } from "../../../table/OfferButton";
import { type Control, controlsFor } from "../../../table/offers";
import { usePreview } from "../../../table/preview";
import { isGm } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { StandIn } from "../../../ui/StandIn";
import { draft, isPicked, pick, rollOffer } from "../../cortex/dice/draft";
import { type Actor, actorById } from "../../cortex/hands";
import type { Part, Request } from "../../cortex/parts";
import { torg } from "../hands";
import { levels } from "../words";

const farHome = (actor?: string) => torg.all("far-home").find((each) => each.actor === actor)?.cosm;
const isDisconnected = (actor: string) => torg.all("disconnection").some((each) => each.actor === actor);
const reconnections = () => torg.offers("reality.reconnect").filter((offer) => offer.due);

function Cosm({ label, name, actor }: { label: string; name?: string; actor?: string }) {
  const cosm = torg.entry("cosms", name) ?? [farHome(actor)].find((far) => far?.name === name);
  return (
    cosm && (
      <p class="grow">
        {label} <strong>{cosm.name}</strong> <StandIn of={cosm} />
        <br />
        <small>
          {levels(cosm.limits)}
          {cosm.dear_resources_without &&
            ` · Law of Profit: resources there cost 2 PP without ${cosm.dear_resources_without}`}
        </small>
      </p>
    )
  );
}

function SceneCard() {
  const here = torg.one("reality")?.cosm;
  return (
    <section class="trait-set" aria-label="Reality">
      <div class="row">
        <Cosm label="Reality:" name={here} />
        {isGm.value && (
          <Button look="small" onClick={() => torg.ask("reality.move")}>
            Change cosm
          </Button>
        )}
      </div>
    </section>
  );
}

function Sheet({ character }: { character: Character }) {
  const actor = character.id;
  return (
    <section class="trait-set">
      <Cosm label="Home:" name={character.origins.cosm?.[0]} actor={actor} />
      {controlsFor("trait.recover", { actor }).map((offer) => (
        <Explained key={offer.label} offer={offer} onClick={rollOffer}>
          Act against the doom pool to get it back.
        </Explained>
      ))}
      <Explained offer={torg.offer("reality.disconnect", { actor })}>
        Lose the tools that are contradictions, until you reconnect.
      </Explained>
      {!reconnections().some((offer) => offer.actor === actor) && (
        <Explained offer={torg.offer("reality.reconnect", { actor })} onClick={rollOffer}>
          Act against the doom pool to use every tool again.
        </Explained>
      )}
    </section>
  );
}

function Explained({ children, ...button }: { offer?: Control; onClick?: (offer: Control) => void; children: string }) {
  return button.offer ? (
    <div class="row">
      <small class="grow">{children}</small>
      <OfferButton offer={button.offer} onClick={button.onClick} look="small" />
    </div>
  ) : null;
}

function Prompts() {
  return reconnections().map(
    (offer) =>
      draft.value.purpose?.move !== offer.move && (
        <div key={offer.actor} class="prompt">
          <div class="row">
            <span class="grow">
              {actorById(offer.actor)?.name} is disconnected, and can use no tool that is a contradiction.
            </span>
            <OfferButton offer={offer} look="small" onClick={rollOffer} />
          </div>
        </div>
      ),
  );
}

/** The same roll, asked about with this axiom in place of the one picked. */
function AxiomChance({ actor, axiom, request }: { actor: Actor; axiom: string; request: Request }) {
  const axioms = actor.traits.filter((trait) => trait.set === "axiom").map((trait) => trait.name);
  const { pool } = request.args;
  const traits = [axiom, ...(pool.traits ?? []).filter((name) => !axioms.includes(name))];
  const chance = usePreview(request.move, { ...request.args, pool: { ...pool, traits } }).value?.odds.success;
  return (
    <Button
      look="chip axiom"
      pressed={isPicked(actor.id, axiom)}
      onClick={() => pick(actor.id, { name: axiom, set: "axiom" })}
    >
      {axiom} <small>{chance?.percent ?? "…"}</small>
    </Button>
  );
}

function Builder({ actor, request }: { actor: Actor; request: Request }) {
  if (request.move !== "act" || !request.args.against) return null;
  const axioms = actor.traits.filter((trait) => trait.set === "axiom");
  return (
    <>
      <div class="axioms">
        {axioms.map(({ name }) => (
          <AxiomChance key={name} actor={actor} axiom={name} request={request} />
        ))}
      </div>
      {!axioms.some(({ name }) => isPicked(actor.id, name)) && (
        <small>Pick an axiom. They must react with the same one.</small>
      )}
    </>
  );
}

export const reality: Part = {
  SceneCard,
  Sheet,
  Prompts,
  Builder,
  Status: () => (
    <span>
      Act {torg.one("act")?.number} · {torg.one("reality")?.cosm}
    </span>
  ),
  Tags: ({ actor }) => (isDisconnected(actor.id) ? <span class="tag hot">Disconnected</span> : null),
  draws: ["reality.reconnect"],
  handMade: ["reality.reconnect", "trait.recover"],
};
