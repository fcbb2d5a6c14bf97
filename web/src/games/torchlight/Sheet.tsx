import { useSignal } from "@preact/signals";
import { PieceMenu } from "../../forms/menus";
import type { Character } from "../../generated/torchlight";
import { controls, seatName } from "../../table/state";
import { Button } from "../../ui/Button";
import { Check } from "../../ui/fields";
import { StandIn } from "../../ui/StandIn";
import { Gear } from "./Gear";
import { actAs, torchlight } from "./hands";
import { Levelling } from "./Making";
import { Section, Tags } from "./parts";
import { Pools, type StepProps } from "./Steps";
import { spellNotes } from "./words";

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
        {folded && controls(character) && (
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
      name: name === "Favored Weapon" ? `${name} (${character.favored_weapon})` : name,
      help: skills.find((skill) => skill.name === name)?.help,
    })),
    ...torchlight.pack("abilities").filter((ability) => ability.race === character.race),
  ];
  return (
    <>
      {mine && <Levelling character={character} />}
      {mine && <Checks character={character} />}
      <Spells character={character} />
      <Figures character={character} />
      <Gear character={character} />
      <Section title="Skills and abilities">
        {traits.map(({ name, help }) => (
          <p key={name}>
            <strong>{name}</strong> <small>{help}</small>
          </p>
        ))}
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

function Spells({ character }: StepProps) {
  const entry = (name: string) => torchlight.entry("spells", name);
  const rows = (["spells", "scrolls", "tome"] as const).flatMap((from) =>
    [...new Set(character[from])].map((spell) => ({
      spell,
      from,
      count: character[from].filter((each) => each === spell).length,
    })),
  );
  if (!rows.length) return null;
  return (
    <Section
      title={["Spells", ...character.realms].join(" · ")}
      tag={<StandIn of={rows.map(({ spell }) => entry(spell))} />}
    >
      <ul class="list">
        {rows.map(({ spell, from, count }) => {
          const [known, args] = [entry(spell), { character: character.id, spell }];
          const casting = () => actAs(character, { kind: "cast", spell, scroll: from === "scrolls" });
          const uses: Record<string, () => unknown> = {
            spells: { Cast: casting },
            scrolls: {
              Cast: casting,
              Learn: () => torchlight.ask("scroll.learn", args),
              Copy: () => torchlight.ask("scroll.copy", args),
            },
            tome: { Study: () => torchlight.ask("tome.study", args) },
          }[from];
          return (
            <li key={`${from} ${spell}`} class="wrap">
              <span class="grow">
                <strong>{count > 1 ? `${spell} × ${count}` : spell}</strong>{" "}
                {from !== "spells" && <span class="tag">{from === "tome" ? "Tome" : "Scroll"}</span>}
                <small>{known && spellNotes(known)}</small>
              </span>
              {controls(character) &&
                Object.entries(uses).map(([verb, use]) => (
                  <Button key={verb} look="small" label={`${verb} ${spell}`} onClick={use}>
                    {verb}
                  </Button>
                ))}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
