import { FreeRoll } from "../../table/FreeRoll";
import { controls, isGm, isMyJob } from "../../table/state";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { DeedBuilder } from "./Deeds";
import { actAs, actor, cast, type Deed, type Fighter, fighterById, hasTheTurn, party, plan, torchlight } from "./hands";
import { Prompts, waiting } from "./Prompts";

export function Tray() {
  const prompted = waiting().some(({ target }) => isMyJob(fighterById(target)));
  const planner = fighterById(plan.value?.fighter);
  return (
    <>
      <Prompts />
      {plan.value && planner ? (
        <DeedBuilder key={JSON.stringify(plan.value)} fighter={planner} deed={plan.value.deed} />
      ) : (
        !prompted && <Actions fighter={actor()} />
      )}
    </>
  );
}

function Actions({ fighter }: { fighter?: Fighter }) {
  const fighting = !!torchlight.one("fight")?.round;
  const hint = isGm.value ? "Tap Act on anyone to roll for them." : "Make a character to begin.";
  return (
    <div class="tl-deed">
      <div class="row">
        <span class="grow">
          {fighter ? <strong>{fighter.name}</strong> : <span class="help">{hint}</span>}{" "}
          {fighter && (
            <small>
              Body {fighter.body}/{fighter.max_body}
              {fighter.health !== "standing" && `, ${fighter.health}`}
            </small>
          )}
        </span>
        <Button look="small" icon="dice" onClick={() => openDialog(<FreeRoll />)}>
          Any dice
        </Button>
        {fighting && controls(hasTheTurn()) && (
          <Button
            look={hasTheTurn()?.stance.acted ? "small primary" : "small"}
            onClick={() => torchlight.move("turn.end", {})}
          >
            End turn
          </Button>
        )}
      </div>
      {fighter && <Deeds fighter={fighter} fighting={fighting} />}
      {fighter?.stance.unloaded[0] && <small>Reloading the {fighter.stance.unloaded[0]} takes an action.</small>}
      {fighting && fighter?.skills.includes("Set vs Charge") && !fighter.stance.acted && (
        <small>Brace to strike a charger first, for double base damage.</small>
      )}
    </div>
  );
}

function Deeds({ fighter, fighting }: { fighter: Fighter; fighting: boolean }) {
  const { stance, skills } = fighter;
  const open = (deed: Deed) => () => actAs(fighter, deed);
  const foesAbout = torchlight.all("foe").some((foe) => foe.audience.players && foe.health === "standing");
  const dying = party().some((each) => each.health === "dying");
  const [up, free] = [fighter.health === "standing", fighter.health === "standing" && !stance.acted];
  const deeds: [string, boolean, () => unknown][] = [
    ["Attack", free && cast().length > 1, open({ kind: "attack" })],
    ["Cast", free && fighter.spells.length > 0, open({ kind: "cast" })],
    ["Reload", free && stance.unloaded.length > 0, () => torchlight.move("reload", { fighter: fighter.id })],
    [
      "Brace",
      free && fighting && skills.includes("Set vs Charge"),
      () => torchlight.move("brace", { fighter: fighter.id }),
    ],
    ["First Aid", free && dying && skills.includes("First Aid"), open({ kind: "first_aid" })],
    ["Move", up && fighting && stance.moved === null && !stance.dodged, open({ kind: "move" })],
    ["Check", true, open({ kind: "check" })],
    ["Surprise", up && !fighting && foesAbout, open({ kind: "surprise" })],
    ["Turn order", up && foesAbout && stance.initiative === null, open({ kind: "initiative" })],
  ];
  return (
    <div class="row tl-actions">
      {deeds.map(
        ([name, shown, act]) =>
          shown && (
            <Button key={name} onClick={act}>
              {name}
            </Button>
          ),
      )}
    </div>
  );
}
