// Putting one of the table's own SFX, such as a pasted one, on a sheet.
import type { Sfx } from "../../../generated/torg";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog, useDialog } from "../../../ui/Dialog";
import type { Part } from "../../cortex/parts";
import { SfxLibrary } from "../../cortex/sfx/SfxLibrary";
import { torg } from "../hands";

function Listed({ actor }: { actor: string }) {
  const { close } = useDialog();
  const take = async (sfx: Sfx) => (await torg.move("sfx.write", { actor, sfx })) && close();
  return (
    <Dialog title="SFX and limits" help="Put one on the sheet, for no XP.">
      <div class="stack">
        <SfxLibrary
          packs={["SFX"]}
          buttons={(sfx) => (
            <Button look="small" label={`Take ${sfx.name}`} onClick={() => take(sfx)}>
              Take
            </Button>
          )}
        />
      </div>
    </Dialog>
  );
}

export const listedSfx: Part = {
  Edit: ({ actor }) =>
    torg.pack("SFX").length ? (
      <Button look="small" icon="plus" onClick={() => openDialog(<Listed actor={actor.id} />)}>
        Listed SFX
      </Button>
    ) : null,
};
