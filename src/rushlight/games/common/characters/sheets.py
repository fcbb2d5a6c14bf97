"""What every game's printed sheet has."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from rushlight.engine import Play
from rushlight.engine.prints import Printable, Row, Sheet, Wanted
from rushlight.games.common.aids.wealth import Wealth
from rushlight.games.common.characters.adventurers import Adventurer
from rushlight.games.common.pictures.portraits import portrait_of

A = TypeVar("A", bound=Adventurer)


def printable_sheet(kind: type[A], fill: Callable[[Play, A | None], Sheet]) -> Printable:
    """`fill` is given None for a blank sheet."""

    def make(play: Play, wanted: Wanted) -> Sheet:
        character = play.named(kind, wanted.character) if wanted.character else None
        portrait = portrait_of(play, character) if character else None
        return replace(fill(play, character), portrait=portrait.hash if portrait else "")

    return Printable("sheet", "Character sheet", "With the page numbers that this table has noted.", make)


def facts(of: object, **fields: str) -> list[Row]:
    """A row for each field, under the name given. With nobody to describe, they are empty."""
    return [Row(name, str(getattr(of, field)) if of else "") for field, name in fields.items()]


def purse(play: Play, adventurer: Adventurer | None) -> list[Row]:
    holds = str(adventurer.coins) if adventurer and adventurer.coins.value else ""
    return [Row("Coins", holds)] if holds or play.one(Wealth).way == "coins" else []
