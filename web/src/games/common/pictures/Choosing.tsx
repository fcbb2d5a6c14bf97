// Choosing a portrait, and a picture to show with no preparation.
import type { Piece } from "../../../generated/api";
import { common } from "../../../table/hands";
import { upload } from "../../../table/outbox";
import { labelOf, pieces } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Dialog, useDialog } from "../../../ui/Dialog";
import { FileButton } from "../../../ui/FileButton";
import { Select } from "../../../ui/fields";
import { nameOf } from "./Picture";
import { PICTURES, useFiles } from "./taking";
import { Viewer } from "./Viewer";

function Sources({ take, choose }: { take: (file: File) => Promise<unknown>; choose: (id: string) => unknown }) {
  const choices = common.all("image").map((image) => ({ value: image.id, name: nameOf(image) }));
  useFiles(take);
  return (
    <>
      <FileButton look="button" label="Choose a picture" accept={PICTURES} take={take} />
      <p class="help">You can also paste one, or drop it here.</p>
      {choices.length > 0 && (
        <Select label="Or one that is at the table" choices={choices} value="" onChange={choose} />
      )}
    </>
  );
}

export function ChoosePortrait({ holder }: { holder: Piece }) {
  const { close } = useDialog();
  const set = async (image?: string) => (await common.move("portrait.set", { holder: holder.id, image })) && close();
  return (
    <Dialog title={`A portrait for ${labelOf(holder)}`}>
      <div class="stack">
        <Sources take={(file) => upload("portrait.upload", file, { holder: holder.id }).then(close)} choose={set} />
        {pieces.value.has(`portrait:${holder.id}`) && <Button onClick={() => set()}>Take the portrait away</Button>}
      </div>
    </Dialog>
  );
}

export function ChoosePicture() {
  const dialog = useDialog();
  const look = (id?: string) => id && dialog.next(<Viewer id={id} />);
  return (
    <Dialog title="Show a picture" help="You see it first, and then choose whom to show it to.">
      <div class="stack">
        <Sources take={async (file) => look((await upload("image.upload", file)).put[0]?.id)} choose={look} />
      </div>
    </Dialog>
  );
}
