"""Adding, renaming and deleting the GM's pictures, and giving foes their portraits."""

from rushlight.engine import Bundle, GmPlay, Name, Play, Refused, Seat, Upload
from rushlight.games.common.adventures.editing import require_unused, tell_the_gm
from rushlight.games.common.adventures.links import follow_a_new_name
from rushlight.games.common.adventures.prepared import (
    Adventure,
    Running,
)
from rushlight.games.common.adventures.removing import homes, remove
from rushlight.games.common.characters.bestiary import Placed, bestiary_of
from rushlight.games.common.pictures.encoding import LONGEST_SIDE
from rushlight.games.common.pictures.images import (
    Encoding,
    Image,
    called,
    kept_name,
    name_of,
    picture_name,
    require_room,
    show_a_picture,
    stored,
    unused,
)
from rushlight.games.common.pictures.portraits import portray

rules = Bundle()

_AS_A_PICTURE = Encoding(LONGEST_SIDE)


@rules.move("image.upload", prepares=_AS_A_PICTURE, most_bytes="picture_bytes")
def upload_a_picture(
    play: GmPlay, file: Upload, adventure: Adventure | None = None, show: bool = False, to: tuple[Seat, ...] = ()
) -> None:
    """Add a PNG, JPEG, WebP or GIF picture. Only you see it until you show it."""
    name = unused(picture_name(file.name), (name_of(play, each) for each in play.all(Image)))
    image = play.add(Image.model_validate(stored(play, _AS_A_PICTURE(file).picture) | {"name": name}))
    require_room(play, file.name)
    if adventure:
        play.put(adventure.but(pictures=[*adventure.pictures, image.id]))
    tell_the_gm(play, f"You add {image.label}.")
    if show:
        show_a_picture(play, image, to)


@rules.move("image.edit", edits="image")
def rename_a_picture(play: GmPlay, image: Image, name: Name | None = None, portrait_of: str | None = None) -> None:
    """Rename a picture, or make it the portrait of a foe in the bestiary. Texts that show it follow a new name."""
    if name and (name := picture_name(name)) != name_of(play, image):
        require_unused(name, (name_of(play, each) for each in play.all(Image) if each.id != image.id), "a picture")
        follow_a_new_name(play, image, name)
        play.put((kept_name(play, image) or image).but(name=name))
    if portrait_of is not None:
        if not (adventure := next(homes(play, image.id), None)):
            raise Refused("Only a picture in an adventure can be a foe’s portrait.")
        portraits = {foe: each for foe, each in adventure.portraits.items() if each != image.id}
        foe = portrait_of and bestiary_of(play.game).pack.entry(play, portrait_of).name
        play.put(adventure.but(portraits=portraits | ({foe: image.id} if foe else {})))
    tell_the_gm(play, f"You change {called(play, play.now(image))}.")


@rules.move("image.remove")
def delete_a_picture(play: GmPlay, image: Image) -> None:
    """Delete a picture."""
    tell_the_gm(play, f"You delete {called(play, image)}.")
    remove(play, image)


@rules.hook
def give_foes_their_portraits(play: Play, event: Placed) -> None:
    """The adventure that is being played comes first, and then the newest."""
    playing = {each.scene for each in play.all(Running)}
    adventures = sorted(play.all(Adventure), key=lambda each: not playing.isdisjoint(each.scenes))
    pictures = (play.maybe(Image, each.portraits.get(event.name)) for each in reversed(adventures))
    if picture := next(filter(None, pictures), None):
        for foe in event.foes:
            portray(play, foe, picture)
