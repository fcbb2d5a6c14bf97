"""Taking characters from one table to another, as text."""

import json

from rushlight import Table
from rushlight.games.common.characters.adventurers import Adventurer, file_of

GAMES = ["torchlite", "torchbearer", "torchlight", "torg"]


def saved(seat, character):
    play = seat.table.referee.reader(seat.seat)
    return file_of(play, play.named(Adventurer, getattr(character, "id", character)))


def upload(seat, file):
    text = file if isinstance(file, str) else json.dumps(file)
    return seat.move("character.upload", file={"name": "hero.json", "text": text})


def newcomer(game, *options):
    """A player at a fresh table."""
    return Table.new(game, options=options).join("Cy")


def sheet_of(character):
    """All that is the character's own. A file groups traits by their set, and puts limits after SFX."""
    sheet = character.model_dump(
        exclude={"id", "owner", "audience", "stance", "offstage"}, exclude_computed_fields=True
    )
    return sheet | {name: sorted(sheet[name], key=str) for name in ("traits", "sfx") if name in sheet}
