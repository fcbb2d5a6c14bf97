import { useSignal } from "@preact/signals";
import type { Character, Sfx } from "../../../generated/torchlite";
import { OfferButton } from "../../../table/OfferButton";
import { isGm } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog, useDialog } from "../../../ui/Dialog";
import { named, Select } from "../../../ui/fields";
import { helpOf } from "../../cortex/Help";
import type { Actor } from "../../cortex/hands";
import type { Part } from "../../cortex/parts";
import { SfxLibrary } from "../../cortex/sfx/SfxLibrary";
import { torchlite } from "../hands";

function Listed({ actor, forXp }: { actor: Actor; forXp?: boolean }) {
  const { close } = useDialog();
  const replacing = useSignal("");
  const take = async (sfx: Sfx) => {
    const args = { actor: actor.id, replacing: replacing.value };
    const made = await (forXp
      ? torchlite.move("xp.sfx", { ...args, sfx })
      : torchlite.move("sfx.learn", { ...args, name: sfx.name }));
    if (made) close();
  };
  return (
    <Dialog title="SFX and limits" help={helpOf(forXp ? "xp.sfx" : "sfx.learn")}>
      <div class="stack">
        <Select
          label="In place of"
          choices={[{ value: "", name: "Nothing" }, ...named(actor.sfx.map((sfx) => sfx.name))]}
          value={replacing.value}
          onChange={(name) => (replacing.value = name)}
        />
        <SfxLibrary
          packs={["SFX", "limits"]}
          buttons={(sfx) => (
            <Button look="small" label={`Take ${sfx.name}`} onClick={() => take(sfx)}>
              Take
            </Button>
          )}
        />
        {forXp && <Button onClick={() => torchlite.ask("xp.sfx", { actor: actor.id })}>Write your own</Button>}
      </div>
    </Dialog>
  );
}

const PURCHASES = ["xp.step_up", "xp.add_trait", "xp.keep_asset", "xp.distinction", "xp.sfx", "xp.plot_point"] as const;

function SpendXp({ character }: { character: Character }) {
  const actor = character.id;
  return (
    <>
      {PURCHASES.map((move) => (
        <OfferButton
          key={move}
          offer={torchlite.offer(move, { actor })}
          onClick={() =>
            move === "xp.sfx" ? openDialog(<Listed actor={character} forXp />) : torchlite.ask(move, { actor })
          }
        />
      ))}
      {isGm.value && (
        <Button onClick={() => openDialog(<SessionMilestone />)}>Set the party’s session milestone</Button>
      )}
    </>
  );
}

function SessionMilestone() {
  return (
    <Dialog title="The session milestone" help="Start from one of these, and reword it to suit the adventure.">
      <div class="menu">
        <Button onClick={() => torchlite.ask("milestone.session")}>Write a new one</Button>
        {torchlite
          .pack("milestones")
          .toReversed()
          .map((milestone) => (
            <Button key={milestone.name} onClick={() => torchlite.ask("milestone.session", {}, { milestone })}>
              {milestone.name}
            </Button>
          ))}
      </div>
    </Dialog>
  );
}

export const advancement: Part = {
  SpendXp,
  Edit: ({ actor }) => (
    <Button look="small" icon="plus" onClick={() => openDialog(<Listed actor={actor} />)}>
      Listed SFX
    </Button>
  ),
  handMade: ["sfx.learn"],
};
