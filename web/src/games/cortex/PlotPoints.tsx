import type { Character } from "../../generated/cortex";
import { controls, isGm } from "../../table/state";
import { Button } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { counted } from "../../words";
import { cortex } from "./hands";

export function PlotPoints({ character }: { character: Character }) {
  const token = (
    <>
      {character.plot_points} <small>PP</small>
    </>
  );
  return controls(character) ? (
    <Button look="token" onClick={() => openDialog(<Spends id={character.id} />)}>
      {token}
    </Button>
  ) : (
    <span class="token">{token}</span>
  );
}

function Spends({ id: actor }: { id: string }) {
  const character = cortex.get("character", actor);
  const title = `${character?.name} has ${counted(character?.plot_points ?? 0, "plot point")}`;
  return (
    <Dialog title={title} help="After a roll, the tray also offers one more result or one more effect die.">
      <div class="menu">
        {isGm.value && <Button onClick={() => cortex.move("plot_points.give", { actor })}>Give a plot point</Button>}
        <Button onClick={() => cortex.ask("asset.buy", { actor })}>Buy a d6 asset</Button>
        <Button onClick={() => cortex.ask("asset.share", { actor })}>Share an asset with the group</Button>
        <Button onClick={() => cortex.ask("asset.keep", { actor })}>Keep an asset past this scene</Button>
        <Button onClick={() => cortex.ask("plot_points.spend", { actor })}>Spend on something else</Button>
      </div>
    </Dialog>
  );
}
