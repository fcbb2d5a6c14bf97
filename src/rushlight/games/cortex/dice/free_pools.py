"""At a Cortex table, a free roll is read as a pool where it can be, and otherwise as a sum."""

import re

from rushlight.dice.pool_parser import NamedDie, parse_pool
from rushlight.dice.sum_parser import parse_sum
from rushlight.engine import Bundle, Malformed, Play
from rushlight.games.common.table.free_rolls import FreeRoll
from rushlight.games.cortex.dice.pools import Pool
from rushlight.games.cortex.dice.roll import Die
from rushlight.games.cortex.dice.throwing import result_of
from rushlight.games.cortex.odds.forecast import forecast
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.wording import listed

_LIKE_A_SUM = re.compile(r"[*/{!<>=%]|^[\dd +-]*\+ ?\d[\dd +-]*$", re.I)
"""It has a sign that no pool has, or dice and a bonus with no names."""

rules = Bundle()


@rules.hook
def read_as_a_pool(play: Play, event: FreeRoll) -> None:
    try:
        dice = parse_pool(event.text)
    except Malformed as not_a_pool:
        try:
            parse_sum(event.text)
        except Malformed as not_a_sum:
            raise not_a_sum if _LIKE_A_SUM.search(event.text) else not_a_pool from None
        if not re.search(r"d[0-9%f]", event.text, re.I):
            raise not_a_pool from None
    else:
        event.roll = lambda: _roll(play, dice)


def _roll(play: Play, named: list[NamedDie]) -> None:
    ones = "hitch" if play.one(CortexRules).has_hitches else "opportunity"
    pool = Pool([Die(name=die.name, size=die.size) for die in named], terms={"ones": ones})
    play.declare(lambda: forecast(pool, note="A Cortex pool: the two best dice make the total."))
    dice = tuple(die.but(face=play.draw(die.size)) for die in pool.dice)
    roll = pool.as_roll(actor=None, name=play.seat.name).but(dice=dice).at_best()
    best_effect = roll.choices[-1]
    other = f" Or {best_effect.total} with d{best_effect.effect}." if len(roll.choices) > 1 else ""
    pool_as_typed = listed(f"{die.name} d{die.size}".strip() for die in named)
    called = f" {pool_as_typed}:" if any(die.name for die in named) else ""
    play.tell(f"{roll.name} rolls{called} {result_of(roll)}.{other}", dice=roll.shown)
