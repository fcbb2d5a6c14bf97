import { PieceMenu } from "../../../forms/menus";
import type { AnimalSkill, Companion } from "../../../generated/torchbearer";
import { StandIn } from "../../../ui/StandIn";
import { HeldRules } from "../../common/house_rules/HeldRules";
import { Portrait } from "../../common/pictures/Picture";
import { Conditions } from "../characters/Conditions";
import { Ratings } from "../characters/Sheet";
import { creatureById, tb, wieldedBy } from "../hands";
import { OfferChip } from "../parts";

const described = (skill: AnimalSkill) =>
  `${skill.name} ${skill.specialty ? "+1s" : "+1D"}${skill.actions.length ? ` to ${skill.actions.join(", ")}` : ""}`;

export function Animal({ animal }: { animal: Companion }) {
  const [it, own] = [{ animal: animal.id }, { actor: animal.id }];
  const facts = [
    ...animal.skills.map(described),
    ...(animal.training ? [`Learning: ${described(animal.training)}`] : []),
    ...[...animal.weapons, ...animal.items].map((each) => `${each.name} ${"damage" in each ? each.damage : ""}`.trim()),
  ];
  return (
    <article class="card" aria-label={animal.name}>
      <header>
        <div>
          <h3>
            {animal.name} <StandIn of={animal} />
          </h3>
          <small>
            Might {animal.might} · {animal.caught} by {creatureById(animal.master)?.name ?? "someone now gone"}
          </small>
        </div>
        <span class="tag hot">{animal.bond ?? "No bond yet"}</span>
        <PieceMenu piece={animal} />
        <Portrait of={animal} />
      </header>
      <Conditions creature={animal} brief />
      <Ratings creature={animal} lines={animal.abilities} />
      <small>
        {animal.descriptors.join(", ")}. {animal.instinct}
      </small>
      {facts.length > 0 && <p>{facts.join(" · ")}</p>}
      <div class="row tb-optional">
        <OfferChip offer={tb.offer("animal.bond", own)} />
        <OfferChip offer={tb.offer("animal.command", own)} onClick={({ move }) => tb.ask(move, it)}>
          Command…
        </OfferChip>
        <OfferChip offer={tb.offer("animal.teach", own)} onClick={({ move }) => tb.ask(move, it)}>
          Teach a skill…
        </OfferChip>
        <OfferChip offer={tb.offer("animal.specialise", own)} onClick={({ move, args }) => tb.ask(move, it, args)}>
          Make a specialty…
        </OfferChip>
        <OfferChip offer={tb.offer("animal.armour", own)} onClick={({ move, args }) => tb.ask(move, it, args)}>
          Put armour on it…
        </OfferChip>
        {tb.offers("animal.unarmour", own).map((offer) => (
          <OfferChip key={offer.args.item} offer={offer} />
        ))}
        <OfferChip offer={tb.offer("animal.tend", own)} />
      </div>
      <HeldRules key={wieldedBy(animal.id)} holder={animal} />
    </article>
  );
}
