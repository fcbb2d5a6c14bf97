import { PieceMenu } from "../../forms/menus";
import { Secret } from "../../table/Secret";
import { Button } from "../../ui/Button";
import { rollWithUsual } from "../cortex/draft";
import { FoeCard } from "../cortex/FoeCard";
import { spelt } from "../cortex/GmPool";
import type { Part } from "../cortex/parts";
import { torg } from "./hands";

/** A hidden mob takes one line, so that a prepared adventure does not bury the scene. */
function Scene() {
  const all = torg.all("mob");
  const hidden = all.filter((mob) => !mob.audience.players);
  return (
    <>
      {all.map(
        (mob) =>
          mob.audience.players && (
            <FoeCard key={mob.id} foe={mob} type="Mob" dice={mob.dice}>
              <Button look="small" onClick={() => rollWithUsual(mob)}>
                Attack
              </Button>
            </FoeCard>
          ),
      )}
      {hidden[0] && (
        <article class="card" aria-label="Out of sight">
          <header>
            <h3>Out of sight</h3>
            <Secret audience={hidden[0].audience} />
          </header>
          <ul class="list">
            {hidden.map((mob) => (
              <li key={mob.id}>
                <span class="grow">
                  <strong>{mob.name}</strong> <small>{spelt(mob.dice)}</small>
                </span>
                <Button
                  look="small"
                  label={`Reveal ${mob.name}`}
                  onClick={() => torg.move("actor.reveal", { actor: mob.id })}
                >
                  Reveal
                </Button>
                <PieceMenu piece={mob} />
              </li>
            ))}
          </ul>
        </article>
      )}
    </>
  );
}

export const mobs: Part = {
  Scene,
  AddFoe: () => (
    <>
      <Button look="small" icon="plus" onClick={() => torg.ask("mob.ready")}>
        Ready foe
      </Button>
      <Button look="small" icon="plus" onClick={() => torg.ask("mob.add")}>
        Mob
      </Button>
    </>
  ),
};
