"""Pictures on the table, and showing them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rushlight.engine import EVERYONE, GM_ONLY, Audience, Bundle, GmPlay, Name, Piece, Play, Refused, Seat, Upload
from rushlight.engine.files import Backed
from rushlight.games.common.pictures.encoding import SUFFIXES, Encoded, encoded
from rushlight.limits import limits
from rushlight.wording import clipped, listed, megabytes

Pixels = Annotated[int, Field(ge=1, le=20_000)]


class Picture(Backed):
    width: Pixels
    height: Pixels

    protected: ClassVar[tuple[str, ...]] = ("hash", "size", "width", "height")


class Image(Picture):
    kind: Literal["image"] = "image"
    audience: Audience = GM_ONLY
    name: Name
    """Once it has been shown, this is only a number. `name_of` gives what the GM calls it."""
    on_show: bool = False
    """It belongs to the scene that is being played."""

    protected = (*Picture.protected, "name")

    @property
    def label(self) -> str:
        return f"the picture “{clipped(self.name)}”"

    @property
    def name_id(self) -> str:
        return f"picture-name:{self.id}"

    def label_among(self, pieces: Mapping[str, Piece]) -> str:
        kept = pieces.get(self.name_id)
        return self.but(name=kept.name).label if isinstance(kept, PictureName) else self.label


class PictureName(Piece):
    """What the GM calls a picture that has been shown. A file's name may give something away."""

    kind: Literal["picture-name"] = "picture-name"
    audience: Audience = GM_ONLY
    name: Name

    protected = ("name",)


class EncodedUpload(Upload):
    picture: Encoded


@dataclass(frozen=True)
class Encoding:
    """As a move's `prepares`: the slow part of taking a picture in."""

    longest: int

    def __call__(self, file: Upload) -> EncodedUpload:
        if isinstance(file, EncodedUpload):
            return file
        return EncodedUpload(name=file.name, picture=encoded(file.name, file.data, self.longest))


rules = Bundle(pieces=[Image, PictureName])


def kept_name(play: Play, image: Image) -> PictureName | None:
    return play.maybe(PictureName, image.name_id)


def name_of(play: Play, image: Image) -> str:
    return (kept_name(play, image) or image).name


def called(play: Play, image: Image) -> str:
    return f"the picture “{clipped(name_of(play, image))}”"


def picture_name(file_name: str) -> str:
    """It is also a file's name, and what a text's `![[…]]` says."""
    path = PurePosixPath(unicodedata.normalize("NFC", file_name).replace("\\", "/"))
    stem = path.stem if path.suffix.lower() in SUFFIXES else path.name
    return " ".join(re.sub(r'[\x00-\x1f:*?"<>|#^\[\]]', " ", stem).split())[:100].strip(". ") or "Picture"


def unused(name: str, taken: Iterable[str]) -> str:
    folded = {each.casefold() for each in taken}
    names = (f"{name[:110]} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if each.casefold() not in folded)


def stored(play: Play, picture: Encoded) -> dict[str, object]:
    """Has its bytes saved with this move, and gives the fields of its piece."""
    play.attach(picture.blob)
    blob = picture.blob
    return {"hash": blob.hash, "size": len(blob.data), "width": picture.width, "height": picture.height}


def require_room(play: Play, name: str) -> None:
    sizes, most = {each.hash: each.size for each in play.all(Picture)}, limits()
    if len(sizes) > most.pictures or sum(sizes.values()) > most.pictures_bytes:
        room = f"{most.pictures:,} pictures at most, and {megabytes(most.pictures_bytes)} of them"
        raise Refused(f"There is no room for {clipped(name, 200)}. A table may hold {room}. Remove some first.")


def audience_of(seats: Iterable[Seat]) -> Audience:
    return Audience.gm_and(*ids) if (ids := [seat.id for seat in seats]) else EVERYONE


def shown_to(play: Play, image: Image, audience: Audience, *, on_show: bool = False) -> None:
    """Whoever has seen it goes on seeing it."""
    image = play.now(image)
    if not kept_name(play, image):
        number = len(play.all(PictureName)) + 1
        play.put(PictureName(id=image.name_id, name=image.name))
        image = image.but(name=f"Picture {number}")
    if audience.public or image.audience.public:
        audience = EVERYONE
    else:
        audience = Audience.gm_and(*dict.fromkeys((*image.audience.seats, *audience.seats)))
    play.put(image.but(audience=audience, on_show=image.on_show or on_show))


@rules.move("image.show")
def show_a_picture(play: GmPlay, image: Image, to: tuple[Seat, ...] = ()) -> None:
    """Show a picture to some seats, or to everyone if you name none."""
    shown_to(play, image, audience := audience_of(to), on_show=True)
    whom = listed(seat.name for seat in to) if to else "everyone"
    play.tell(f"The GM shows a picture to {whom}.", to=audience)


@rules.move("image.hide")
def hide_a_picture(play: GmPlay, image: Image) -> None:
    """Take a picture back from the players."""
    if image.audience == GM_ONLY:
        raise Refused("No player can see that picture.")
    play.put(image.but(audience=GM_ONLY, on_show=False))
    play.tell("The GM puts a picture away.", tone="aside")
