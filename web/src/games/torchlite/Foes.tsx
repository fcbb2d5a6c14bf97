import { useSignal } from "@preact/signals";
import { PieceMenu } from "../../forms/menus";
import type { Challenge, Extra } from "../../generated/torchlite";
import { controls, isGm } from "../../table/state";
import { Button } from "../../ui/Button";
import { Dice } from "../../ui/Die";
import { capitalised } from "../../words";
import { rollWithUsual } from "../cortex/draft";
import { SfxList } from "../cortex/SfxList";
import { FoeButtons, Tags } from "../cortex/Sheet";
import { TraitChip, TraitGroups } from "../cortex/Traits";
import { torchlite } from "./hands";

export function Foes() {
  const foes = [...torchlite.all("challenge"), ...torchlite.all("extra")];
  return (
    <>
      {isGm.value && !foes.length && <p class="help">Nothing opposes the party yet. Add a foe, in sight or hidden.</p>}
      {foes.map((foe) => (
        <Foe key={foe.id} foe={foe} />
      ))}
    </>
  );
}

function Foe({ foe }: { foe: Challenge | Extra }) {
  const editing = useSignal(false);
  const pool = foe.kind === "challenge";
  return (
    <article class={`card actor foe ${foe.taken_out ? "taken-out" : ""}`} aria-label={foe.name}>
      <header>
        <div>
          <h3>{foe.name}</h3>
          <small>{capitalised(pool ? foe.form : foe.kind)}</small> <Tags actor={foe} />
        </div>
        <Dice sizes={pool ? foe.dice : [foe.size]} />
        {controls(foe) && (
          <>
            <Button
              look="quiet"
              icon="edit"
              label={`Edit ${foe.name}`}
              pressed={editing.value}
              onClick={() => (editing.value = !editing.value)}
            />
            <PieceMenu piece={foe} />
          </>
        )}
      </header>
      {editing.value ? (
        <TraitGroups actor={foe} editing />
      ) : (
        foe.traits.length > 0 && (
          <div class="traits">
            {foe.traits.map((trait) => (
              <TraitChip key={trait.name} actor={foe} trait={trait} />
            ))}
          </div>
        )
      )}
      <SfxList actor={foe} editing={editing.value} />
      <FoeButtons actor={foe}>{pool && <TurnButtons challenge={foe} />}</FoeButtons>
    </article>
  );
}

function TurnButtons({ challenge: foe }: { challenge: Challenge }) {
  const challenge = foe.id;
  return (
    <>
      <Button look="small" onClick={() => rollWithUsual(foe)}>
        Attack
      </Button>
      <Button look="small" onClick={() => torchlite.move("challenge.escalate", { challenge })}>
        Step up a die
      </Button>
      <Button look="small" onClick={() => torchlite.move("challenge.bide", { challenge })}>
        Earn a PP
      </Button>
      <Button look="small" onClick={() => torchlite.ask("challenge.absorb", { challenge })}>
        Trade a die…
      </Button>
    </>
  );
}

export function AddFoe() {
  return (
    <>
      {(["mob", "boss", "challenge"] as const).map((form) => (
        <Button key={form} look="small" icon="plus" onClick={() => torchlite.ask("challenge.add", {}, { form })}>
          {capitalised(form)}
        </Button>
      ))}
      <Button look="small" icon="plus" onClick={() => torchlite.ask("extra.add")}>
        Extra
      </Button>
    </>
  );
}
