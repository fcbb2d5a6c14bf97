// The choices of making a character. All but race and name come round again with a new level.

import { useSignal } from "@preact/signals";
import type { Character } from "../../../generated/torchlight";
import { recall, remember } from "../../../saved";
import { OfferButton } from "../../../table/OfferButton";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog, useDialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { TextField } from "../../../ui/fields";
import { StandIn } from "../../../ui/StandIn";
import { capitalised, counted } from "../../../words";
import { type Moves, torchlight } from "../hands";
import { Meter } from "../parts";
import { Roller } from "../rolls/Roller";
import { pointNotes, raceLimits, raceNotes, spellNotes } from "../words";

export interface StepProps {
  character: Character;
}

/** Makes a tile send the offer that has those arguments. */
function taking<K extends keyof Moves>(move: K, { id }: Character, args: Partial<Moves[K]>) {
  const [offer] = torchlight.offers(move, { actor: id, args });
  return { disabled: !offer, onClick: () => offer && torchlight.move(move, offer.args) };
}

export function Races({ current, pick }: { current?: string; pick: (race: string) => unknown }) {
  const abilities = torchlight.pack("abilities");
  return (
    <div class="tiles">
      {torchlight.pack("races").map((race) => (
        <Button key={race.name} look="tile" pressed={race.name === current} onClick={() => pick(race.name)}>
          <strong>{race.name}</strong>
          <span>{raceNotes(race)}</span>
          <small>{abilities.flatMap((each) => (each.race === race.name ? each.help : [])).join(" ")}</small>
          <small>{raceLimits(race)}</small>
        </Button>
      ))}
    </div>
  );
}

export function RaceStep({ character: { id, race } }: StepProps) {
  const change = (next: string) => next !== race && torchlight.move("character.race", { character: id, race: next });
  const fixed = torchlight.offer("character.race", { actor: id })?.reason;
  return fixed ? <p class="help">{fixed}</p> : <Races current={race} pick={change} />;
}

const TRAININGS = [
  ["Combat", "Added to attacks."],
  ["Magic", "Added to casting, scrolls and magical lore."],
  ["Subterfuge", "Added to sneaking, searching, locks and traps."],
] as const;

export function TrainingStep({ character }: StepProps) {
  return (
    <div class="tiles">
      {TRAININGS.map(([training, help]) => (
        <Button
          key={training}
          look="tile"
          pressed={!character.in_play && !!character.training[training]}
          {...taking("character.train", character, { training })}
        >
          <strong>
            {training} {character.training[training] || ""}
          </strong>
          <small>{help}</small>
        </Button>
      ))}
    </div>
  );
}

export function SkillsStep({ character }: StepProps) {
  const offers = torchlight.usePreview("skill.pick", { character: character.id }).value?.items ?? [];
  const skills = torchlight.pack("skills");
  const choosing = (skill: string) => {
    if (character.skills.includes(skill)) {
      return { onClick: () => torchlight.move("skill.drop", { character: character.id, skill }) };
    }
    const needsWeapon = torchlight.offer("skill.pick", { actor: character.id, args: { skill } })?.args.weapon;
    return needsWeapon
      ? { onClick: () => openDialog(<WeaponChoice character={character} skill={skill} />) }
      : taking("skill.pick", character, { skill });
  };
  const shown = offers
    .filter(({ name }) => !(character.in_play && character.skills.includes(name)))
    .toSorted((one, other) => Number(one.left_out) - Number(other.left_out));
  return (
    <>
      <p class="tl-sticky">{counted(character.todo.skills, "skill")} left to pick.</p>
      <div class="tl-options">
        {shown.map(({ name, note }) => (
          <Button key={name} look="tile" pressed={character.skills.includes(name)} {...choosing(name)}>
            <span>
              <strong>{name}</strong> {note && <span class="tag">{note}</span>}
            </span>
            <small>
              {skills.find((skill) => skill.name === name)?.help ?? "A further realm, and its first spell."}
            </small>
          </Button>
        ))}
      </div>
    </>
  );
}

function WeaponChoice({ character, skill }: StepProps & { skill: string }) {
  const { close } = useDialog();
  return (
    <Dialog title={skill} help="Choose the kind of weapon.">
      <div class="row">
        {torchlight.offers("skill.pick", { actor: character.id, args: { skill } }).map(({ label, args }) => (
          <Button key={label} onClick={async () => (await torchlight.move("skill.pick", args)) && close()}>
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export function Pools({ character }: StepProps) {
  return (
    <div class="tl-pools">
      <Meter name="Body" now={character.body} most={character.max_body} />
      <Meter name="Luck" now={character.luck} most={character.max_luck} />
      <Meter name="Power" now={character.power} most={character.max_power} />
    </div>
  );
}

export function PointsStep({ character }: StepProps) {
  const mine = { actor: character.id };
  const picked = useSignal<string | undefined>(undefined);
  const [one] = character.todo.ones;
  const reroll = torchlight.offer("points.settle", { ...mine, args: { reroll: true } });
  const base = torchlight.offer("points.base", mine);
  const roll = torchlight.offer("points.roll", { ...mine, args: { option: picked.value } });
  if (one && reroll) {
    return (
      <>
        <p>
          The d{one.size} for {capitalised(one.pool)} shows 1. Take half the die, or reroll and keep whatever comes.
        </p>
        <Roller key={one.pool} move="points.settle" args={reroll.args} label={reroll.label}>
          <OfferButton offer={torchlight.offer("points.settle", { ...mine, args: { reroll: false } })} />
        </Roller>
      </>
    );
  }
  if (base) {
    return (
      <>
        <p>First, the Body and Luck that every {character.race.toLowerCase()} starts with.</p>
        <Roller move="points.base" args={base.args} label={base.label} />
      </>
    );
  }
  if (!roll) return character.step === "points" ? null : <p class="help">These are rolled.</p>;
  return (
    <>
      <p>Now this level’s points. Spells are paid for in Power.</p>
      <div class="tl-pairs">
        {torchlight.pack("point options").map((each) => (
          <Button key={each.name} pressed={each.name === roll.args.option} onClick={() => (picked.value = each.name)}>
            {pointNotes(each)}
          </Button>
        ))}
      </div>
      <Roller move="points.roll" args={roll.args} label="Roll points" />
    </>
  );
}

export function SpellsStep({ character }: StepProps) {
  if (!character.todo.realm && !character.realms.length) return <p class="help">Spells need the skill Cast Spells.</p>;
  const spells = torchlight.pack("spells").toSorted((one, other) => one.place - other.place);
  return (
    <>
      <p>Pick a realm. You learn its first spell now, and the others from scrolls.</p>
      <div class="tiles">
        {torchlight.pack("realms").map((realm) => {
          const [first, ...later] = spells.filter((spell) => spell.realm === realm.name);
          return (
            <Button
              key={realm.name}
              look="tile"
              pressed={character.realms.includes(realm.name)}
              {...taking("realm.pick", character, { realm: realm.name })}
            >
              <span>
                <strong>{realm.name}</strong> <StandIn of={[realm]} />
              </span>
              {first && `${first.name}: ${spellNotes(first)}`}
              <small>Later: {later.map((spell) => spell.name).join(", ")}</small>
            </Button>
          );
        })}
      </div>
    </>
  );
}

export function NameStep({ character }: StepProps) {
  const key = `torchlight.${location.pathname}.${character.id}`;
  const typed = useSignal(recall(key, { name: "", about: "" }, () => sessionStorage));
  const type = (change: Partial<typeof typed.value>) => {
    typed.value = { ...typed.value, ...change };
    remember(key, typed.value, () => sessionStorage);
  };
  return (
    <Form
      submit="Join the party"
      onSubmit={() => torchlight.send("character.finish", { character: character.id, ...typed.value })}
    >
      <TextField label="Name" required value={typed.value.name} onChange={(name) => type({ name })} />
      <TextField label="Description" prose value={typed.value.about} onChange={(about) => type({ about })} />
    </Form>
  );
}
