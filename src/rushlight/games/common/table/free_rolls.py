"""Rolls that no rule asks for."""

from collections.abc import Callable
from dataclasses import dataclass

from rushlight.dice.distribution import TooMuchWork
from rushlight.dice.sum_odds import explodes, sum_odds
from rushlight.dice.sum_parser import parse_sum
from rushlight.dice.sum_work import EXPLOSION_DEPTH
from rushlight.dice.sums import Sum, SumResult, roll_sum
from rushlight.engine import Audience, Bundle, Chance, Event, Play, Preview, Shown
from rushlight.wording import counted

rules = Bundle()

_MOST_TOTALS = 2_000


@dataclass
class FreeRoll(Event):
    """A game with a notation of its own sets `roll` to a function that rolls this text."""

    text: str
    roll: Callable[[], None] | None = None


@rules.move("roll")
def roll_dice(play: Play, dice: str, secret: bool = False) -> None:
    """Roll any dice, such as 2d6+3 or 4d6kh3. Only you and the GM see a secret roll."""
    if secret:
        play.audience = Audience.gm_and(play.seat.id)
    if roll := play.fire(FreeRoll(dice)).roll:
        roll()
        return
    parsed = parse_sum(dice)
    play.declare(lambda: preview_of(parsed))
    result = roll_sum(parsed, play.draw)
    outcome = counted(result.total, "success", "successes") if parsed.counts_successes else result.total
    play.tell(f"{play.seat.called} rolls {parsed.text}: {outcome}.", dice=shown_of(result))


def shown_of(result: SumResult) -> list[Shown]:
    """The client draws a d3 that is named “dF” with a sign for its face."""
    return [Shown(size=die.size, face=die.face, role=die.role, name="dF" if die.is_fate else "") for die in result.dice]


def preview_of(parsed: Sum) -> Preview:
    try:
        odds = sum_odds(parsed)
    except TooMuchWork as error:
        return Preview(working=(str(error), *parsed.notes))
    working = [f"A sum from {min(odds.weights):,} to {max(odds.weights):,}.", *parsed.notes]
    if explodes(parsed.term):
        working.append(f"The odds follow {EXPLOSION_DEPTH} explosions a die.")
    return Preview(working=tuple(working), totals=Chance.each(odds) if len(odds.weights) <= _MOST_TOTALS else {})
