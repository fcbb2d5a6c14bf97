import { PieceMenu } from "../../forms/menus";
import type { Foe } from "../../generated/torchlight";
import { OfferButton } from "../../table/OfferButton";
import { controls, isGm } from "../../table/state";
import { Button } from "../../ui/Button";
import { Dialog, openDialog, useDialog } from "../../ui/Dialog";
import { Segments } from "../../ui/fields";
import { StandIn } from "../../ui/StandIn";
import { capitalised } from "../../words";
import { Bestiary } from "../common/characters/Bestiary";
import { OutOfSight } from "../common/characters/OutOfSight";
import { HeldRules } from "../common/house_rules/HeldRules";
import { Portrait } from "../common/pictures/Picture";
import { Gifts } from "./gear/Gifts";
import { actAs, actor, actors, canActAs, fighterById, showsPurses, torchlight } from "./hands";
import { Meter, Tags } from "./parts";
import { Roller } from "./rolls/Roller";
import { creatureNotes, signed } from "./words";

const LIGHTS = ["bright", "dim", "dark", "magical darkness"] as const;
const DIFFICULTIES = [null, 3, 5, 7, 9, 11];

export function Scene() {
  const foes = torchlight.all("foe");
  return (
    <>
      <FightCard />
      {foes.map((foe) => foe.audience.players && <FoeCard key={foe.id} foe={foe} />)}
      <OutOfSight
        foes={foes.filter((foe) => !foe.audience.players)}
        about={(foe) => <StandIn of={[foe]} />}
        reveal={(foe) => torchlight.move("foe.reveal", { foe })}
      />
      {isGm.value && <GmCard />}
    </>
  );
}

function StartFight() {
  const { close } = useDialog();
  return (
    <Dialog title="Start a fight" help="Each rolls a d12, and the highest goes first. Roll any surprise before this.">
      <Roller move="fight.start" args={{}} label="Roll turn order" onRolled={close} />
    </Dialog>
  );
}

function FightCard() {
  const fight = torchlight.one("fight");
  // Once it is due, the tray has it.
  const ending = torchlight.offer("fight.end");
  const starting = torchlight.offer("fight.start");
  const hint = isGm.value
    ? "Add foes, then start a fight. Checks can be rolled at any time."
    : "Roll checks from your sheet. Foes appear here when the GM brings them on.";
  return (
    <article class="card tl-fight" aria-label="The fight">
      <header>
        <h2>{fight?.round ? `Round ${fight.round}` : "Exploring"}</h2>
        {isGm.value && (
          <>
            <Button look="small" icon="plus" onClick={() => openDialog(<Foes />)}>
              Foes
            </Button>
            <OfferButton
              offer={starting?.reason ? undefined : starting}
              look="small"
              onClick={() => openDialog(<StartFight />)}
            >
              Start fight
            </OfferButton>
            {!ending?.due && <OfferButton offer={ending} look="small" />}
          </>
        )}
      </header>
      {fight?.round ? (
        <ol class="row tl-order" aria-label="Turn order">
          {fight.order.map(fighterById).map(
            (each) =>
              each && (
                <li
                  key={each.id}
                  aria-current={each.id === fight.current}
                  class={each.health === "standing" ? "" : "tl-out"}
                >
                  <small>{each.stance.initiative}</small> {each.name}
                </li>
              ),
          )}
        </ol>
      ) : (
        !torchlight.all("foe").length && <p class="help">{hint}</p>
      )}
    </article>
  );
}

function FoeCard({ foe }: { foe: Foe }) {
  const me = actor();
  const verb = actors().length > 1 ? `${me?.name}: attack` : "Attack";
  const notes = [`Defense ${foe.defense}`, `AV ${foe.av}`, `${foe.hands.join(", ") || "Fists"} ${signed(foe.attack)}`];
  return (
    <article class="card tl-foe" aria-label={foe.name}>
      <header>
        <div>
          <h3 class={foe.health === "standing" ? "" : "tl-out"}>
            {foe.name} <StandIn of={[foe]} />
          </h3>
          <small>{[foe.size, ...notes, ...foe.skills, ...foe.spells].join(" · ")}</small>
        </div>
        {controls(foe) && <PieceMenu piece={foe} />}
        <Portrait of={foe} />
      </header>
      <div class="row">
        <Meter name="Body" now={foe.body} most={foe.max_body} />
        {foe.max_power > 0 && <Meter name="Power" now={foe.power} most={foe.max_power} />}
        {canActAs(foe.id) && (
          <Button look="small" label={`Act as ${foe.name}`} onClick={() => actAs(foe)}>
            Act
          </Button>
        )}
        {me && torchlight.offers("attack", { actor: me.id, args: { target: foe.id } }).length > 0 && (
          <Button
            look="small"
            label={`${verb} ${foe.name}`}
            onClick={() => actAs(me, { kind: "attack", target: foe.id })}
          >
            {verb}
          </Button>
        )}
      </div>
      <Tags fighter={foe} />
      <HeldRules holder={foe} />
    </article>
  );
}

function GmCard() {
  const scene = torchlight.one("scene");
  return (
    <article class="card" aria-label="The GM’s settings">
      <Segments
        label="Difficulty of checks"
        choices={DIFFICULTIES.map((value) => ({ value, name: String(value ?? "By task") }))}
        value={scene?.difficulty ?? null}
        onChange={(difficulty) => torchlight.move("scene.difficulty", { difficulty })}
      />
      <Segments
        label="Light"
        help="Bad light hinders attacks and looking about, unless one has the eyes for it."
        choices={LIGHTS.map((value) => ({ value, name: capitalised(value) }))}
        value={scene?.light ?? "bright"}
        onChange={(light) => torchlight.move("scene.light", { light })}
      />
      <h4>Between fights</h4>
      <div class="row">
        <Button look="small" onClick={() => torchlight.ask("xp.award")}>
          Award XP
        </Button>
        {showsPurses() && (
          <Button look="small" onClick={() => torchlight.ask("coins.split")}>
            Treasure
          </Button>
        )}
        <Button look="small" onClick={() => torchlight.ask("scroll.give")}>
          Scroll
        </Button>
        <Button look="small" onClick={() => openDialog(<Gifts />)}>
          Item or feat
        </Button>
        <OfferButton offer={torchlight.offer("rest")} look="small" />
        <OfferButton offer={torchlight.offer("session.end")} look="small" />
      </div>
      <small>A night’s rest restores some Body, and all Luck and Power. Award XP when an adventure ends.</small>
    </article>
  );
}

function Foes() {
  return (
    <Bestiary
      entries={torchlight.pack("foes").toSorted((one, other) => one.xp - other.xp)}
      describe={creatureNotes}
      help="One weak foe is a fair match for one character of level 1."
    >
      <Button icon="plus" onClick={() => torchlight.ask("foe.invent")}>
        Invent a foe
      </Button>
    </Bestiary>
  );
}
