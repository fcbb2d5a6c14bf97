import { useSignal } from "@preact/signals";
import { PieceMenu } from "../../../forms/menus";
import type { Character } from "../../../generated/torchlight";
import { controls, seatName } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Check } from "../../../ui/fields";
import { StandIn } from "../../../ui/StandIn";
import { HeldRules } from "../../common/house_rules/HeldRules";
import { Portrait } from "../../common/pictures/Picture";
import { Gear } from "../gear/Gear";
import { actAs, actor, canActAs, torchlight } from "../hands";
import { Levelling } from "../making/Making";
import { Pools, type StepProps } from "../making/Steps";
import { Section, Tags } from "../parts";
import { Spells } from "../spells/Spells";

export function Sheet({ character, folded }: { character: Character; folded: boolean }) {
  const open = useSignal(!folded);
  const { name, race, level } = character;
  return (
    <article class="card" aria-label={name}>
      <header>
        <div>
          <h3>{name}</h3>
          <small>{`${race} · Level ${level} · ${character.xp} XP · ${seatName(character.owner) ?? "No player"}`}</small>
        </div>
        {canActAs(character.id) && (folded || actor()?.id !== character.id) && (
          <Button look="small" label={`Act as ${name}`} onClick={() => actAs(character)}>
            Act
          </Button>
        )}
        {controls(character) && <PieceMenu piece={character} />}
        {folded && (
          <Button
            look="quiet tl-fold"
            icon="open"
            label={`Sheet of ${name}`}
            expanded={open.value}
            onClick={() => (open.value = !open.value)}
          />
        )}
        <Portrait of={character} />
      </header>
      <Tags fighter={character} />
      <Pools character={character} />
      {!open.value && character.step !== "done" && <small>Has a new level’s choices to make.</small>}
      {open.value && <Details character={character} />}
    </article>
  );
}

function Details({ character }: StepProps) {
  const mine = controls(character);
  const skills = torchlight.pack("skills");
  const traits = [
    ...character.skills.map((name) => ({
      name,
      help: skills.find((skill) => skill.name === name)?.help,
    })),
    ...torchlight.pack("abilities").filter((ability) => ability.race === character.race),
  ];
  return (
    <>
      {mine && <Levelling character={character} />}
      {canActAs(character.id) && <Checks character={character} />}
      <Spells character={character} />
      <HeldRules holder={character} />
      <Figures character={character} />
      <Gear character={character} />
      <Section title="Skills and abilities">
        {traits.map(({ name, help }) => (
          <p key={name}>
            <strong>{name}</strong> <small>{help}</small>
          </p>
        ))}
        {character.favored_weapon && <p class="help">Favors the {character.favored_weapon}.</p>}
      </Section>
      {character.about && <p class="help written">{character.about}</p>}
      {mine && (
        <div class="row">
          <div class="grow">
            <Check
              label="Wait for my real dice"
              help="For armour, saves against spells and braced strikes."
              value={character.real_dice}
              onChange={(on) => torchlight.move("fighter.real_dice", { fighter: character.id, on })}
            />
          </div>
        </div>
      )}
    </>
  );
}

function Figures({ character }: StepProps) {
  const figures = torchlight.usePreview("character.figures", { character: character.id }).value?.items ?? [];
  const ranks = Object.entries(character.training).map(([name, rank]) => ({ name, note: String(rank) }));
  const list = (items: { name: string; note: string }[]) => (
    <dl class="tl-figures">
      {items.map(({ name, note }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{note}</dd>
        </div>
      ))}
    </dl>
  );
  return (
    <>
      <Section title="Training">{list(ranks)}</Section>
      <Section title="Figures" tag={<StandIn of={torchlight.pack("stand-in numbers")} />}>
        {list(figures)}
      </Section>
    </>
  );
}

function Checks({ character }: StepProps) {
  const open = torchlight.usePreview("check", { fighter: character.id }).value?.choices ?? [];
  return (
    <Section title="Checks and saves">
      <div class="row">
        {open.map((task) => (
          <Button key={task} look="chip" onClick={() => actAs(character, { kind: "check", task })}>
            {task}
          </Button>
        ))}
      </div>
    </Section>
  );
}
