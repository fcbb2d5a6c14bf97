"""When a rule fires: triggers, what each lets a rule know, and the spans of time that a game counts in."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from inspect import signature
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from rushlight.engine import Play
from rushlight.engine.previews import RuleChoice
from rushlight.games.common.table.seats import Playable

if TYPE_CHECKING:
    from rushlight.games.common.house_rules.firing import Firing

Timing = Literal["always", "roll", "choice", "event", "use"]
"""How a trigger's rules come to fire.

always: whenever the game works out something that one of the rule's verbs changes.
roll: before dice, so that odds can show it. A rule with a cost or a box to tick waits to be chosen.
choice: at a point where the game stops for the player anyway. Such rules wait to be chosen here too.
event: as something happens. Such a rule asks with a prompt where it can, and otherwise fires if it can be paid for.
use: only when its holder says so.
"""


@dataclass
class Moment:
    """What a rule can know, and change, when it fires. Each trigger has a subclass."""

    holder: Playable
    """Whose rules are read."""
    other: Playable | None = field(default=None, kw_only=True)
    """Their opponent or target, if the trigger has one."""
    chosen: Collection[str] = field(default=(), kw_only=True)
    """The keys of the optional rules that the holder has picked."""
    choices: list[RuleChoice] = field(default_factory=list, init=False)
    """Filled in: the optional rules that fit."""
    fired: list["Firing"] = field(default_factory=list, init=False)

    named_by_the_game: ClassVar[bool] = False
    """The game's own working or story names each rule that changes this, so a free one needs no line."""


@dataclass
class Using(Moment):
    """The holder uses the rule, on `other` if it needs someone."""


@dataclass
class Ending(Moment):
    """What another rule of the same entry began has run out."""


@dataclass(frozen=True)
class Trigger:
    id: str
    says: str
    """How its sentence starts."""
    moment: type[Moment]
    timing: Timing
    other: str = ""
    """What it calls the other party, such as “your opponent”. It is empty if there is none."""
    packs: tuple[str, ...] = ()
    """Set, if only these packs' entries can have it, as only a spell is cast."""


@dataclass(frozen=True)
class Span:
    """A unit of a game's time."""

    id: str
    lasting: str = ""
    """For a duration, such as “for {count:turn/turns}” or “for the conflict”."""
    each: str = ""
    """For limited uses, as in “once *a conflict*”."""


@dataclass(frozen=True)
class Reading:
    """Something that a game can tell from a moment: a number to scale an amount by, or a group to act on."""

    id: str
    says: str
    read: Callable[[Play, Any], Any]

    @property
    def moment(self) -> type[Moment]:
        return moment_of(self.read)


def moment_of(function: Callable[..., object]) -> type[Moment]:
    """The annotation of its `at` says which triggers a function fits."""
    annotation = signature(function).parameters["at"].annotation
    return Moment if annotation is Any else annotation
