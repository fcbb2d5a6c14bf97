import { useSignal } from "@preact/signals";
import { PieceMenu } from "../../../forms/menus";
import type { Character, Companion, Standing } from "../../../generated/torchbearer";
import { controls, seatName } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog, useDialog } from "../../../ui/Dialog";
import { capitalised, counted } from "../../../words";
import { HeldRules } from "../../common/house_rules/HeldRules";
import { Portrait } from "../../common/pictures/Picture";
import { Lodging, Market } from "../adventuring/Town";
import { Inventory } from "../gear/Inventory";
import { inTown, tb, wieldedBy } from "../hands";
import { Spells } from "../magic/Spells";
import { Chip, OfferChip, Pips, Section } from "../parts";
import { Benefits } from "./Benefits";
import { Conditions } from "./Conditions";

export function Ratings({ creature, lines }: { creature: Character | Companion; lines: Standing[] }) {
  const mayTest = tb.offers("test.begin", { actor: creature.id }).length > 0;
  return (
    <div class="tb-ratings">
      {lines.map(({ name, rating, current, passes, passes_needed, fails, fails_needed }) => {
        const shown = current === rating ? rating : `${current}/${rating}`;
        return (
          <Button
            key={name}
            look="tb-rating"
            disabled={!mayTest}
            onClick={() => tb.move("test.begin", { creature: creature.id, skill: name })}
          >
            <span>{name}</span> <strong>{shown}</strong>
            <span class="tb-marks">
              <Pips label="Passes" filled={passes} of={passes_needed} />
              <Pips label="Fails" filled={fails} of={fails_needed} look="tb-fails" />
            </span>
          </Button>
        );
      })}
    </div>
  );
}

function Untrained({ hero }: { hero: Character }) {
  const { close } = useDialog();
  const begin = async (skill: string) => (await tb.move("test.begin", { creature: hero.id, skill })) && close();
  return (
    <Dialog
      title="A skill you lack"
      help={`Roll Beginner’s Luck or Nature. ${hero.nature} tries with luck open it at 2.`}
    >
      <div class="row">
        {tb
          .pack("skills")
          .filter(({ name }) => !hero.skills[name])
          .map(({ name }) => (
            <Chip key={name} onClick={() => begin(name)}>
              {name} {!!hero.learning[name] && <Pips label="Tries" filled={hero.learning[name]} of={hero.nature} />}
            </Chip>
          ))}
      </div>
    </Dialog>
  );
}

function Doings({ hero }: { hero: Character }) {
  const own = { actor: hero.id };
  const spending = tb.offer("town.spend", own);
  return (
    <div class="row tb-optional">
      <OfferChip offer={spending} onClick={() => openDialog(<Lodging hero={hero.id} />)}>
        Lodging and costs
      </OfferChip>
      <OfferChip offer={tb.offer("town.buy", own)} explained onClick={() => openDialog(<Market hero={hero.id} />)}>
        Market
      </OfferChip>
      <OfferChip
        offer={tb.offer("check.give", own)}
        onClick={({ move, args }) => tb.ask(move, { hero: hero.id }, args)}
      >
        Give a check
      </OfferChip>
      {tb.offers("treat", own).map((offer) => (
        <OfferChip key={offer.args.patient} offer={offer} />
      ))}
    </div>
  );
}

function Details({ hero }: { hero: Character }) {
  const { belief, goal, instinct, benefits, wises, traits } = hero;
  const words = Object.entries({ belief, goal, instinct, benefits }).filter(([, text]) => text);
  const edit = () => tb.ask("character.edit", { hero: hero.id });
  return (
    <>
      <Section title="Abilities">
        <Ratings creature={hero} lines={hero.abilities} />
        <small>Nature: {hero.descriptors.join(", ")}</small>
      </Section>
      <Section title="Skills">
        <Ratings creature={hero} lines={hero.trained} />
        <div class="row tb-optional">
          <OfferChip
            offer={tb.offer("test.begin", { actor: hero.id })}
            explained
            onClick={() => openDialog(<Untrained hero={hero} />)}
          >
            Another skill…
          </OfferChip>
        </div>
      </Section>
      <Section title="Traits and wises">
        <p>{[...traits.map((trait) => `${trait.name} ${trait.level}`), ...wises].join(" · ")}</p>
      </Section>
      <Benefits hero={hero} />
      <HeldRules key={wieldedBy(hero.id)} holder={hero} />
      <Spells hero={hero} />
      <Inventory hero={hero} />
      {words.map(([key, text]) => (
        <Section key={key} title={capitalised(key)}>
          <p class="written">{text}</p>
        </Section>
      ))}
      <div class="row">
        {controls(hero) && <Chip onClick={edit}>Edit</Chip>}
        <small>
          Spent: {hero.fate_spent} Fate, {hero.persona_spent} Persona
        </small>
      </div>
    </>
  );
}

export function Sheet({ hero, folded }: { hero: Character; folded: boolean }) {
  const open = useSignal(!folded);
  const points = [`${hero.fate} Fate`, `${hero.persona} Persona`, counted(hero.checks, "check")];
  return (
    <article class="card" aria-label={hero.name}>
      <header>
        <div>
          <h3>{hero.name}</h3>
          <small>{[`Level ${hero.level} ${hero.calling}`, seatName(hero.owner)].filter(Boolean).join(" · ")}</small>
        </div>
        <PieceMenu piece={hero} />
        <Button
          look="quiet"
          icon="open"
          label={`${hero.name}’s sheet`}
          expanded={open.value}
          onClick={() => (open.value = !open.value)}
        />
        <Portrait of={hero} />
      </header>
      <div class="row">
        {[...points, ...(inTown() ? [`Lifestyle Ob ${hero.lifestyle}`] : [])].map((text) => (
          <span key={text} class={`tag ${text.startsWith("0") ? "" : "hot"}`}>
            {text}
          </span>
        ))}
      </div>
      <Conditions creature={hero} brief={!open.value} />
      <Doings hero={hero} />
      {open.value && <Details hero={hero} />}
    </article>
  );
}
