"""Portraits of characters and foes. Whoever sees someone sees their portrait."""

from typing import Literal

from rushlight.engine import Bundle, Own, Play, Refused, Upload
from rushlight.games.common.characters.kept import Kept
from rushlight.games.common.pictures.images import Encoding, Image, Picture, require_room, stored
from rushlight.games.common.table.seats import Playable

_AS_A_PORTRAIT = Encoding(longest=1080)


class Portrait(Picture, Kept):
    kind: Literal["portrait"] = "portrait"

    protected = (*Picture.protected, "holder")


rules = Bundle(pieces=[Portrait])


def portrait_of(play: Play, holder: Playable) -> Portrait | None:
    return play.maybe(Portrait, f"portrait:{holder.id}")


def portray(play: Play, holder: Playable, picture: Picture | dict[str, object]) -> None:
    fields = picture if isinstance(picture, dict) else picture.model_dump(include=set(Picture.protected))
    about = {"id": f"portrait:{holder.id}", "holder": holder.id, "audience": holder.audience}
    play.restore(Portrait.model_validate(fields | about))


@rules.move("portrait.upload", prepares=_AS_A_PORTRAIT, most_bytes="picture_bytes")
def upload_a_portrait(play: Play, holder: Own[Playable], file: Upload) -> None:
    """Give a character or a foe a portrait."""
    portray(play, holder, stored(play, _AS_A_PORTRAIT(file).picture))
    require_room(play, file.name)
    play.tell(f"{holder.name} has a new portrait.", tone="aside")


@rules.move("portrait.set")
def choose_a_portrait(play: Play, holder: Own[Playable], image: Image | None = None) -> None:
    """Use one of the table’s pictures as a portrait. With none, the portrait is taken away."""
    if image and not (play.seat.is_gm or image.audience.public):
        raise Refused("Not everyone has been shown that picture, so only the GM can make it a portrait.")
    if image:
        portray(play, holder, image)
    elif old := portrait_of(play, holder):
        play.remove(old)
    else:
        raise Refused(f"{holder.name} has no portrait.")
    play.tell(f"{holder.name} has {'a new' if image else 'no'} portrait.", to=holder.audience, tone="aside")
