import { OfferButton } from "../../table/OfferButton";
import { controls, isGm } from "../../table/state";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { FreeRoll } from "../common/table/FreeRoll";
import { answers, Prompts } from "./combat/Prompts";
import { actAs, actor, actors, canActAs, type Fighter, fighterById, openQuestion, plan, torchlight } from "./hands";
import { DeedBuilder } from "./rolls/Deeds";
import { withMinus } from "./words";

export function Tray() {
  const planner = fighterById(plan.value?.fighter);
  return (
    <>
      <Prompts />
      {plan.value && planner && canActAs(planner.id) ? (
        <DeedBuilder key={JSON.stringify(plan.value)} fighter={planner} deed={plan.value.deed} />
      ) : (
        !answers().some(({ due }) => due) && <Actions fighter={actor()} />
      )}
    </>
  );
}

/** For a seat that has nobody to act for. */
function whatToDo(): string {
  const characters = torchlight.all("character");
  if (isGm.value) return actors().length ? "Tap Act on anyone to roll for them." : "Nobody is in the scene yet.";
  if (characters.some(openQuestion)) return "Finish your character to begin.";
  return characters.some(controls) ? "Make a new character to play on." : "Make a character to begin.";
}

function Actions({ fighter }: { fighter?: Fighter }) {
  const ending = torchlight.offer("turn.end");
  const other = ending?.actor !== fighter?.id && fighterById(ending?.actor);
  return (
    <div class="tl-deed">
      <div class="row">
        <span class="grow">
          {fighter ? <strong>{fighter.name}</strong> : <span class="help">{whatToDo()}</span>}{" "}
          {fighter && (
            <small>
              Body {withMinus(fighter.body)}/{fighter.max_body}
              {fighter.health !== "standing" && `, ${fighter.health}`}
            </small>
          )}
        </span>
        <Button look="small" icon="dice" onClick={() => openDialog(<FreeRoll />)}>
          Any dice
        </Button>
        <OfferButton offer={ending} look={ending?.usual && ending.due ? "small primary" : "small"}>
          {other ? `End ${other.name}’s turn` : "End turn"}
        </OfferButton>
      </div>
      {fighter && <Deeds fighter={fighter} />}
    </div>
  );
}

const DEEDS = [
  ["attack", "Attack"],
  ["cast", "Cast"],
  ["reload", "Reload"],
  ["brace", "Brace"],
  ["first_aid", "First Aid"],
  ["move", "Move"],
  ["check", "Check"],
  ["surprise", "Surprise"],
  ["initiative", "Turn order"],
] as const;

function Deeds({ fighter }: { fighter: Fighter }) {
  const mine = { actor: fighter.id };
  const notes = [
    fighter.health === "standing" && torchlight.offer("attack", mine)?.reason,
    torchlight.offers("brace", mine).length > 0 && "Brace to strike a charger first, for double base damage.",
    openQuestion(fighter)?.text,
  ];
  return (
    <>
      <div class="row tl-actions">
        {DEEDS.map(([kind, name]) => {
          const offer = torchlight.offer(kind, mine);
          const build = kind === "reload" || kind === "brace" ? undefined : () => actAs(fighter, { kind });
          return (
            <OfferButton key={kind} offer={offer?.reason ? undefined : offer} onClick={build}>
              {name}
            </OfferButton>
          );
        })}
      </div>
      {notes.map((note) => note && <small key={note}>{note}</small>)}
    </>
  );
}
