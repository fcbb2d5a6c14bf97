"""The hooks by which other rules take part in a test."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rushlight.engine import Bundle, Event, Play
from rushlight.games.torchbearer.characters.creatures import Creature
from rushlight.games.torchbearer.rolls.test import Lull as Lull
from rushlight.games.torchbearer.rolls.test import Modifier, Plan, Result, Test


@dataclass
class Reckoning(Event):
    """A pool is being counted."""

    test: Test
    actor: Creature
    plan: Plan
    modifiers: list[Modifier]
    halvings: list[str] = field(default_factory=list)
    """Reasons to halve the finished pool, rounding down."""


@dataclass
class Rolling(Event):
    """The roller has committed to the test, so whatever it uses up is spent now."""

    test: Test


@dataclass
class Marking(Event):
    """A test is about to count towards advancement."""

    test: Test
    name: str
    counts: bool = True


@dataclass
class Settled(Event):
    result: Result


@dataclass
class Achieved(Event):
    """The roller gets what they wanted: by passing, or by failing at a price."""

    test: Test


def on_result(rules: Bundle, purpose: str) -> Callable[[Callable[[Play, Result], None]], None]:
    """Add to what a test with that purpose does, whether it passes or fails. See also `Intent.settled`."""

    def declare(function: Callable[[Play, Result], None]) -> None:
        @rules.hook
        def settle(play: Play, event: Settled) -> None:
            if event.result.test.purpose == purpose:
                function(play, event.result)

    return declare


def on_success(rules: Bundle, purpose: str) -> Callable[[Callable[[Play, Test], None]], None]:
    """Add to what a test with that purpose achieves. See also `Intent.achieved`."""

    def declare(function: Callable[[Play, Test], None]) -> None:
        @rules.hook
        def achieve(play: Play, event: Achieved) -> None:
            if event.test.purpose == purpose:
                function(play, event.test)

    return declare
