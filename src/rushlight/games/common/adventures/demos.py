"""A game's demo table, which is an adventure like any other, with its first scene played."""

from functools import cache
from pathlib import Path

from rushlight.engine import GM_ONLY, Demo, Play, Upload
from rushlight.games.common.adventures.parcels import Parcel, from_a_folder
from rushlight.games.common.adventures.playing import play_a_scene
from rushlight.games.common.adventures.prepared import PreparedScene
from rushlight.games.common.adventures.reading import read_adventure
from rushlight.games.common.adventures.uploading import add
from rushlight.games.common.characters.adventurers import upload_a_character

_GUIDE = "guide.json"
"""A character file, so that the GM has someone to roll for."""
_HINT = "The card marked “Only you” has your text for this scene, and plays the next. Tap Prep for the whole adventure."


def demo_in(folder: Path, *options: str) -> Demo:
    """The folder holds one Markdown file, whose first line is the adventure's title."""

    @cache
    def parcel() -> Parcel:
        return from_a_folder(folder)

    def lay_out(play: Play) -> None:
        adventure = add(play, read_adventure(play, parcel()), parcel())
        upload_a_character(play, Upload(name=_GUIDE, text=parcel().data[_GUIDE]))
        play_a_scene(play, play.get(PreparedScene, adventure.scenes[0]))
        play.tell(_HINT, to=GM_ONLY, tone="aside")

    with (folder / "adventure.md").open(encoding="utf-8") as text:
        return Demo(text.readline().removeprefix("#").strip(), lay_out, options)
