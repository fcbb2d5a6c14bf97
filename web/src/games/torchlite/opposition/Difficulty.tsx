import { OfferButton } from "../../../table/OfferButton";
import { Secret } from "../../../table/Secret";
import { isGm, isReplaced } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog } from "../../../ui/Dialog";
import { Dice, Die } from "../../../ui/Die";
import { SIZES } from "../../cortex/hands";
import { torchlite } from "../hands";

export function Difficulty() {
  if (isReplaced("difficulty.set")) return null;
  const difficulty = torchlite.one("difficulty");
  const traits = difficulty?.traits.map(({ name, size }) => `${name} d${size}`.trim()).join(", ") ?? "";
  const standing = { size: difficulty?.size, traits, secret: !difficulty?.audience.players };
  return (
    <section class="trait-set">
      <h4>Difficulty of tests</h4>
      <div class="row">
        {isGm.value ? (
          <>
            {SIZES.map((size) => (
              <Button
                key={size}
                look="die-button"
                prefix="Difficulty"
                pressed={size === difficulty?.size}
                onClick={() => torchlite.move("difficulty.set", { ...standing, size })}
              >
                <Die size={size} />
              </Button>
            ))}
            <Button
              look="quiet"
              icon="more"
              label="GMC traits and secrecy"
              onClick={() => torchlite.ask("difficulty.set", {}, standing)}
            />
          </>
        ) : difficulty ? (
          <Dice sizes={[difficulty.size, difficulty.size]} />
        ) : (
          <span class="help">The GM keeps it secret.</span>
        )}
        {traits && <span>with {traits}</span>}
        {difficulty && <Secret audience={difficulty.audience} />}
        <span class="grow" />
        <Bank />
      </div>
    </section>
  );
}

function Bank() {
  const token = (
    <>
      <small>GM</small> {torchlite.one("bank")?.plot_points} <small>PP</small>
    </>
  );
  return isGm.value ? (
    <Button look="token" onClick={() => openDialog(<BankMenu />)}>
      {token}
    </Button>
  ) : (
    <span class="token">{token}</span>
  );
}

function BankMenu() {
  return (
    <Dialog title="The GM’s plot points" help="What you pay to players comes from an endless pile, and not from these.">
      <div class="menu">
        {(["gm.spend", "gm.earn"] as const).map((move) => (
          <OfferButton key={move} offer={torchlite.offer(move)} onClick={() => torchlite.ask(move)} />
        ))}
      </div>
    </Dialog>
  );
}
