import { PieceMenu } from "../../forms/menus";
import { Override } from "../../forms/Override";
import type { Monster } from "../../generated/torchbearer";
import { Secret } from "../../table/Secret";
import { isGm } from "../../table/state";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { StandIn } from "../../ui/StandIn";
import { Conditions } from "./Conditions";
import { ConvertD20 } from "./ConvertD20";
import { habitsOf, isAlive, tacticsOf, tb } from "./hands";
import { Chip } from "./parts";
import { StartConflict } from "./StartConflict";

function Tactics({ monster }: { monster: Monster }) {
  const [secret, habits] = [tacticsOf(monster.id), habitsOf(monster)];
  const dispositions = Object.entries(habits?.dispositions ?? {}).map((pair) => pair.join(" "));
  if (!habits) return null;
  return (
    <div class="tb-heading">
      <div class="grow">
        <p>{[...dispositions, ...habits.weapons.map((each) => each.name)].join(" · ")}</p>
        {habits.instinct && <small>Instinct: {habits.instinct} </small>}
        {secret && monster.audience.players && <Secret audience={secret.audience} />}
      </div>
      {secret && isGm.value && (
        <Button
          look="quiet small"
          icon="edit"
          label={`Change ${secret.name}`}
          onClick={() => openDialog(<Override piece={secret} />)}
        />
      )}
    </div>
  );
}

function MonsterCard({ monster }: { monster: Monster }) {
  const it = { animal: monster.id };
  const wild = !monster.humanoid && monster.audience.players && isAlive(monster);
  return (
    <article class="card tb-foe" aria-label={monster.name}>
      <header>
        <div>
          <h3>
            {monster.name}
            {monster.count > 1 && ` ×${monster.count}`} <StandIn of={monster} /> <Secret audience={monster.audience} />
          </h3>
          <small>
            Might {monster.might} · Nature {monster.nature}
            {monster.descriptors.length > 0 && `: ${monster.descriptors.join(", ")}`}
            {monster.items.map((item) => ` · ${item.name} ${item.damage}`)}
          </small>
        </div>
        <PieceMenu piece={monster} />
      </header>
      <Tactics monster={monster} />
      <Conditions creature={monster} brief>
        {isGm.value && <Chip onClick={() => openDialog(<StartConflict foe={monster.id} />)}>Start a conflict</Chip>}
        {!monster.audience.players && (
          <Chip onClick={() => tb.move("monster.reveal", { monster: monster.id })}>Reveal</Chip>
        )}
        {wild && <Chip onClick={() => tb.ask("animal.trap", it, { ob: tb.one("delve")?.ob })}>Trap it</Chip>}
        {wild && <Chip onClick={() => tb.ask("animal.hush", it)}>Take its young</Chip>}
      </Conditions>
    </article>
  );
}

export function Monsters() {
  return (
    <>
      {tb.all("monster").map((monster) => (
        <MonsterCard key={monster.id} monster={monster} />
      ))}
      {isGm.value && !tb.all("monster").length && (
        <p class="help">Add monsters, in sight or hidden. A chase or an argument needs none.</p>
      )}
      {isGm.value && (
        <div class="row">
          <Button look="small" icon="plus" onClick={() => tb.ask("monster.add")}>
            Monsters
          </Button>
          <Button look="small" icon="plus" onClick={() => tb.ask("monster.new")}>
            One of my own
          </Button>
          <Button look="small" onClick={() => openDialog(<StartConflict />)}>
            New conflict
          </Button>
          <Button look="small" onClick={() => openDialog(<ConvertD20 />)}>
            Convert d20 material
          </Button>
        </div>
      )}
    </>
  );
}
