// The deck, drawn from the packs.

import type { ComponentChildren } from "preact";
import type { Armour, Condition, Weapon } from "../../generated/torchbearer";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { StandIn } from "../../ui/StandIn";
import { counted } from "../../words";
import { ACTIONS, type Action, signed, tb } from "./hands";
import { Section } from "./parts";

function Card({ title, look = "", children }: { title: string; look?: string; children: ComponentChildren }) {
  return (
    <span class={`tb-card ${look}`}>
      <strong>{title}</strong>
      {children}
    </span>
  );
}

function ByAction({ text, marked }: { text: (action: Action) => string; marked?: Action }) {
  return ACTIONS.map((action) => (
    <span key={action} class={`tb-line ${action === marked ? "marked" : ""}`}>
      <span>{action}</span> <b>{text(action) || "–"}</b>
    </span>
  ));
}

export function ActionCard({ action, against }: { action: Action; against?: Action }) {
  const card = tb.entry("actions", action);
  const meeting = (other: Action) => {
    const met = card?.meets[other];
    return typeof met === "number" ? `Ob ${met}` : (met ?? "");
  };
  return (
    <Card title={action} look={`tb-${action.toLowerCase()}`}>
      <small>Against their</small>
      <ByAction text={meeting} marked={against} />
      <small>{card?.effect}</small>
    </Card>
  );
}

export function WeaponCard({ weapon, name = weapon.name }: { weapon: Weapon; name?: string }) {
  const worth = (action: Action) =>
    weapon.bonuses
      .filter((bonus) => bonus.action === action)
      .flatMap((bonus) => [
        signed(bonus.dice, "D"),
        signed(bonus.successes, "s"),
        bonus.against && `vs ${bonus.against}`,
        bonus.in_close_quarters && "if tight",
      ])
      .filter(Boolean)
      .join(" ");
  return (
    <Card title={name}>
      {weapon.bonuses.length > 0 && <ByAction text={worth} />}
      <small>
        {[weapon.hands > 0 && `${counted(weapon.hands, "hand")}.`, weapon.special].filter(Boolean).join(" ")}
      </small>
      <StandIn of={weapon} />
    </Card>
  );
}

export function ArmourCard({ armour, damage }: { armour: Armour; damage?: string }) {
  return (
    <Card key={damage} title={armour.name} look={damage ? "tb-broken" : ""}>
      {damage ? (
        <>
          <b>{damage}</b>
          <small>It does nothing{damage === "broken" && " until an Armorer repairs it"}.</small>
        </>
      ) : (
        <small>
          {armour.special}{" "}
          {armour.ignored_by.length > 0 && `Ignored by: ${armour.ignored_by.join(", ").toLowerCase()}.`}
        </small>
      )}
    </Card>
  );
}

export function ConditionCard({ condition }: { condition: Condition }) {
  return (
    <Card title={condition.name} look={condition.grind ? "tb-ailing" : "tb-fresh"}>
      <small>{condition.effect}</small>
      <small>{condition.ability ? `Recover: ${condition.ability}, Ob ${condition.ob}.` : condition.recovery}</small>
    </Card>
  );
}

/** Its edges are numbered, and it turns so that the turns left are uppermost. */
export function LightDial({ turns, left }: { turns: number; left: number }) {
  const edges = Math.max(turns, left, 4);
  return (
    <span class="tb-dial" role="img" aria-label={`${counted(left, "turn")} left`}>
      <span style={{ rotate: `${(left * 360) / edges}deg` }}>
        {Array.from({ length: Math.min(Math.max(turns, left), 12) }, (_, place) => (
          <b
            key={place}
            class={place + 1 === left ? "now" : ""}
            style={{ rotate: `${(-(place + 1) * 360) / edges}deg` }}
          >
            {place + 1}
          </b>
        ))}
      </span>
      <Icon name="flame" />
    </span>
  );
}

export function Deck() {
  const suits = {
    "Actions (three of each)": ACTIONS.map((action) => <ActionCard key={action} action={action} />),
    Weapons: tb.pack("weapons").map((weapon) => <WeaponCard key={weapon.name} weapon={weapon} />),
    Armour: tb.pack("armour").map((armour) => <ArmourCard key={armour.name} armour={armour} />),
    Conditions: tb.pack("conditions").map((each) => <ConditionCard key={each.name} condition={each} />),
    Lights: tb.pack("lights").map(({ name, turns, lit, dim }) => (
      <Card key={name} title={name}>
        <LightDial turns={turns} left={turns} />
        <small>
          Lights {lit}, with {dim} more in dim light.
        </small>
      </Card>
    )),
  };
  return (
    <Dialog title="The deck">
      <div class="stack">
        {Object.entries(suits).map(([title, cards]) => (
          <Section key={title} title={title}>
            <div class="tb-cards">{cards}</div>
          </Section>
        ))}
      </div>
    </Dialog>
  );
}
