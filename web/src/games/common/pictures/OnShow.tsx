// The pictures that a seat has been shown.
import { effect, signal } from "@preact/signals";
import type { Image } from "../../../generated/common";
import { common } from "../../../table/hands";
import { isGm, latest } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { openDialog } from "../../../ui/Dialog";
import { later } from "../../../ui/later";
import { Picture, view } from "./Picture";

const ChoosePicture = later(async () => (await import("./Choosing")).ChoosePicture);

export const onShow = () => common.all("image").filter((image) => image.on_show);

/** The id of the picture that was last shown, until it is looked at. Other people's moves leave it be. */
const unseen = signal("");
effect(() => {
  const shown = latest.value?.put.find((piece) => piece.kind === "image" && (piece as Image).on_show);
  if (shown) unseen.value = shown.id;
});

/** It opens nothing by itself, since the player may be typing. */
export function PictureNotice() {
  const image = onShow().find(({ id }) => id === unseen.value);
  if (isGm.value || !image) return null;
  const look = () => {
    unseen.value = "";
    view(image);
  };
  return (
    <p class="banner" role="status">
      <span class="grow">The GM is showing a picture.</span>
      <Button look="small primary" onClick={look}>
        Look
      </Button>
      <Button look="quiet small" icon="close" label="Not now" onClick={() => (unseen.value = "")} />
    </p>
  );
}

export function Gallery() {
  const shown = common.all("image").filter(({ audience }) => audience.players || audience.seats.length);
  if (!shown.length && !isGm.value) return null;
  return (
    <section class="stack" aria-label="Pictures">
      <header class="section-head">
        <h2>Pictures</h2>
        {isGm.value && (
          <Button look="small" prefix="Pictures:" onClick={() => openDialog(<ChoosePicture />)}>
            Show one…
          </Button>
        )}
      </header>
      <div class="row">
        {shown.map((image, place) => (
          <Picture key={image.id} picture={image} label={`Picture ${place + 1}`} width={64} look="thumb" />
        ))}
      </div>
    </section>
  );
}
