"""What a move declares before it draws dice."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Self

from pydantic import Field

from rushlight.dice.distribution import Distribution, percent
from rushlight.engine.audiences import EVERYONE, Audience
from rushlight.engine.models import Model
from rushlight.engine.pieces import Piece
from rushlight.wording import with_minus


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


class Advice(Model):
    """What one choice would do to a roll."""

    name: str
    cost: str = ""
    change: str
    """Such as "+12%", or with no chance of success to go by, "+1.3 total"."""
    gain: float
    odds: dict[str, Chance] = {}


class RuleChoice(Model):
    """A house rule that the mover may bring to a roll, by naming its key."""

    key: str
    name: str
    text: str
    """What it needs and costs."""
    chosen: bool = False
    lacking: str = ""
    """Why it cannot be paid for now."""


@dataclass(frozen=True)
class WhatIf:
    """The same move with some arguments changed. Of several with one name, the best is shown."""

    name: str
    args: Mapping[str, object] = field(default_factory=dict)
    cost: str = ""
    pieces: tuple[Piece, ...] = ()
    """As they would stand, for a choice that is somebody else's move, such as helping."""
    afterwards: "Callable[[], Preview] | None" = None
    """The sums of a choice that is made once the dice have landed, where no rehearsal reaches."""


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
    unit: str = "total"
    """What `totals` counts."""
    turns_on_totals: Annotated[bool, Field(exclude=True)] = False
    """Success matters less than its size, so advice goes by the mean of `totals`."""
    advice: tuple[Advice, ...] = ()
    rules: tuple[RuleChoice, ...] = ()
    seen_by: Audience | None = EVERYONE
    """Who will hear of the move. None if it tells different people different things."""

    def advised(self, choices: Iterable[tuple[str, str, "Preview"]]) -> Self:
        """With advice from each choice's name, its cost, and the preview that it would give."""
        best = {each.name: each for each in self.advice}
        for name, cost, other in choices:
            if "success" in self.odds and "success" in other.odds and not self.turns_on_totals:
                gain = other.odds["success"].value - self.odds["success"].value
                change = f"{gain:+.{0 if abs(gain) >= 0.01 or not gain else 1}%}"
            elif self.totals and other.totals:
                gain = other._mean() - self._mean()
                change = f"{gain:+.1f} {self.unit}"
            else:
                continue
            if name not in best or gain > best[name].gain:
                best[name] = Advice(name=name, cost=cost, change=with_minus(change), gain=gain, odds=other.odds)
        return self.model_copy(update={"advice": tuple(best.values())})

    def _mean(self) -> float:
        return sum(total * chance.value for total, chance in self.totals.items())
