import type { Roll, SpareEffect } from "../../../generated/cortex";
import { tab } from "../../../table/layout";
import { OfferButton } from "../../../table/OfferButton";
import { controls, isGm } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { openDialog } from "../../../ui/Dialog";
import { Chances } from "../../../ui/Odds";
import { FaceInputs, RealDiceSwitch, useRealDice } from "../../../ui/RealDice";
import { FreeRoll } from "../../common/table/FreeRoll";
import { AimDialog } from "../conflict/AimFields";
import { TurnPrompt } from "../conflict/Order";
import { Help } from "../Help";
import { type Actor, actorById, actors, asksMe, cortex, heroes, isAsking, rollsFor, verbFor } from "../hands";
import { Slot } from "../parts";
import { SfxChances, TriggeredLimits } from "../sfx/Sfx";
import { Builder, PoolDice } from "./Builder";
import { Choosing } from "./Choosing";
import { building, draft, roller, rollWith, rollWithUsual } from "./draft";

export function Tray() {
  const builder = building();
  const rolls = cortex.all("roll").filter((roll) => roll.stage !== "fixed" && isAsking(roll.id));
  const mine = rolls.filter((roll) => asksMe(roll.id));
  return (
    <>
      <Slot name="Prompts" />
      <TriggeredLimits />
      <SfxChances />
      {cortex.all("spare-effect").map((effect) => asksMe(effect.id) && <Spare key={effect.id} effect={effect} />)}
      {isGm.value && rolls.map((roll) => !mine.includes(roll) && <Awaited key={roll.id} roll={roll} />)}
      {mine.map((roll) =>
        roll.stage === "choosing" ? (
          <Choosing key={JSON.stringify(roll.shown) + roll.id} roll={roll} />
        ) : (
          roll.actor !== builder?.id && <Reacting key={roll.id} roll={roll} />
        ),
      )}
      {!mine.length && !builder && <TurnPrompt />}
      {builder ? <Builder actor={builder} /> : !mine.length && <Idle actor={roller()} />}
    </>
  );
}

function Idle({ actor }: { actor?: Actor }) {
  const against = actorById(draft.value.against);
  const unplayed = isGm.value && heroes().find((hero) => !hero.owner && !hero.taken_out && rollsFor(hero.id));
  const whose = actors().filter(({ id }) => rollsFor(id)).length > 1 ? `${actor?.name}’s` : "a";
  const hint = isGm.value
    ? "Tap anyone’s traits to roll for them."
    : actor
      ? `Tap traits to build ${whose} pool${against && !against.taken_out ? ` against ${against.name}` : ""}.`
      : heroes().some(controls)
        ? "None of your characters is in the scene."
        : "Choose a character to begin.";
  return (
    <div class="row idle">
      <span class="grow help">{hint}</span>
      {unplayed && (
        <Button look="small" onClick={() => rollWithUsual(unplayed)}>
          Roll for {unplayed.name}
        </Button>
      )}
      <Button look="small" icon="dice" onClick={() => openDialog(<FreeRoll />)}>
        Any dice
      </Button>
    </div>
  );
}

function Reacting({ roll }: { roll: Roll }) {
  const action = cortex.get("roll", roll.answers);
  const actor = actorById(roll.actor);
  const preview = cortex.usePreview("react", { roll: roll.id }).value;
  const real = useRealDice(preview?.pool.filter((part) => !part.left_out) ?? []);
  const aim = action?.aims.find((each) => each.target === roll.actor)?.name;
  const pickTraits = (defender: Actor) => {
    const planned = (preview?.pool ?? []).filter((part) => !part.optional).map((part) => part.name);
    rollWith(defender, { traits: planned });
    tab.value = cortex.get("character", defender.id)?.gmc === false ? "sheet" : "scene";
  };
  return (
    <section class="prompt" aria-label={`${roll.name}’s reaction`}>
      <p>
        <strong>{roll.name}</strong> {verbFor(roll.actor, "rolls", "roll")} against {action?.name}
        {action?.stage === "fixed" &&
          (action.doomed
            ? ", whose roll has already failed"
            : `, who ${verbFor(action.actor, "has", "have")} ${action.total} with d${action.effect}`)}
        {aim && !action?.doomed && ` for ${aim}`}.
      </p>
      <PoolDice label="The usual pool" parts={preview?.pool ?? []} />
      {!actor?.owner && <RealDiceSwitch />}
      <FaceInputs real={real} />
      <div class="row go">
        {preview && <Chances odds={preview.odds} />}
        {actor && <Button onClick={() => pickTraits(actor)}>Pick traits</Button>}
        <Button look="primary" onClick={() => cortex.move("react", { roll: roll.id }, real.faces())}>
          Roll
        </Button>
      </div>
    </section>
  );
}

/** The GM can answer for a player, and spend on the difficulty while the player is choosing. */
function Awaited({ roll }: { roll: Roll }) {
  const answer = () => cortex.move(roll.stage === "choosing" ? "roll.settle" : "react", { roll: roll.id });
  const odds = cortex.usePreview("react", roll.stage === "waiting" ? { roll: roll.id } : null).value?.odds.success;
  const ours = cortex.all("roll").find((each) => each.answers === roll.id && each.stage === "fixed");
  const raise = ours && cortex.offer("roll.add_result", { prompt: ours.id });
  return (
    <div class="row">
      <span class="grow help">
        {roll.name} {verbFor(roll.actor, "is", "are")} {roll.stage === "choosing" ? "choosing" : "to react"}.
      </span>
      <OfferButton offer={raise} look="small">
        Add to your {ours?.total} <small>1 PP</small>
      </OfferButton>
      <Button look="small" hint={roll.stage === "waiting" ? odds?.percent : undefined} onClick={answer}>
        Answer for them
      </Button>
      <Button look="small" onClick={() => cortex.move("discard", { piece: roll.id })}>
        {roll.answers ? "Skip" : "Cancel"}
      </Button>
    </div>
  );
}

function Spare({ effect }: { effect: SpareEffect }) {
  const actor = actorById(effect.actor);
  if (!actor) return null;
  const dialog = (
    <AimDialog
      title="A spare d6 effect"
      actor={actor}
      against={effect.beaten}
      send={(aim) => cortex.send("effect.assign", { effect: effect.id, aim })}
    />
  );
  return (
    <div class="prompt">
      <div class="row">
        <span class="grow">
          {actor.name} {verbFor(actor.id, "has", "have")} a spare d6 effect.
        </span>
        <Button look="small" onClick={() => cortex.move("effect.assign", { effect: effect.id })}>
          Let it go
        </Button>
        <Button look="small primary" onClick={() => openDialog(dialog)}>
          Use it…
        </Button>
      </div>
      <Help move="effect.assign" />
    </div>
  );
}
