// Building a roll in the tray.
import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Check, NumberField, named, Select } from "../../ui/fields";
import { capitalised, toggled } from "../../words";
import { cast, type Deed, type Fighter, type Moves, party, plan, torchlight } from "./hands";
import { Roller } from "./Roller";
import { spellNotes } from "./words";

type Tactic = NonNullable<Moves["attack"]["tactics"]>[number];

const TITLES: Record<Deed["kind"], [title: string, help?: string]> = {
  attack: ["Attack"],
  check: ["Check"],
  cast: ["Cast"],
  first_aid: ["First Aid", "A success stops the dying, at 0 Body."],
  move: ["Move", "Whoever moves cannot dodge this round."],
  surprise: ["Surprise", "One roll for your side. On a success the other side loses round 1."],
  initiative: ["Turn order", "The highest goes first. Skip this, and it is rolled when the fight starts."],
};

const close = () => {
  plan.value = null;
};
const isAlive = ({ health }: Fighter) => health !== "dead" && health !== "defeated";
const enemiesOf = (fighter: Fighter) =>
  cast().filter((each) => each.kind !== fighter.kind && each.health === "standing");
const byName = (fighters: Fighter[]) => fighters.map(({ id, name }) => ({ value: id, name }));

export function DeedBuilder({ fighter, deed }: { fighter: Fighter; deed: Deed }) {
  const [title, help] = TITLES[deed.kind];
  // It may have been opened from the sheet, many Tab presses away.
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => section.current?.focus(), []);
  return (
    <section ref={section} tabIndex={-1} class="tl-deed" aria-label={title}>
      <header class="row">
        <strong class="grow">
          {fighter.name}: {title}
        </strong>
        <Button look="quiet small" icon="close" label="Cancel" onClick={close} />
      </header>
      {help && <small>{help}</small>}
      {deed.kind === "attack" && <Attack fighter={fighter} aimedAt={deed.target} />}
      {deed.kind === "check" && <TaskCheck fighter={fighter} first={deed.task} />}
      {deed.kind === "cast" && <Casting caster={fighter} deed={deed} />}
      {deed.kind === "first_aid" && <FirstAid fighter={fighter} />}
      {deed.kind === "surprise" && (
        <Roller move="surprise" args={{ fighter: fighter.id }} lucky={fighter} onRolled={close} />
      )}
      {(deed.kind === "move" || deed.kind === "initiative") && (
        <Roller move={deed.kind} args={{ fighter: fighter.id }} onRolled={close} />
      )}
    </section>
  );
}

function Ticks<T extends string>(props: { all: readonly T[]; ticked: Signal<T[]> }) {
  const { all, ticked } = props;
  return all.map((each) => (
    <Button
      key={each}
      look="chip"
      pressed={ticked.value.includes(each)}
      onClick={() => (ticked.value = toggled(ticked.value, each))}
    >
      {capitalised(each)}
    </Button>
  ));
}

function Numbers({ fields }: { fields: Record<string, Signal<number | undefined>> }) {
  return (
    <div class="tl-fields">
      {Object.entries(fields).map(([label, field]) => (
        <NumberField key={label} label={label} value={field.value} onChange={(value) => (field.value = value)} />
      ))}
    </div>
  );
}

function Attack({ fighter, aimedAt }: { fighter: Fighter; aimedAt?: string }) {
  const others = cast().filter((each) => each.id !== fighter.id && isAlive(each));
  const enemies = enemiesOf(fighter);
  const usual = enemies.find((each) => fighter.stance.hit_last_round.includes(each.id)) ?? enemies[0];
  const target = useSignal(aimedAt ?? usual?.id ?? "");
  const ticked = useSignal<Tactic[]>([]);
  const [feet, modifier] = [useSignal<number | undefined>(5), useSignal<number | undefined>(0)];
  const offered = (torchlight.usePreview("attack", { fighter: fighter.id }).value?.choices ?? []) as Tactic[];
  const tactics = ticked.value.filter((each) => offered.includes(each));
  const args = { fighter: fighter.id, target: target.value, tactics, feet: feet.value, modifier: modifier.value };
  const carried =
    fighter.kind === "character" ? torchlight.pack("weapons").filter(({ name }) => fighter.gear.includes(name)) : [];
  const held = fighter.hands.join(" and ") || "Fists";
  return (
    <>
      <div class="tl-fields">
        <Select label="Target" choices={byName(others)} value={target.value} onChange={(id) => (target.value = id)} />
        <Select
          label="Weapon"
          choices={named([...new Set([held, ...carried.map(({ name }) => name)])])}
          value={held}
          onChange={(item) => torchlight.move("gear.ready", { character: fighter.id, item })}
        />
      </div>
      {target.value ? (
        <Roller
          move="attack"
          args={args}
          lucky={fighter}
          ticks={<Ticks all={offered} ticked={ticked} />}
          more={<Numbers fields={{ "Feet away": feet, Modifier: modifier }} />}
          onRolled={close}
        />
      ) : (
        <p class="help">Choose a target.</p>
      )}
    </>
  );
}

function TaskCheck({ fighter, first = "Save" }: { fighter: Fighter; first?: string }) {
  const task = useSignal(first);
  const ticked = useSignal<string[]>([]);
  const [secret, difficulty] = [useSignal(false), useSignal<number | undefined>(undefined)];
  const [feet, modifier] = [useSignal<number | undefined>(5), useSignal<number | undefined>(0)];
  const open = torchlight.usePreview("check", { fighter: fighter.id }).value?.choices ?? [first];
  const bearing = torchlight.pack("situations").flatMap((each) => (each.tasks.includes(task.value) ? each.name : []));
  const args = {
    fighter: fighter.id,
    task: task.value,
    situations: ticked.value.filter((each) => bearing.includes(each)),
    secret: secret.value,
    difficulty: difficulty.value,
    feet: feet.value,
    modifier: modifier.value,
  };
  return (
    <>
      <div class="tl-fields">
        <Select label="Task" choices={named(open)} value={task.value} onChange={(name) => (task.value = name)} />
        <NumberField
          label="Other difficulty"
          value={difficulty.value}
          onChange={(value) => (difficulty.value = value)}
        />
      </div>
      <Roller
        move="check"
        args={args}
        lucky={fighter}
        ticks={<Ticks all={bearing} ticked={ticked} />}
        more={
          <>
            <Numbers fields={{ "Feet away": feet, Modifier: modifier }} />
            <Check
              label="Secret"
              help="Only you and the GM see the roll."
              value={secret.value}
              onChange={(on) => (secret.value = on)}
            />
          </>
        }
        onRolled={close}
      />
    </>
  );
}

function Casting({ caster, deed }: { caster: Fighter; deed: Extract<Deed, { kind: "cast" }> }) {
  const spells = deed.scroll && caster.kind === "character" ? caster.scrolls : caster.spells;
  const spell = useSignal(deed.spell ?? spells[0] ?? "");
  const ticked = useSignal<string[] | null>(null);
  const entry = torchlight.entry("spells", spell.value);
  const within = cast().filter(isAlive);
  const hostile = entry && (entry.damage || entry.save || entry.attack < 0);
  const usual = (hostile ? enemiesOf(caster) : [caster]).slice(0, entry?.targets).map(({ id }) => id);
  const targets = (ticked.value ?? usual).filter((id) => within.some((each) => each.id === id));
  // One tap too many lets go of the earliest, so that a single target is simply switched.
  const aim = (id: string) => (ticked.value = toggled(targets, id).slice(-(entry?.targets ?? 1)));
  const args = { character: caster.id, spell: spell.value, targets };
  return (
    <>
      <Select
        label={deed.scroll ? "Scroll" : "Spell"}
        help={entry && spellNotes(entry)}
        choices={named([...new Set(spells)])}
        value={spell.value}
        onChange={(name) => {
          spell.value = name;
          ticked.value = null;
        }}
      />
      <div class="row">
        <small>On</small>
        {within.map(({ id, name }) => (
          <Button key={id} look="chip" pressed={targets.includes(id)} onClick={() => aim(id)}>
            {name}
          </Button>
        ))}
      </div>
      <Roller move={deed.scroll ? "scroll.cast" : "cast"} args={args} lucky={caster} onRolled={close} />
    </>
  );
}

function FirstAid({ fighter }: { fighter: Fighter }) {
  const dying = party().filter((each) => each.health === "dying");
  const patient = useSignal(dying[0]?.id ?? "");
  return (
    <>
      <Select label="Patient" choices={byName(dying)} value={patient.value} onChange={(id) => (patient.value = id)} />
      <Roller
        move="first_aid"
        args={{ character: fighter.id, patient: patient.value }}
        lucky={fighter}
        onRolled={close}
      />
    </>
  );
}
