import { isGm } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { closeDialog, Dialog, openDialog } from "../../../ui/Dialog";
import { Dice, Die } from "../../../ui/Die";
import { cortex } from "../../cortex/hands";
import type { Part } from "../../cortex/parts";
import { torchlite } from "../hands";

function Spends() {
  return (
    <Dialog title="The bane pool">
      <div class="menu">
        <Button onClick={() => torchlite.ask("gm.spend")}>Spend a die as a plot point</Button>
        <Button onClick={() => torchlite.ask("bane.introduce")}>Bring in a hidden GMC</Button>
        <Button onClick={() => torchlite.ask("bane.interrupt")}>Interrupt the action order</Button>
        <Button onClick={() => torchlite.ask("bane.split")}>Split the party</Button>
        <Button onClick={() => torchlite.ask("bane.end_scene")}>End the scene</Button>
        <Button onClick={() => torchlite.ask("gm.earn")}>Gain a die</Button>
        <Button onClick={() => torchlite.ask("bane.open")}>Set the opening pair</Button>
        <Button onClick={() => torchlite.ask("bane.habits")}>GMC traits, and how it grows</Button>
      </div>
    </Dialog>
  );
}

function SceneCard() {
  const pool = torchlite.one("bane-pool");
  return (
    <section class="trait-set" aria-label="Bane pool">
      <h4>Bane pool</h4>
      <div class="row">
        <span class="grow large-dice">
          {pool?.dice.length ? <Dice sizes={pool.dice} /> : "Empty"}{" "}
          {pool?.traits.map(({ name, size }) => ` with ${name} d${size}`)}
        </span>
        {isGm.value && (
          <Button look="small" onClick={() => openDialog(<Spends />)}>
            Spend…
          </Button>
        )}
      </div>
    </section>
  );
}

function StepUp({ hitches }: { hitches: string }) {
  return (
    <Dialog title="Step up which die?" help="It takes one step for each hitch.">
      <div class="row">
        {[...new Set(torchlite.one("bane-pool")?.dice)].map((size) => (
          <Button
            key={size}
            look="die-button"
            prefix="Step up a"
            onClick={async () => (await torchlite.move("bane.buy", { hitches, step_up: size })) && closeDialog()}
          >
            <Die size={size} />
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export const banePool: Part = {
  option: "bane-pool",
  SceneCard,
  Status: () => (
    <span>
      Bane{" "}
      {torchlite
        .one("bane-pool")
        ?.dice.map((size) => `d${size}`)
        .join(" ") || "empty"}
    </span>
  ),
  Hitches: ({ hitches: { id: hitches } }) => (
    <>
      <Button look="small primary" onClick={() => torchlite.move("bane.buy", { hitches })}>
        New bane die
      </Button>
      <Button look="small" onClick={() => openDialog(<StepUp hitches={hitches} />)}>
        Step one up…
      </Button>
    </>
  ),
  Foe: ({ actor }) =>
    cortex.one("action-order")?.round ? (
      <Button look="small" onClick={() => torchlite.move("bane.interrupt", { gmc: actor.id })}>
        Interrupt with bane
      </Button>
    ) : null,
  handMade: ["bane.buy", "bane.complicate"],
};
