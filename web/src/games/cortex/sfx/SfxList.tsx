import type { Sfx } from "../../../generated/cortex";
import { OfferButton } from "../../../table/OfferButton";
import { controls } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { StandIn } from "../../../ui/StandIn";
import { openRuleEditor } from "../../common/house_rules/open";
import { type Actor, cortex, sfxOf } from "../hands";
import { Slot } from "../parts";
import { activateAlone } from "./Sfx";

export function SfxList({ actor, editing }: { actor: Actor; editing: boolean }) {
  // What everyone may do is offered in the tray. A law of the place is worth listing, and so is a house rule with something to tap or count.
  // On a foe's card it would repeat for each foe, so it needs a count or a button there, and someone to use it.
  const isOfUse = (sfx: Sfx) => actor.side === "characters" || (controls(actor) && (sfx.uses || sfx.timing === "any"));
  const isWorthListing = (sfx: Sfx) =>
    "binds" in sfx
      ? (sfx.uses || !(sfx.trigger || sfx.unasked)) && isOfUse(sfx)
      : sfx.source && actor.kind === "character";
  const listed = sfxOf(actor).filter((sfx) => actor.sfx.includes(sfx) || (!editing && isWorthListing(sfx)));
  if (!(listed.length || actor.lingering.length || editing)) return null;
  return (
    <section class="trait-set">
      <h4>SFX and limits</h4>
      <ul class="list rules">
        {actor.lingering.map(({ name, text }) => (
          <li key={`under ${name}`}>
            <span class="grow">
              <strong>{name}</strong> <span class="tag">In effect</span>
              <small>{text}</small>
            </span>
            {controls(actor) && (
              <Button
                look="small"
                label={`End ${name}`}
                onClick={() => cortex.move("sfx.end", { actor: actor.id, name })}
              >
                End
              </Button>
            )}
          </li>
        ))}
        {listed.map((sfx) => (
          <li key={sfx.name}>
            <span class="grow">
              <strong>{sfx.name}</strong> {sfx.limit && <span class="tag">Limit</span>}{" "}
              {sfx.source && <span class="tag">{sfx.source}</span>} <StandIn of={sfx} />{" "}
              {actor.resting.includes(sfx.name) && <span class="tag">Shut down</span>}
              {"binds" in sfx && <span class="tag">House rule</span>}{" "}
              {sfx.uses > 0 && (
                <span class="tag">
                  {Math.max(0, sfx.uses - (actor.spent[sfx.name] ?? 0))} of {sfx.uses} left
                </span>
              )}
              <small>{sfx.text}</small>
            </span>
            {controls(actor) &&
              (editing ? <EditButtons actor={actor} sfx={sfx} /> : <UseButton actor={actor} sfx={sfx} />)}
          </li>
        ))}
      </ul>
      {editing && (
        <div class="row">
          <Slot name="Edit" actor={actor} />
          <Button look="small" icon="plus" onClick={() => openRuleEditor({ holder: actor.id })}>
            Write an SFX
          </Button>
        </div>
      )}
    </section>
  );
}

/** The list says what an SFX costs and needs, so one that cannot be used now has no button. */
function UseButton({ actor, sfx }: { actor: Actor; sfx: Sfx }) {
  const [trigger] = cortex.offers("limit.trigger", { actor: actor.id, args: { limit: sfx.name } });
  const use = cortex.offers("sfx.use", { actor: actor.id }).find(({ args }) => args.use.sfx === sfx.name);
  return trigger ? (
    <OfferButton offer={trigger} look="small" label={trigger.label}>
      Trigger
    </OfferButton>
  ) : (
    <OfferButton
      offer={use}
      look="small"
      label={`Use ${sfx.name}`}
      onClick={({ args }) => activateAlone(actor, sfx, args)}
    >
      Use
    </OfferButton>
  );
}

function EditButtons({ actor: { id: actor }, sfx }: { actor: Actor; sfx: Sfx }) {
  return (
    <>
      <Button
        look="quiet"
        icon="edit"
        label={`Rewrite ${sfx.name}`}
        onClick={() => openRuleEditor({ holder: actor, name: sfx.name })}
      />
      <Button
        look="quiet"
        icon="close"
        label={`Remove ${sfx.name}`}
        onClick={() => cortex.move("sfx.forget", { actor, name: sfx.name })}
      />
    </>
  );
}
