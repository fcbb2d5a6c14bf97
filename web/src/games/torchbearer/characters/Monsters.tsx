import { PieceMenu } from "../../../forms/menus";
import { Override } from "../../../forms/Override";
import type { Monster, Root } from "../../../generated/torchbearer";
import { OfferButton } from "../../../table/OfferButton";
import { Secret } from "../../../table/Secret";
import { isGm } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { openDialog } from "../../../ui/Dialog";
import { StandIn } from "../../../ui/StandIn";
import { Bestiary } from "../../common/characters/Bestiary";
import { HeldRules } from "../../common/house_rules/HeldRules";
import { Portrait } from "../../common/pictures/Picture";
import { StartConflict } from "../conflicts/StartConflict";
import { ConvertD20 } from "../d20/ConvertD20";
import { habitsOf, isAlive, tacticsOf, tb, wieldedBy } from "../hands";
import { Chip, OfferChip } from "../parts";
import { Conditions } from "./Conditions";

function Tactics({ monster }: { monster: Monster }) {
  const [secret, habits] = [tacticsOf(monster.id), habitsOf(monster)];
  const dispositions = Object.entries(habits?.dispositions ?? {}).map((pair) => pair.join(" "));
  if (!habits) return null;
  return (
    <div class="tb-heading">
      <div class="grow">
        <p>{[...dispositions, ...habits.weapons.map((each) => each.name)].join(" · ")}</p>
        {habits.instinct && <small>Instinct: {habits.instinct} </small>}
        {secret && monster.audience.players && <Secret audience={secret.audience} />}
      </div>
      {secret && isGm.value && (
        <Button
          look="quiet small"
          icon="edit"
          label={`Change ${secret.name}`}
          onClick={() => openDialog(<Override piece={secret} />)}
        />
      )}
    </div>
  );
}

/** The likeliest kinds of conflict get a button each. The dialog has the rest. */
const QUICK_STARTS = 2;

const anyConflict = () => tb.offers("conflict.start").find(({ args }) => args.stranger);

const figures = ({ might, nature, descriptors }: Root["packs"]["monsters"]) =>
  [`Might ${might}`, `Nature ${nature}`, descriptors.join(", ")].filter(Boolean).join(" · ");

const MonsterList = () => (
  <Bestiary entries={tb.pack("monsters").toSorted((one, other) => one.might - other.might)} describe={figures} />
);

function MonsterCard({ monster }: { monster: Monster }) {
  const it = { animal: monster.id };
  return (
    <article class="card tb-foe" aria-label={monster.name}>
      <header>
        <div>
          <h3>
            {monster.name}
            {monster.count > 1 && ` ×${monster.count}`} <StandIn of={monster} /> <Secret audience={monster.audience} />
          </h3>
          <small>
            Might {monster.might} · Nature {monster.nature}
            {monster.descriptors.length > 0 && `: ${monster.descriptors.join(", ")}`}
            {monster.items.map((item) => ` · ${item.name} ${item.damage}`)}
          </small>
        </div>
        <PieceMenu piece={monster} />
        <Portrait of={monster} />
      </header>
      <Tactics monster={monster} />
      <Conditions creature={monster} brief>
        {isAlive(monster) && (
          <OfferChip offer={anyConflict()} onClick={() => openDialog(<StartConflict foe={monster.id} />)}>
            Start a conflict
          </OfferChip>
        )}
        {!monster.audience.players && (
          <Chip onClick={() => tb.move("monster.reveal", { monster: monster.id })}>Reveal</Chip>
        )}
        <OfferChip
          offer={tb.offer("animal.trap", { args: it })}
          onClick={({ move, args }) => tb.ask(move, isGm.value ? it : { ...it, ob: null }, args)}
        />
        <OfferChip offer={tb.offer("animal.hush", { args: it })} onClick={({ move, args }) => tb.ask(move, it, args)} />
      </Conditions>
      <HeldRules key={wieldedBy(monster.id)} holder={monster} />
    </article>
  );
}

export function Monsters() {
  return (
    <>
      {tb.all("monster").map((monster) => (
        <MonsterCard key={monster.id} monster={monster} />
      ))}
      <div class="row tb-optional">
        {tb
          .offers("conflict.start")
          .filter((each) => each.due)
          .slice(0, QUICK_STARTS)
          .map((offer) => (
            <OfferChip key={offer.label} offer={offer} />
          ))}
      </div>
      {isGm.value && !tb.all("monster").length && (
        <p class="help">Add monsters, in sight or hidden. A chase or an argument needs none.</p>
      )}
      {isGm.value && (
        <div class="row">
          <Button look="small" icon="plus" onClick={() => openDialog(<MonsterList />)}>
            Bestiary
          </Button>
          <Button look="small" icon="plus" onClick={() => tb.ask("monster.new")}>
            One of my own
          </Button>
          <OfferButton look="small" offer={anyConflict()} onClick={() => openDialog(<StartConflict />)} />
          <Button look="small" onClick={() => openDialog(<ConvertD20 />)}>
            Convert d20 material
          </Button>
        </div>
      )}
    </>
  );
}
