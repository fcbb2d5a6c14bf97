import type { Image } from "../../../generated/common";
import { common } from "../../../table/hands";
import { Secret } from "../../../table/Secret";
import { Button } from "../../../ui/Button";
import { nameOf } from "./Picture";

/** Who sees a picture, and the GM's buttons to change that. */
export function Showing({ image }: { image: Image }) {
  const [{ id, audience }, name] = [image, nameOf(image)];
  return (
    <span class="row">
      {!(audience.players && image.on_show) && (
        <Button look="small" prefix={`${name}:`} onClick={() => common.move("image.show", { image: id })}>
          {audience.players ? "Show again" : "Show to everyone"}
        </Button>
      )}
      {!audience.players && (
        <Button look="small" prefix={`${name}:`} onClick={() => common.ask("image.show", { image: id })}>
          To some…
        </Button>
      )}
      {(audience.players || audience.seats.length > 0) && (
        <Button look="small" prefix={`${name}:`} onClick={() => common.move("image.hide", { image: id })}>
          Hide
        </Button>
      )}
      <Secret audience={audience} />
    </span>
  );
}
