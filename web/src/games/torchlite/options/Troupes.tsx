import type { Character } from "../../../generated/torchlite";
import { controls, seat } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { type Actor, cortex, heroes } from "../../cortex/hands";
import type { Part } from "../../cortex/parts";
import { torchlite } from "../hands";

const troupeOf = (owner: string | null) => torchlite.all("troupe").find((troupe) => troupe.seat === owner);

function sitsOut(actor: Actor): boolean {
  const playing = cortex.get("character", troupeOf(actor.owner)?.playing);
  return !!playing && playing.id !== actor.id && heroes().some((hero) => hero.id === actor.id);
}

function Sheet({ character }: { character: Character }) {
  const actor = character.id;
  const retirements = torchlite.all("retirement");
  const own = retirements.find((each) => each.character === actor);
  if (own) return <p class="written">Retired: {own.epilogue}</p>;
  if (!character.owner || character.gmc) return null;
  const mentors = retirements.filter((each) => each.pupils.includes(actor));
  return (
    <section class="trait-set">
      <h4>Troupe</h4>
      <p class="help">
        This player has earned {troupeOf(character.owner)?.xp_earned ?? 0} XP.{" "}
        {mentors.map((each) => `Mentor: ${each.name}. `)}
      </p>
      {controls(character) && (
        <div class="row">
          {sitsOut(character) && (
            <Button look="small" onClick={() => torchlite.move("troupe.play", { actor })}>
              Play them next
            </Button>
          )}
          <Button look="small" onClick={() => torchlite.ask("troupe.retire", { actor })}>
            Retire…
          </Button>
          {retirements.length > mentors.length && (
            <Button look="small" onClick={() => torchlite.ask("troupe.mentor", { actor })}>
              Name a mentor…
            </Button>
          )}
        </div>
      )}
    </section>
  );
}

function Prompts() {
  const mine = heroes().filter((hero) => hero.owner === seat.value);
  if (cortex.one("session")?.running || mine.length < 2) return null;
  return (
    <div class="prompt">
      <strong>Who will you play next session?</strong>
      <div class="row">
        {mine.map((hero) => (
          <Button
            key={hero.id}
            look="chip"
            pressed={!sitsOut(hero)}
            onClick={() => torchlite.move("troupe.play", { actor: hero.id })}
          >
            {hero.name}
          </Button>
        ))}
      </div>
    </div>
  );
}

export const troupes: Part = {
  option: "troupes",
  sitsOut,
  Sheet,
  Prompts,
  Tags: ({ actor }) => (sitsOut(actor) ? <span class="tag">Sitting out</span> : null),
};
