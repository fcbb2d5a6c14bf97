"""Changing what a sheet says about who a character is."""

from rushlight.engine import Play
from rushlight.games.common.table.seats import Playable
from rushlight.wording import possessive


def describe(play: Play, character: Playable, **words: str | None) -> None:
    """A field that is given as None stays as it is."""
    before = character.name
    name = play.put(character.but(**{field: text for field, text in words.items() if text is not None})).name
    change = f"renames {before} to {name}" if name != before else f"edits {possessive(name)} description"
    play.tell(f"{play.seat.called} {change}.", tone="aside")
