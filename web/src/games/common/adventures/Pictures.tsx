// An adventure's pictures.
import { signal, useSignal } from "@preact/signals";
import type { Adventure, Image } from "../../../generated/common";
import { common } from "../../../table/hands";
import { upload } from "../../../table/outbox";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog, useDialog } from "../../../ui/Dialog";
import { FileButton } from "../../../ui/FileButton";
import { Form } from "../../../ui/Form";
import { named, Select, TextField } from "../../../ui/fields";
import { packEntries } from "../game_data/packs";
import { nameOf, Picture } from "../pictures/Picture";
import { Showing } from "../pictures/Showing";
import { PICTURES } from "../pictures/taking";
import { usePrepInfo } from "./PageEditor";
import { those } from "./pages";
import { place } from "./place";

const AT_A_TIME = 24;

/** The text that was last typed in puts a new picture at its cursor. */
export const onPictureAdded = signal<((name: string) => void) | null>(null);

export async function addPicture(adventure: Adventure, file: File): Promise<void> {
  const { put } = await upload("image.upload", file, { adventure: adventure.id });
  const image = put.find((piece) => piece.kind === "image") as Image;
  if (document.querySelector(".prep textarea")) onPictureAdded.value?.(nameOf(image));
  else place.value = { adventure: adventure.id, page: "pictures" };
}

export function Pictures({ adventure }: { adventure: Adventure }) {
  const shown = useSignal(AT_A_TIME);
  const images = those<Image>(adventure.pictures);
  const foeOf = (image: Image) => Object.keys(adventure.portraits).find((foe) => adventure.portraits[foe] === image.id);
  return (
    <section class="stack" aria-label="The adventure’s pictures">
      <header class="section-head">
        <h2>Pictures</h2>
        <FileButton
          look="button small"
          label="Add a picture"
          accept={PICTURES}
          take={(file) => addPicture(adventure, file)}
        />
      </header>
      <p class="help">You can also paste a picture, or drop some here. PNG, JPEG, WebP and GIF will do.</p>
      <div class="tiles">
        {images
          .toReversed()
          .slice(0, shown.value)
          .map((image) => (
            <article key={image.id} class="card" aria-label={nameOf(image)}>
              <Picture picture={image} label={nameOf(image)} width={190} look="cover" />
              <header>
                <span>
                  {nameOf(image)} {foeOf(image) && <span class="tag">Portrait of {foeOf(image)}</span>}
                </span>
                <Button
                  look="quiet"
                  icon="edit"
                  label={`Change ${nameOf(image)}`}
                  onClick={() => openDialog(<Change image={image} foe={foeOf(image)} />)}
                />
                <Button
                  look="quiet"
                  icon="close"
                  label={`Delete ${nameOf(image)}`}
                  onClick={() => common.move("image.remove", { image: image.id })}
                />
              </header>
              <Showing image={image} />
            </article>
          ))}
      </div>
      {images.length > shown.value && (
        <Button onClick={() => (shown.value += AT_A_TIME)}>Show {images.length - shown.value} more</Button>
      )}
    </section>
  );
}

function Change({ image, foe = "" }: { image: Image; foe?: string }) {
  const [name, portrait, { close }] = [useSignal(nameOf(image)), useSignal(foe), useDialog()];
  const foes = packEntries(usePrepInfo()?.bestiary ?? "").map((each) => each.name);
  const save = () =>
    common.send("image.edit", { image: image.id, name: name.value, portrait_of: portrait.value }).then(close);
  return (
    <Dialog title={nameOf(image)}>
      <Form submit="Save" onSubmit={save}>
        <TextField label="Name" required value={name.value} onChange={(text) => (name.value = text)} />
        <Select
          label="The portrait of"
          help="A foe gets it when you place one."
          choices={[{ value: "", name: "No foe" }, ...named(foes.toSorted())]}
          value={portrait.value}
          onChange={(chosen) => (portrait.value = chosen)}
        />
      </Form>
    </Dialog>
  );
}
