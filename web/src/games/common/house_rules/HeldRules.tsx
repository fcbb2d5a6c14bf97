// The rules that a character or a foe has, with their uses, and the effects that they are under.
import type { HeldRules as Held, HeldRule, Piece } from "../../../generated/api";
import { common } from "../../../table/hands";
import { OfferButton } from "../../../table/OfferButton";
import { controlsFor } from "../../../table/offers";
import { attempt } from "../../../table/outbox";
import { controls, isGm, ofKind, seq } from "../../../table/state";
import { useAnswer } from "../../../table/useAnswer";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog, useDialog } from "../../../ui/Dialog";
import { versionOf } from "../../../words";
import { openRuleEditor } from "./open";

type Holder = Piece & { owner?: string | null };

const RULE_KINDS = ["own-rules", "lasting", "spent-uses"];

function useHeld(holder: Holder): Held | undefined {
  const theirs = RULE_KINDS.flatMap(ofKind).filter((each) => (each as Piece & { holder: string }).holder === holder.id);
  const key = [holder, ...theirs, ...ofKind("house-entries")].map(versionOf);
  return useAnswer<Held>({ path: `/rules?holder=${holder.id}` }, key).value;
}

export const useTableRules = () => useAnswer<Held>({ path: "/rules" }, seq.value).value;

export function HeldRules({ holder }: { holder: Holder }) {
  const rules = useHeld(holder)?.rules ?? [];
  const isLive = (rule: HeldRule) => !!(rule.lasting || rule.left || rule.usable.length || rule.own);
  const [live, quiet] = [rules.filter(isLive), rules.filter((rule) => !isLive(rule))];
  const list = (some: HeldRule[]) => (
    <ul class="list">
      {some.map((rule) => (
        <Row key={rule.lasting ?? rule.key} holder={holder} rule={rule} />
      ))}
    </ul>
  );
  if (!rules.length && !controls(holder)) return null;
  return (
    <div class="held-rules">
      {live.length > 0 && list(live)}
      <Proposals holder={holder} />
      <details>
        <summary class="help">{quiet.length ? `Rules that apply by themselves (${quiet.length})` : "Rules"}</summary>
        {list(quiet)}
        {controls(holder) && (
          <Button look="small" icon="plus" onClick={() => openRuleEditor({ holder: holder.id })}>
            {isGm.value ? "New rule" : "Propose a rule"}
          </Button>
        )}
      </details>
    </div>
  );
}

function Proposals({ holder }: { holder: Holder }) {
  const waiting = common.all("rule-proposal").filter((each) => each.holder === holder.id);
  if (!waiting.length) return null;
  return (
    <ul class="list">
      {waiting.map(({ id, name, text }) => (
        <li key={id}>
          <span class="grow">
            <strong>{name}</strong> <span class="tag">Waits for the GM</span>
            <small>{text}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}

function Row({ holder, rule }: { holder: Holder; rule: HeldRule }) {
  const { name, lasting } = rule;
  return (
    <li class="wrap">
      <span class="grow">
        <strong>{name}</strong> {rule.left && <span class={lasting ? "tag hot" : "tag"}>{rule.left}</span>}
        <small>{rule.text}</small>
      </span>
      {rule.usable.map((key, place) => (
        <Use key={key} holder={holder} rule={key} name={rule.usable.length > 1 ? `${name}, ${place + 1}` : name} />
      ))}
      {lasting && rule.may_end && (
        <Button look="small" label={`End ${name}`} onClick={() => common.move("rule.end", { effect: lasting })}>
          End
        </Button>
      )}
      {rule.spent && isGm.value && (
        <Button
          look="quiet small"
          label={`Refill ${name}`}
          onClick={() => common.move("rule.refill", { holder: holder.id, source: rule.key })}
        >
          Refill
        </Button>
      )}
      {rule.own && controls(holder) && (
        <Button
          look="quiet"
          icon="edit"
          label={`Edit ${name}`}
          onClick={() => openRuleEditor({ holder: holder.id, name })}
        />
      )}
      {rule.own && isGm.value && (
        <Button
          look="quiet"
          icon="close"
          label={`Drop ${name}`}
          onClick={() => common.move("rule.drop", { holder: holder.id, name })}
        />
      )}
    </li>
  );
}

const usesOf = (holder: Holder, rule: string) => controlsFor("rule.use", { actor: holder.id, args: { rule } });

function Use({ holder, rule, name }: { holder: Holder; rule: string; name: string }) {
  const [offer] = usesOf(holder, rule);
  const chooseWhom = () => openDialog(<Targets holder={holder} rule={rule} name={name} />);
  return (
    <OfferButton
      look="small"
      offer={offer}
      label={`Use ${name}`}
      onClick={offer && "target" in offer.args ? chooseWhom : undefined}
    >
      Use
    </OfferButton>
  );
}

function Targets({ holder, rule, name }: { holder: Holder; rule: string; name: string }) {
  const { close } = useDialog();
  return (
    <Dialog title={name}>
      <div class="menu">
        {usesOf(holder, rule).map((offer) => (
          <OfferButton
            key={JSON.stringify(offer.args)}
            offer={offer}
            onClick={async ({ move, args }) => (await attempt(move, args)) && close()}
          />
        ))}
      </div>
    </Dialog>
  );
}
