import { useSignal } from "@preact/signals";
import { PieceMenu } from "../../forms/menus";
import type { Monster } from "../../generated/torchbearer";
import { Secret } from "../../table/Secret";
import { isGm } from "../../table/state";
import { Button } from "../../ui/Button";
import { closeDialog, Dialog, openDialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { Check, Group, named, Select } from "../../ui/fields";
import { toggled } from "../../words";
import { Conditions } from "./Conditions";
import { ConvertD20 } from "./ConvertD20";
import { type Creature, creatures, heroes, isAlive, tb } from "./hands";
import { Chip, StandIn, Stepper } from "./parts";

function Picker(props: { label: string; among: Creature[]; value: string[]; onChange: (ids: string[]) => void }) {
  return (
    <Group label={props.label}>
      <div class="row">
        {props.among.map(({ id, name }) => (
          <Chip key={id} on={props.value.includes(id)} onClick={() => props.onChange(toggled(props.value, id))}>
            {name}
          </Chip>
        ))}
      </div>
    </Group>
  );
}

function StartConflict({ foe }: { foe: Monster }) {
  const living = creatures().filter(isAlive);
  const ours = living.filter((each) => each.kind !== "monster");
  const party = heroes().map((hero) => hero.id);
  const terms = useSignal({
    type: "Kill",
    captain: party[0] ?? "",
    party,
    foes: [foe.id],
    extra_might: 0,
    free: false,
  });
  const bound = <K extends keyof typeof terms.value>(key: K) => ({
    value: terms.value[key],
    onChange: (value: (typeof terms.value)[K]) => (terms.value = { ...terms.value, [key]: value }),
  });
  return (
    <Dialog title="Start a conflict" help="Hidden foes are revealed. The whole conflict takes one turn.">
      <Form submit="Start" onSubmit={() => tb.send("conflict.start", terms.value).then(closeDialog)}>
        <Select label="Type" choices={named(tb.pack("conflict types").map((each) => each.name))} {...bound("type")} />
        <Select label="Captain" choices={ours.map(({ id, name }) => ({ value: id, name }))} {...bound("captain")} />
        <Picker label="The party" among={ours} {...bound("party")} />
        <Picker label="Foes" among={living.filter((each) => !terms.value.party.includes(each.id))} {...bound("foes")} />
        <Stepper label="Might from spells and items" max={5} {...bound("extra_might")} />
        <Check label="It takes no turn" {...bound("free")} />
      </Form>
    </Dialog>
  );
}

function MonsterCard({ monster }: { monster: Monster }) {
  const it = { animal: monster.id };
  const dispositions = Object.entries(monster.dispositions).map(([type, points]) => `${type} ${points}`);
  const arms = [...monster.weapons, ...monster.items].map((each) => each.name);
  const wild = !monster.humanoid && monster.audience.players && isAlive(monster);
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
          </small>
        </div>
        <PieceMenu piece={monster} />
      </header>
      {isGm.value && (
        <p>
          {[...dispositions, ...arms].join(" · ")} <small>{monster.instinct}</small>
        </p>
      )}
      <Conditions creature={monster} brief />
      <div class="row tb-optional">
        {isGm.value && <Chip onClick={() => openDialog(<StartConflict foe={monster} />)}>Start a conflict</Chip>}
        {!monster.audience.players && (
          <Chip onClick={() => tb.move("monster.reveal", { monster: monster.id })}>Reveal</Chip>
        )}
        {wild && <Chip onClick={() => tb.ask("animal.trap", it, { ob: tb.one("delve")?.ob })}>Trap it</Chip>}
        {wild && <Chip onClick={() => tb.ask("animal.hush", it)}>Take its young</Chip>}
      </div>
    </article>
  );
}

export function Monsters() {
  return (
    <>
      {tb.all("monster").map((monster) => (
        <MonsterCard key={monster.id} monster={monster} />
      ))}
      {isGm.value && !tb.all("monster").length && (
        <p class="help">Add monsters, in sight or hidden. A conflict starts from a monster’s card.</p>
      )}
      {isGm.value && (
        <div class="row">
          <Button look="small" icon="plus" onClick={() => tb.ask("monster.add")}>
            Monsters
          </Button>
          <Button look="small" icon="plus" onClick={() => tb.ask("monster.new")}>
            One of my own
          </Button>
          <Button look="small" onClick={() => openDialog(<ConvertD20 />)}>
            Convert d20 material
          </Button>
        </div>
      )}
    </>
  );
}
