// A picture needs the seat's token, so it is fetched, and drawn from memory.
import { fetchFile, persistently } from "../../../api";
import type { Piece } from "../../../generated/api";
import type { Image, Portrait as PortraitPiece } from "../../../generated/common";
import { credentials } from "../../../table/connection";
import { common } from "../../../table/hands";
import { pieces } from "../../../table/state";
import { openDialog } from "../../../ui/Dialog";
import { later } from "../../../ui/later";
import { useLoad } from "../../../ui/useLoad";

export type AnyPicture = Image | PortraitPiece;

/** What the GM calls it. Players have only its number. */
export const nameOf = (image: Image) => common.get("picture-name", `picture-name:${image.id}`)?.name ?? image.name;

const fetched = new Map<string, Promise<string>>();
const MOST_KEPT = 300;

function addressOf({ id, hash }: AnyPicture, width: number): Promise<string> {
  const key = `${hash} ${width}`;
  const path = `/tables/${credentials.table}/images/${id}?width=${width}`;
  const address = fetched.get(key) ?? persistently(() => fetchFile(path, credentials.token)).then(URL.createObjectURL);
  fetched.delete(key);
  fetched.set(key, address);
  address.catch(() => fetched.delete(key));
  for (const [old, each] of [...fetched].slice(0, -MOST_KEPT)) {
    fetched.delete(old);
    each.then(URL.revokeObjectURL);
  }
  return address;
}

/** `width` is in CSS pixels. The smaller one stays on show while a larger one loads. */
export function usePicture(picture: AnyPicture, width: number) {
  const pixels = Math.ceil(width * Math.min(devicePixelRatio, 2.5));
  return useLoad(`${picture.hash} ${pixels}`, () => addressOf(picture, pixels));
}

const Viewer = later(async () => (await import("./Viewer")).Viewer);
export const view = (picture: AnyPicture) => openDialog(<Viewer id={picture.id} />);

interface Props {
  picture: AnyPicture;
  label: string;
  width?: number;
  look?: string;
}

export function Picture({ picture, label, width = Math.min(innerWidth, 700), look = "" }: Props) {
  const { value, error } = usePicture(picture, width);
  if (error) return <small class="problem">{error}</small>;
  return (
    <button type="button" class={`picture ${look}`} aria-label={label} onClick={() => view(picture)}>
      <img alt="" src={value} width={picture.width} height={picture.height} />
    </button>
  );
}

export function Portrait({ of }: { of: Piece & { name: string } }) {
  const portrait = pieces.value.get(`portrait:${of.id}`) as PortraitPiece | undefined;
  return portrait ? <Picture picture={portrait} label={`Portrait of ${of.name}`} width={64} look="portrait" /> : null;
}
