import { useSignal } from "@preact/signals";
import { messageOf } from "../../../api";
import { Forecast } from "../../../forms/Forecast";
import type { Part } from "../../../generated/api";
import { send } from "../../../table/outbox";
import { usePreview } from "../../../table/preview";
import { isGm } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Die } from "../../../ui/Die";
import { TextField } from "../../../ui/fields";
import { Chances, changeFrom } from "../../../ui/Odds";
import { FaceInputs, RealDiceSwitch, useRealDice } from "../../../ui/RealDice";
import { toast } from "../../../ui/Toast";
import { AimFields, needsName } from "../conflict/AimFields";
import { Help } from "../Help";
import { type Actor, actorById, actors, cortex, isInPlay, rollsFor } from "../hands";
import { Slot, setting } from "../parts";
import { PoolSfx } from "../sfx/Sfx";
import { change, clear, draft, face, NO_AIM, type Purpose, picks, toggleHinder, toggleIn } from "./draft";

/** What the pool is for: a reaction that is due, a move that an option chose, or an action. */
function purposeOf(actor: Actor): Purpose | null {
  const due = cortex.get("roll", cortex.offer("react", { actor: actor.id })?.prompt);
  if (!due) return draft.value.purpose;
  return { title: `Reacting to ${cortex.get("roll", due.answers)?.name}`, move: "react", args: { roll: due.id } };
}

export function Builder({ actor }: { actor: Actor }) {
  const details = useSignal(false);
  const { picked, spare, extra } = draft.value;
  const opponent = actorById(draft.value.against);
  const standing = !!opponent && opponent.id !== actor.id && !opponent.taken_out && isInPlay(opponent);
  const against = standing ? draft.value.against : null;
  const aim = draft.value.against && !standing ? NO_AIM : draft.value.aim;
  const purpose = purposeOf(actor);
  const move = purpose?.move ?? "act";
  const text = purpose?.text;
  const argsWith = (blank: string) => ({
    pool: picks(),
    ...(purpose?.args ?? {
      actor: actor.id,
      against,
      aim: needsName(aim) ? { ...aim, name: aim.name?.trim() || blank } : aim,
      spare,
    }),
    ...(text && { [text.argument]: text.value.trim() || blank }),
  });
  // The odds do not depend on the name, so they need not wait for it.
  const preview = usePreview(move, argsWith("…"));
  const pool = preview.value?.pool ?? [];
  const real = useRealDice(pool.filter((part) => !part.left_out));
  const roll = async () => {
    if (text && !text.value.trim()) return toast(`First write ${text.label}.`);
    try {
      await send(move, argsWith(""), real.faces());
      real.reset();
      clear();
    } catch (error) {
      toast(messageOf(error));
    }
  };
  return (
    <div class="builder">
      {(isGm.value || actors().filter(({ id }) => rollsFor(id)).length > 1) && (
        <strong>Rolling for {actor.name}</strong>
      )}
      <div class="pool-row">
        <PoolDice label={`${actor.name}’s pool`} parts={pool} onToggle={(name) => toggleIn("leaveOut", name)} />
        <Button look="quiet small" icon="close" label="Clear the pool" onClick={clear} />
      </div>
      <div class="row tricks">
        {picked
          .filter((trait) => trait.set.endsWith("distinction"))
          .map(({ name, hindered }) => (
            <Button
              key={name}
              look="chip"
              pressed={!!hindered}
              hint={changeFrom(preview.value, `Hinder ${name}`)}
              onClick={() => toggleHinder(name)}
            >
              Hinder {name}
            </Button>
          ))}
        <PoolSfx actor={actor} preview={preview.value} />
        {picked.some((trait) => trait.hindered) && (
          <small class="sfx-text">A hindered distinction rolls as a d4, and earns a plot point.</small>
        )}
        {!purpose && <Slot name="Purposes" actor={actor} />}
      </div>
      {purpose ? (
        text ? (
          <TextField
            label={`${purpose.title}: ${text.label}`}
            value={text.value}
            onChange={(value) => change({ purpose: { ...purpose, text: { ...text, value } } })}
          />
        ) : (
          <strong>{purpose.title}</strong>
        )
      ) : (
        <AimFields
          actor={actor}
          against={against}
          aim={aim}
          onFace={face}
          onAim={(next) => change({ aim: next })}
          nobody={setting("nobody") ?? "A test"}
        />
      )}
      {purpose && <Help move={move} />}
      <Slot name="Builder" actor={actor} request={{ move, args: argsWith("…") }} />
      {!!preview.value?.opposition.length && (
        <div class="pool-row versus">
          <small>vs</small>
          <PoolDice
            label="The opposition"
            parts={preview.value.opposition}
            onToggle={(name) => toggleIn("spare", name)}
          />
        </div>
      )}
      {!details.value && preview.value?.warning && <small class="sfx-text">{preview.value.warning}</small>}
      {details.value && (
        <div class="stack">
          <TextField
            label="Other dice"
            placeholder="High ground d6"
            value={extra}
            onChange={(text) => change({ extra: text })}
          />
          <RealDiceSwitch />
          {preview.value && <Forecast preview={preview.value} />}
        </div>
      )}
      <FaceInputs real={real} />
      <div class="row go" aria-busy={preview.stale || undefined}>
        {preview.value ? (
          <Chances odds={preview.value.odds} unopposed={!!purpose} />
        ) : (
          <p class="grow refusal" role="status">
            {preview.cutOff
              ? `${picked.map(({ name }) => name).join(", ")}: no odds until the table is back.`
              : preview.error}
          </p>
        )}
        <Button
          look="quiet"
          icon="more"
          label="Working, other dice and real dice"
          expanded={details.value}
          onClick={() => (details.value = !details.value)}
        />
        <Button look="primary" disabled={!!preview.error && !preview.stale} onClick={roll}>
          Roll
        </Button>
      </div>
    </div>
  );
}

/** A die that may not apply is a button, and tapping it leaves it out. */
export function PoolDice({
  label,
  parts,
  onToggle,
}: {
  label: string;
  parts: Part[];
  onToggle?: (name: string) => void;
}) {
  return (
    <ul class="pool" aria-label={label}>
      {parts.map((part, place) => {
        const repeats = part.name === parts[place + 1]?.name && !part.optional;
        const content = (
          <>
            <Die size={part.size ?? 4} look={part.left_out ? "dropped" : ""} />
            {!repeats && <span>{part.name}</span>}
          </>
        );
        return (
          <li key={place} class={repeats ? "repeats" : ""} title={part.note || undefined}>
            {part.optional && onToggle ? (
              <Button
                look={part.left_out ? "left-out" : ""}
                prefix={part.left_out ? "Include" : "Leave out"}
                onClick={() => onToggle(part.name)}
              >
                {content}
              </Button>
            ) : (
              content
            )}
          </li>
        );
      })}
    </ul>
  );
}
