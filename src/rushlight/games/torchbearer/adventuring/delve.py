"""Where the party is, in time and in place."""

from dataclasses import dataclass
from typing import Literal

from rushlight.engine import Bundle, Event, GmPlay, Name, Play, Refused, Single
from rushlight.games.torchbearer.packs import Count, Rating
from rushlight.wording import listed

Phase = Literal["adventure", "camp", "town", "winter"]
Sight = Literal["lit", "dim", "dark"]

IN_TOWN: tuple[Phase, ...] = ("town", "winter")


class Delve(Single):
    kind: Literal["delve"] = "delve"
    session: Count = 1
    phase: Phase = "adventure"
    adventures: Count = 0
    """Adventures since the last winter."""
    turn: int = 0
    grind_in: Count = 4
    """Turns until the next condition."""
    area: Name = "The way in"
    light: Sight = "lit"
    """The area's own light."""
    close_quarters: bool = False
    wild_magic: bool = False
    ob: Rating = 2
    """The obstacle of any test for which the rules set none."""
    by_hand: bool = False
    """Monsters' dice and armour dice wait for someone to roll them."""

    @property
    def this_turn(self) -> str:
        """What a move that ends this turn expects. The count starts again in each adventure phase."""
        return f"session {self.session} adventure {self.adventures} turn {self.turn}"


@dataclass
class Pace(Event):
    """How fast the grind runs."""

    turns_a_condition: int
    light_divisor: int = 1


@dataclass
class TurnPassed(Event):
    pass


@dataclass
class AreaLeft(Event):
    """The GM has named another area."""


@dataclass
class SessionEnded(Event):
    pass


@dataclass
class PhaseBegan(Event):
    phase: Phase
    after: Phase


rules = Bundle(pieces=[Delve])

_LIGHT = {"lit": "It is well lit.", "dim": "The light is dim.", "dark": "It is dark."}


@rules.move("area.set", edits="delve")
def describe_the_area(
    play: GmPlay,
    name: Name | None = None,
    light: Sight | None = None,
    close_quarters: bool | None = None,
    wild_magic: bool | None = None,
) -> None:
    """Say where the party is, how it is lit, whether it is tight, and whether magic runs wild there."""
    if name and name != play.one(Delve).area:
        play.fire(AreaLeft())
    enter_the_area(play, name, light, close_quarters, wild_magic)


def enter_the_area(
    play: Play, name: str | None, light: Sight | None, close_quarters: bool | None, wild_magic: bool | None
) -> None:
    given = {"area": name, "light": light, "close_quarters": close_quarters, "wild_magic": wild_magic}
    play.put(play.one(Delve).but(**{field: value for field, value in given.items() if value is not None}))
    if name:
        play.tell(name, tone="heading")
    if light:
        play.tell(_LIGHT[light], tone="aside")
    if close_quarters is not None:
        play.tell("These are close quarters." if close_quarters else "There is room to move.", tone="aside")
    if wild_magic is not None:
        play.tell("Magic runs wild here." if wild_magic else "Magic is tame here.", tone="aside")


@rules.move("obstacle.set", edits="delve")
def set_the_standing_obstacle(play: GmPlay, ob: Rating) -> None:
    """New tests start at this obstacle, so that nobody waits for the GM."""
    play.put(play.one(Delve).but(ob=ob))
    play.tell(f"Tests are at Ob {ob}.", tone="aside")


@rules.move("dice.by_hand")
def roll_every_die_by_hand(play: GmPlay, on: bool = True) -> None:
    """Make monsters' dice and armour dice wait, so that real faces can be typed in."""
    play.put(play.one(Delve).but(by_hand=on))
    play.tell(f"Monsters’ dice and armour dice {'wait to be rolled' if on else 'roll by themselves'}.", tone="aside")


def require_phase(play: Play, deed: str, *phases: Phase) -> None:
    if play.one(Delve).phase not in phases:
        raise Refused(f"{deed} belongs to the {listed(phases, 'or')} phase.")
