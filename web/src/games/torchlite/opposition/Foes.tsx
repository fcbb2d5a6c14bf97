import type { Challenge, Foe } from "../../../generated/torchlite";
import { OfferButton } from "../../../table/OfferButton";
import { isGm } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { openDialog } from "../../../ui/Dialog";
import { capitalised } from "../../../words";
import { Bestiary } from "../../common/characters/Bestiary";
import { FoeCard } from "../../cortex/characters/FoeCard";
import { AttackButton } from "../../cortex/conflict/AttackButton";
import { spelt } from "../../cortex/dice/GmPool";
import { Help } from "../../cortex/Help";
import { torchlite } from "../hands";

export function Foes() {
  const foes = [...torchlite.all("challenge"), ...torchlite.all("extra")].sort(
    (one, other) => Number(other.audience.players) - Number(one.audience.players),
  );
  return (
    <>
      {isGm.value && !foes.length && <p class="help">Nothing opposes the party yet. Add a foe, in sight or hidden.</p>}
      {foes.map((foe) =>
        foe.kind === "extra" ? (
          <FoeCard key={foe.id} foe={foe} type="Extra" dice={[foe.size]} />
        ) : (
          <FoeCard key={foe.id} foe={foe} type={capitalised(foe.form)} dice={foe.dice}>
            <TurnButtons foe={foe} />
          </FoeCard>
        ),
      )}
    </>
  );
}

function TurnButtons({ foe }: { foe: Challenge }) {
  const actor = foe.id;
  const bide = torchlite.offer("challenge.bide", { actor });
  return (
    <>
      <AttackButton actor={foe} />
      <OfferButton offer={torchlite.offer("challenge.escalate", { actor })} look="small" />
      <OfferButton offer={bide} look="small" />
      <OfferButton
        offer={torchlite.offer("challenge.absorb", { actor })}
        look="small"
        onClick={({ args }) => torchlite.ask("challenge.absorb", { challenge: actor, expect: args.expect }, args)}
      >
        Trade a die…
      </OfferButton>
      {bide && (
        <details>
          <summary>
            <small>What these do</small>
          </summary>
          <div class="stack">
            <Help move="challenge.escalate" />
            <Help move="challenge.bide" />
          </div>
        </details>
      )}
    </>
  );
}

function describe({ form, dice, attributes, roles, about }: Foe): string {
  const best = (ratings: object) =>
    Object.entries(ratings)
      .toSorted((one, other) => other[1] - one[1])
      .slice(0, 1);
  const rated = [...best(attributes), ...best(roles)].map(([name, size]) => `${name} d${size}`);
  return `${form === "gmc" ? "GMC" : capitalised(form)}, ${dice.length ? spelt(dice) : rated.join(", ")}. ${about}`;
}

const TheBestiary = () => <Bestiary entries={torchlite.pack("foes")} describe={describe} />;

export function AddFoe() {
  return (
    <>
      <Button look="small" icon="plus" onClick={() => openDialog(<TheBestiary />)}>
        Bestiary
      </Button>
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
