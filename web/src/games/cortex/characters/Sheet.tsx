import { useSignal } from "@preact/signals";
import { PieceMenu } from "../../../forms/menus";
import type { Character } from "../../../generated/cortex";
import { OfferButton } from "../../../table/OfferButton";
import { Secret } from "../../../table/Secret";
import { controls, isGm, seatName } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { listed } from "../../../words";
import { Portrait } from "../../common/pictures/Picture";
import { AttackButton } from "../conflict/AttackButton";
import { draft, face, roller } from "../dice/draft";
import { type Actor, afflicts, cortex, isAsset, isInPlay } from "../hands";
import { PlotPoints } from "../PlotPoints";
import { hasTheTurn, outAs, Slot } from "../parts";
import { SfxList } from "../sfx/SfxList";
import { Milestones } from "./Milestones";
import { TraitChip, TraitGroups } from "./Traits";

export function Sheet({ character, folded = false }: { character: Character; folded?: boolean }) {
  const open = useSignal(!folded);
  const editing = useSignal(false);
  const { id, name, pronouns, about } = character;
  const player = character.gmc && !character.owner ? "GMC" : (seatName(character.owner) ?? "No player");
  return (
    <article class={`card actor ${outAs(character) ? "taken-out" : ""}`} aria-label={name}>
      <header>
        <div>
          <h3>{name}</h3>
          <small>{[player, pronouns].filter(Boolean).join(" · ")}</small> <Tags actor={character} />
        </div>
        {!character.gmc && <PlotPoints character={character} />}
        {controls(character) && open.value && (
          <Button
            look="quiet"
            icon="edit"
            label={`Edit ${name}`}
            pressed={editing.value}
            onClick={() => (editing.value = !editing.value)}
          />
        )}
        {controls(character) && <PieceMenu piece={character} />}
        {folded && (
          <Button
            look="quiet fold"
            icon="open"
            label={`Sheet of ${name}`}
            expanded={open.value}
            onClick={() => (open.value = !open.value)}
          />
        )}
        <Portrait of={character} />
      </header>
      {editing.value && open.value && (
        <div class="banner">
          <span class="grow">Tap a trait to change it.</span>
          <Button look="small" onClick={() => cortex.ask("character.edit", { actor: id })}>
            Name
          </Button>
          <Button look="small" onClick={() => (editing.value = false)}>
            Done
          </Button>
        </div>
      )}
      {open.value ? (
        <>
          <TraitGroups actor={character} editing={editing.value} />
          {editing.value && character.dormant.length > 0 && (
            <p class="help">
              Dormant under this table’s rules: {listed(character.dormant.map(({ name, size }) => `${name} d${size}`))}.
            </p>
          )}
          <SfxList actor={character} editing={editing.value} />
          {!character.gmc && <Milestones character={character} />}
          <Slot name="Sheet" character={character} />
          {about && <p class="help written">{about}</p>}
        </>
      ) : (
        <Glance character={character} />
      )}
      {character.gmc && (
        <FoeButtons actor={character}>
          <AttackButton actor={character} />
        </FoeButtons>
      )}
    </article>
  );
}

function Glance({ character }: { character: Character }) {
  const passing = character.traits.filter((trait) => afflicts(trait) || trait.set === "asset");
  const best = character.traits.filter((trait) => trait.size >= 8 && !afflicts(trait) && !isAsset(trait));
  return (
    <>
      <small>
        {best
          .map((trait) => (trait.set === "distinction" ? trait.name : `${trait.name}\u00a0d${trait.size}`))
          .join(" · ")}
      </small>
      {passing.length > 0 && (
        <div class="traits">
          {passing.map((trait) => (
            <TraitChip key={trait.name} actor={character} trait={trait} />
          ))}
        </div>
      )}
    </>
  );
}

export function Tags({ actor }: { actor: Actor }) {
  return (
    <>
      <Secret audience={actor.audience} /> {outAs(actor) && <span class="tag">{outAs(actor)}</span>}{" "}
      {actor.offstage && <span class="tag">Offstage</span>}{" "}
      {hasTheTurn(actor) && <span class="tag hot">Has the turn</span>} <Slot name="Tags" actor={actor} />
    </>
  );
}

export function FoeButtons({ actor, children }: { actor: Actor; children?: preact.ComponentChildren }) {
  if (actor.taken_out) return null;
  if (!actor.audience.players) {
    return (
      <Button look="small" onClick={() => cortex.move("actor.reveal", { actor: actor.id })}>
        Reveal
      </Button>
    );
  }
  const targeted = draft.value.against === actor.id;
  return (
    <div class="row">
      {!isGm.value && roller() && isInPlay(actor) && !controls(actor) && (
        <Button
          look="small"
          label={`Roll against ${actor.name}`}
          pressed={targeted}
          onClick={() => face(targeted ? null : actor.id)}
        >
          Roll against
        </Button>
      )}
      {controls(actor) && !actor.offstage && children}
      {isGm.value && <Slot name="Foe" actor={actor} />}
      <OfferButton offer={cortex.offer("actor.enter", { actor: actor.id })} look="small" />
      <OfferButton offer={cortex.offer("actor.exit", { actor: actor.id })} look="small" />
    </div>
  );
}
