"""What a move declares before it draws dice."""

from fractions import Fraction
from typing import Self

from rushlight.dice.distribution import Distribution, percent
from rushlight.engine.models import Model


class Part(Model):
    """One die, or one modifier, and why it is there."""

    name: str
    size: int | None = None
    note: str = ""
    optional: bool = False
    """The mover may leave it out, when it does not apply."""
    left_out: bool = False


class Chance(Model):
    exact: str
    percent: str
    value: float

    @classmethod
    def of(cls, chance: Fraction) -> Self:
        return cls(exact=str(chance), percent=percent(chance), value=float(chance))

    @classmethod
    def each(cls, totals: Distribution[int]) -> dict[int, Self]:
        return {total: cls.of(chance) for total, chance in sorted(totals.chances().items())}


class Preview(Model):
    pool: tuple[Part, ...] = ()
    opposition: tuple[Part, ...] = ()
    working: tuple[str, ...] = ()
    warning: str = ""
    """The part of the working that the mover should see without asking."""
    choices: tuple[str, ...] = ()
    """What the rules allow for an argument that was left open, so that the client need not know."""
    items: tuple[Part, ...] = ()
    """Things to list that are not dice, such as goods for sale, each with a note."""
    odds: dict[str, Chance] = {}
    """The chance of each named outcome. It has no `success` when the opposition is unknown."""
    totals: dict[int, Chance] = {}
