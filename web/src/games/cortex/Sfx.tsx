// SFX as buttons: in a pool, on dice that have landed, and when the GM triggers a limit.

import { useSignal } from "@preact/signals";
import { messageOf } from "../../api";
import { Forecast } from "../../forms/Forecast";
import type { Preview } from "../../generated/api";
import type { Roll, Sfx, Use } from "../../generated/cortex";
import { Button } from "../../ui/Button";
import { closeDialog, Dialog, openDialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { NumberField, named, Segments, Select, TextField } from "../../ui/fields";
import { changeFrom } from "../../ui/Odds";
import { FaceInputs, useRealDice } from "../../ui/RealDice";
import { toast } from "../../ui/Toast";
import { capitalised } from "../../words";
import { change, draft } from "./draft";
import { type Actor, actorById, cortex, fallsToMe, inSight, sfxOf } from "./hands";

interface Asking {
  actor: Actor;
  sfx: Sfx;
  /** The names of the dice in play, if there are any. */
  dice?: string[];
  /** Dice that it may roll again. */
  rerolls?: { name: string; size: number }[];
  roll?: string;
  done: (use: Use, faces?: number[]) => Promise<unknown>;
}

const plainUse = (sfx: Sfx): Use => ({
  sfx: sfx.name,
  way: 1,
  count: 1,
  name: "",
  trait: "",
  milestone: "",
  target: null,
});

/** One tap, unless the SFX leaves something to choose. */
export function activate(asking: Asking): unknown {
  const { sfx } = asking;
  if (sfx.asks.length || sfx.ways.length || asking.rerolls?.length) return openDialog(<UseForm {...asking} />);
  return asking.done(plainUse(sfx)).catch((error) => toast(messageOf(error)));
}

function UseForm({ actor, sfx, dice = [], rerolls = [], roll, done }: Asking) {
  const use = useSignal(plainUse(sfx));
  const set = (changes: Partial<Use>) => (use.value = { ...use.value, ...changes });
  const real = useRealDice(rerolls);
  const odds = cortex.usePreview("sfx.on_roll", roll && rerolls.length ? { roll, use: use.value } : null).value;
  const steps = [...sfx.costs, ...sfx.effects].filter((step) => !step.way || step.way === use.value.way);
  const words = steps.flatMap((step) => step.what);
  const holders = [actor, actorById(use.value.target)].flatMap((each) => each?.traits ?? []);
  const mentioned = holders.filter((trait) =>
    [trait.name, trait.set, ...trait.tags].some((word) => words.includes(word)),
  );
  const traits = [
    ...new Set([
      ...mentioned.map((trait) => trait.name),
      ...(!mentioned.length || words.includes("chosen") ? dice : []),
    ]),
  ];
  const asks = (question: Sfx["asks"][number]) => sfx.asks.includes(question);
  return (
    <Dialog title={sfx.name} help={sfx.text}>
      <Form
        submit={`Use ${sfx.name}`}
        onSubmit={() => done(use.value, rerolls.length ? real.faces() : undefined).then(closeDialog)}
      >
        {sfx.ways.length > 0 && (
          <Segments
            label="Way"
            choices={sfx.ways.map((way, place) => ({ value: place + 1, name: capitalised(way) }))}
            value={use.value.way ?? 1}
            onChange={(way) => set({ way })}
          />
        )}
        {asks("target") && (
          <Select
            label="For or on"
            choices={inSight().map(({ id, name }) => ({ value: id, name }))}
            value={use.value.target ?? actor.id}
            onChange={(target) => set({ target })}
          />
        )}
        {asks("name") && <TextField label="Name" value={use.value.name ?? ""} onChange={(name) => set({ name })} />}
        {asks("name") && (
          <div class="row">
            {words
              .filter((word) => word !== word.toLowerCase())
              .map((name) => (
                <Button key={name} look="chip" pressed={use.value.name === name} onClick={() => set({ name })}>
                  {name}
                </Button>
              ))}
          </div>
        )}
        {asks("trait") && traits.length > 0 && (
          <Segments
            label="Which"
            choices={named(traits)}
            value={use.value.trait ?? ""}
            onChange={(trait) => set({ trait })}
          />
        )}
        {asks("milestone") && (
          <Segments
            label="In place of"
            choices={named(cortex.get("character", actor.id)?.milestones.map(({ name }) => name) ?? [])}
            value={use.value.milestone}
            onChange={(milestone) => set({ milestone })}
          />
        )}
        {asks("count") && (
          <NumberField
            label="Further targets"
            min={1}
            max={10}
            value={use.value.count}
            onChange={(count) => set({ count })}
          />
        )}
        {odds && <Forecast preview={odds} />}
        <FaceInputs real={real} />
      </Form>
    </Dialog>
  );
}

export function PoolSfx({ actor, preview }: { actor: Actor; preview?: Preview }) {
  const [offers, pool] = [preview?.choices ?? [], preview?.pool ?? []];
  const showAll = useSignal(false);
  const uses = draft.value.sfx;
  const inUse = (sfx: Sfx) => uses.some((use) => use.sfx === sfx.name);
  const toggle = (sfx: Sfx) =>
    inUse(sfx)
      ? change({ sfx: uses.filter((use) => use.sfx !== sfx.name) })
      : activate({
          actor,
          sfx,
          dice: pool.map((part) => part.name),
          done: async (use) => change({ sfx: [...draft.value.sfx, use] }),
        });
  // A phone has room for one row, so a long list waits behind a button.
  const folded = offers.length > 3 && !showAll.value;
  return (
    <>
      {offers.length > 3 && (
        <Button
          look="chip sfx fold"
          icon="open"
          expanded={showAll.value}
          onClick={() => (showAll.value = !showAll.value)}
        >
          SFX and spends <small>{offers.length}</small>
        </Button>
      )}
      {sfxOf(actor)
        .filter((sfx) => inUse(sfx) || (offers.includes(sfx.name) && !folded))
        .map((sfx) => (
          <Button
            key={sfx.name}
            look="chip sfx"
            pressed={inUse(sfx)}
            hint={changeFrom(preview, sfx.name)}
            onClick={() => toggle(sfx)}
          >
            {sfx.name}
          </Button>
        ))}
      {sfxOf(actor)
        .filter(inUse)
        .map((sfx) => (
          <small key={sfx.name} class="sfx-text">
            {sfx.text}
          </small>
        ))}
    </>
  );
}

export function RollSfx({ roll, outlook }: { roll: Roll; outlook?: Preview }) {
  const actor = actorById(roll.actor);
  const hitch = roll.shown
    .filter((die) => die.role === "hitch" || die.role === "opportunity")
    .sort((one, other) => other.size - one.size);
  const rerolls = (sfx: Sfx) =>
    sfx.effects.flatMap((step) =>
      step.do === "reroll" ? roll.shown : step.do === "reroll_hitch" ? hitch.slice(0, 1) : [],
    );
  return (
    actor &&
    sfxOf(actor)
      .filter((sfx) => roll.offers.includes(sfx.name))
      .map((sfx) => (
        <Button
          key={sfx.name}
          look="chip sfx"
          hint={changeFrom(outlook, sfx.name)}
          onClick={() =>
            activate({
              actor,
              sfx,
              roll: roll.id,
              rerolls: rerolls(sfx),
              done: (use, faces) => cortex.send("sfx.on_roll", { roll: roll.id, use }, faces),
            })
          }
        >
          {sfx.name}
        </Button>
      ))
  );
}

export const activateAlone = (actor: Actor, sfx: Sfx) =>
  activate({ actor, sfx, done: (use) => cortex.send("sfx.use", { actor: actor.id, use }) });

export function TriggeredLimits() {
  return cortex.all("triggered-limit").map((limit) => {
    const actor = actorById(limit.actor);
    const sfx = actor && !limit.refused && sfxOf(actor).find((each) => each.name === limit.name);
    return (
      actor &&
      sfx &&
      fallsToMe(actor.id) && (
        <div key={limit.id} class="prompt">
          <div class="row">
            <span class="grow">
              The GM triggers <strong>{sfx.name}</strong>. {sfx.timing !== "any" && "Use it in your next roll."}
            </span>
            {sfx.timing === "any" && (
              <Button look="small primary" onClick={() => activateAlone(actor, sfx)}>
                Choose how…
              </Button>
            )}
          </div>
        </div>
      )
    );
  });
}
