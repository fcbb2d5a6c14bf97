"""The odds of a Torchbearer test."""

from rushlight.errors import Malformed
from rushlight.games.torchbearer.rolls.successes import (
    Hand,
    enough_against,
    open_ended,
    parse_hand,
    pass_chance,
    spread,
    versus_chances,
)
from rushlight.odds import sums
from rushlight.odds.queries import Odds, Query
from rushlight.wording import clipped

_MOST_SUCCESSES = 200


def odds(query: Query) -> Odds:
    ob = query.ob
    if ob is not None and query.vs is not None:
        raise Malformed("A test is against an obstacle or a pool, and not both.")
    if ob is not None and ob < 0:
        raise Malformed("The obstacle must be 0 or more.")
    if ob is None and query.vs is None and not (query.fate or parse_hand(query.dice)):
        return sums.odds(query)
    hand, theirs = _hand(query.dice), None if query.vs is None else _hand(query.vs)
    rolls, notes = spread(hand.dice), []
    if query.fate:
        enough = enough_against(hand, max(theirs.dice + theirs.plus if theirs else ob or 0, hand.dice + 5))
        if enough > _MOST_SUCCESSES:
            raise Malformed(f"Fate’s sixes are followed to {_MOST_SUCCESSES} successes at most.")
        rolls = open_ended(hand.dice, enough)
        notes.append("Sixes have no end, so the highest count stands for that many or more. The chances are exact.")
    if theirs:
        chances, counts = versus_chances(hand, rolls, theirs, spread(theirs.dice)), rolls.map(hand.less)
    else:
        chances = {} if ob is None else {"success": pass_chance(hand, rolls, ob)}
        counts = rolls.map(lambda rolled: hand.against(rolled, ob or 0))
    return Odds(counts, "successes", chances, notes=tuple(notes))


def _hand(text: str) -> Hand:
    if hand := parse_hand(text):
        return hand
    raise Malformed(f"“{clipped(text)}” is not a Torchbearer pool. Write it as 5D, or as 4D+1s.")
