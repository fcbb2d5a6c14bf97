import { OfferButton } from "../../table/OfferButton";
import { isGm } from "../../table/state";
import { Button } from "../../ui/Button";
import { Die } from "../../ui/Die";
import { toast } from "../../ui/Toast";
import { capitalised } from "../../words";
import { Sheet } from "./characters/Sheet";
import { Order, StartOrder } from "./conflict/Order";
import { isPicked, pick, roller } from "./dice/draft";
import { cortex, heroes, isInPlay } from "./hands";
import { Slot, setting } from "./parts";

export function Scene() {
  return (
    <>
      <SceneCard />
      <Order />
      <Slot name="Scene" />
      {cortex
        .all("character")
        .filter((character) => character.gmc)
        .map((character) => (
          <Sheet key={character.id} character={character} folded />
        ))}
      {isGm.value && (
        <div class="row">
          <Slot name="AddFoe" />
          <Button look="small" icon="plus" onClick={() => cortex.ask("character.new", { gmc: true })}>
            GMC
          </Button>
        </div>
      )}
    </>
  );
}

/** A trait that is not the roller's own, but that they may roll. */
function Borrowed({ name, set, size, note }: { name: string; set: string; size: number; note?: string }) {
  const actor = roller()?.id;
  return (
    <Button
      look="trait"
      pressed={isPicked(actor, name)}
      onClick={() => (actor ? pick(actor, { name, set }) : toast("First tap a trait of whoever is rolling."))}
    >
      <span>{name}</span>
      <Die size={size} />
      {note && <small>{note}</small>}
    </Button>
  );
}

/** The scene's distinctions and the group's shared assets. */
export function CommonTraits() {
  const distinctions = cortex.one("scene")?.distinctions ?? [];
  const allies = heroes().filter((hero) => hero.id !== roller()?.id && isInPlay(hero));
  const shared = allies.flatMap((hero) =>
    hero.traits.filter((trait) => trait.shared).map((trait) => ({ hero, trait })),
  );
  if (!distinctions.length && !shared.length) return null;
  return (
    <section class="trait-set">
      <h4>Anyone may roll</h4>
      <div class="traits">
        {distinctions.map((name) => (
          <Borrowed key={name} name={name} set="scene distinction" size={8} />
        ))}
        {shared.map(({ hero, trait }) => (
          <Borrowed key={hero.id + trait.name} name={trait.name} set={trait.set} size={trait.size} note={hero.name} />
        ))}
      </div>
    </section>
  );
}

function SceneCard() {
  const scene = cortex.one("scene");
  const session = cortex.one("session");
  if (!scene || !session) return null;
  const frame = () => cortex.ask("scene.frame");
  return (
    <article class="card scene">
      <header>
        <div>
          <h2>{scene.name || `Scene ${scene.number}`}</h2>
          {scene.downtime && <span class="tag">{capitalised(cortex.one("cortex-rules")?.quiet_scene ?? "")}</span>}
        </div>
        {isGm.value && (
          <Button look="small" icon="edit" onClick={frame}>
            Frame
          </Button>
        )}
      </header>
      <CommonTraits />
      <Slot name="SceneCard" />
      {isGm.value && (
        <div class="row">
          <OfferButton
            offer={cortex.offer("scene.next")}
            look="small"
            onClick={({ move, args }) => cortex.ask(move, { ...args, ...setting("nextScene") })}
          />
          <StartOrder />
          <Slot name="SceneButtons" />
          <OfferButton
            offer={cortex.offer("session.end")}
            look="small"
            onClick={({ move, args }) => cortex.ask(move, args)}
          />
          <OfferButton offer={cortex.offer("session.start")} look="small primary" />
          <Button
            look="small"
            pressed={!!cortex.one("gm-habits")?.rolls_by_hand}
            onClick={() => cortex.move("gm.by_hand", { by_hand: !cortex.one("gm-habits")?.rolls_by_hand })}
          >
            I roll the opposition
          </Button>
        </div>
      )}
    </article>
  );
}
