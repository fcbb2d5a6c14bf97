import { PieceMenu } from "../../forms/menus";
import type { Delve } from "../../generated/torchbearer";
import { isGm } from "../../table/state";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { Group } from "../../ui/fields";
import { capitalised, counted } from "../../words";
import { Lights } from "./adventuring/Lights";
import { SessionEnd } from "./adventuring/SessionEnd";
import { Deck } from "./Cards";
import { Monsters } from "./characters/Monsters";
import { ConflictCard } from "./conflicts/Conflict";
import { RoomKeys } from "./d20/Converted";
import { tb, theConflict } from "./hands";
import { Chip, OfferChip, Stepper } from "./parts";

const PHASES = ["adventure", "camp", "town", "winter"] as const;
const LIGHT = { lit: "Well lit", dim: "Dim", dark: "Dark" } as const;

function Phases({ delve }: { delve: Delve }) {
  const offers = PHASES.map((phase) => tb.offer("phase.begin", { args: { phase } }));
  const reasons = new Set(offers.map((offer) => offer?.reason).filter(Boolean));
  return (
    <Group label="Phase">
      <div class="row">
        {PHASES.map((phase, at) => {
          const [offer, now] = [offers[at], phase === delve.phase];
          return (
            <Button
              key={phase}
              look="chip"
              pressed={now}
              disabled={!now && (!offer || !!offer.reason)}
              onClick={() => !now && offer && tb.move(offer.move, offer.args)}
            >
              {capitalised(phase)}
            </Button>
          );
        })}
      </div>
      {reasons.size > 0 && <small>{[...reasons].join(" ")}</small>}
    </Group>
  );
}

function Controls({ delve }: { delve: Delve }) {
  const adventuring = delve.phase === "adventure";
  return (
    <>
      <Phases delve={delve} />
      <div class="row">
        {adventuring &&
          (["lit", "dim", "dark"] as const).map((light) => (
            <Chip key={light} on={delve.light === light} onClick={() => tb.move("area.set", { light })}>
              {LIGHT[light]}
            </Chip>
          ))}
        <Chip on={delve.close_quarters} onClick={() => tb.move("area.set", { close_quarters: !delve.close_quarters })}>
          Close quarters
        </Chip>
        <Chip on={delve.wild_magic} onClick={() => tb.move("area.set", { wild_magic: !delve.wild_magic })}>
          Wild Magic
        </Chip>
      </div>
      <div class="row">
        <Stepper label="Standing Ob" value={delve.ob} onChange={(ob) => tb.move("obstacle.set", { ob })} />
        <OfferChip offer={tb.offer("turn.pass")} />
        <OfferChip offer={tb.offer("phase.event")} onClick={({ move }) => tb.ask(move)} />
        <OfferChip
          offer={tb.offer("session.end")}
          onClick={({ args }) => openDialog(<SessionEnd expect={args.expect} />)}
        />
        <Chip on={delve.by_hand} onClick={() => tb.move("dice.by_hand", { on: !delve.by_hand })}>
          We roll every die
        </Chip>
      </div>
    </>
  );
}

function DelveCard({ delve }: { delve: Delve }) {
  const unset = { light: null, close_quarters: null, wild_magic: null };
  const facts = [
    delve.phase === "adventure" && LIGHT[delve.light],
    delve.close_quarters && "Close quarters",
    delve.wild_magic && "Wild Magic",
  ];
  return (
    <article class="card" aria-label="The delve">
      <header>
        <h2>{delve.phase === "adventure" ? delve.area : capitalised(delve.phase)}</h2>
        {isGm.value && (
          <Button
            look="quiet"
            icon="edit"
            label="Name the area"
            onClick={() => tb.ask("area.set", unset, { name: delve.area })}
          />
        )}
        <Chip onClick={() => openDialog(<Deck />)}>The deck</Chip>
      </header>
      {delve.phase === "adventure" && (
        <p class="tb-grind">
          <strong>Turn {delve.turn}</strong>
          <span>The next condition comes in {counted(delve.grind_in, "turn")}.</span>
        </p>
      )}
      {isGm.value ? <Controls delve={delve} /> : <small>{facts.filter(Boolean).join(" · ")}</small>}
      {delve.phase === "adventure" && <Lights delve={delve} />}
      {tb.all("enchantment").map((each) => (
        <div key={each.id} class="banner">
          <p class="grow">
            <strong>{each.name}</strong>, for {counted(each.turns_left, "turn")}. {each.text}
          </p>
          <PieceMenu piece={each} />
        </div>
      ))}
    </article>
  );
}

export function Scene() {
  const [delve, conflict] = [tb.one("delve"), theConflict()];
  return (
    <>
      {conflict && <ConflictCard conflict={conflict} />}
      {delve && <DelveCard delve={delve} />}
      <Monsters />
      <RoomKeys />
    </>
  );
}
