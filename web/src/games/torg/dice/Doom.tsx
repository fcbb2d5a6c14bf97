import type { Hitches } from "../../../generated/torg";
import { OfferButton } from "../../../table/OfferButton";
import { allControls } from "../../../table/offers";
import { Button } from "../../../ui/Button";
import { counted } from "../../../words";
import { GmPool, spelt } from "../../cortex/dice/GmPool";
import { actorById } from "../../cortex/hands";
import type { Part } from "../../cortex/parts";
import { torg } from "../hands";
import { askAbout, MoveTile } from "../MoveTile";

const SPENDS = ["doom.add_die", "gm.spend", "doom.distinction", "doom.end_scene", "gm.earn", "doom.open"] as const;

// These two moves serve every Cortex game, and their own help speaks of plot points.
const HELP: Record<string, string> = {
  "gm.spend": "Spend the smallest die on something that the table settles by hand.",
  "gm.earn": "Add a d6 to the doom pool by hand.",
};

function Spends() {
  return (
    <>
      {SPENDS.map((move) => (
        <MoveTile key={move} offer={torg.offer(move)} help={HELP[move]} />
      ))}
    </>
  );
}

function SceneCard() {
  const doom = torg.one("doom-pool");
  return (
    <GmPool
      title="Doom pool"
      dice={doom?.dice ?? []}
      remark={doom?.ready.length ? `and ${spelt(doom.ready)} for the GM’s next roll` : ""}
    >
      <Spends />
    </GmPool>
  );
}

function Buy({ ones }: { ones: Hitches }) {
  const ways = allControls.value.filter((offer) => offer.due && offer.prompt === ones.id);
  if (!ways.length) return null;
  return (
    <div class="prompt">
      <p>
        <strong>{ones.name}</strong> rolled {counted(ones.sizes.length, "opportunity", "opportunities")}.{" "}
        <small>Pay a plot point to grow the doom pool.</small>
      </p>
      <div class="row">
        {ways.map(
          (offer) =>
            offer.move !== "discard" && (
              <OfferButton key={offer.label} offer={offer} look={offer.usual ? "small primary" : "small"} />
            ),
        )}
        <OfferButton offer={torg.offer("discard", { prompt: ones.id })} look="quiet small" />
      </div>
    </div>
  );
}

function Prompts() {
  return (
    <>
      {torg.all("hitches").map((ones) => (
        <Buy key={ones.id} ones={ones} />
      ))}
      {torg.offers("limit.refuse").map(
        (offer) =>
          offer.due && (
            <div key={offer.prompt} class="row">
              <small class="grow">{actorById(offer.actor)?.name} may turn the limit down, and earn nothing.</small>
              <OfferButton offer={offer} look="small" />
            </div>
          ),
      )}
    </>
  );
}

function SceneButtons() {
  const next = torg.offer("scene.next");
  return (
    <>
      {next && (
        <Button look="small" onClick={() => torg.ask("scene.next", { ...next.args, downtime: true })}>
          Transition scene
        </Button>
      )}
      <OfferButton offer={torg.offer("act.next")} look="small" onClick={askAbout} />
    </>
  );
}

export const doom: Part = {
  SceneCard,
  Prompts,
  SceneButtons,
  nobody: "The doom pool",
  nextScene: { downtime: false },
  handMade: ["doom.buy", "reality.stress"],
  Status: () => <span>Doom {spelt(torg.one("doom-pool")?.dice)}</span>,
  Foe: ({ actor }) => <OfferButton offer={torg.offer("doom.interrupt", { actor: actor.id })} look="small" />,
  draws: ({ move, prompt }) => move === "limit.refuse" || !!torg.get("hitches", prompt),
};
