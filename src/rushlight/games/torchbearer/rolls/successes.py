"""Counting successes on d6s, and the exact odds of it."""

import operator
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from rushlight.dice.distribution import Distribution
from rushlight.errors import Malformed
from rushlight.limits import limits

_POOL = re.compile(r"\s*([0-9]{1,9})\s*d((?:\s*[-+−]\s*[0-9]{1,3}\s*s)*)\s*", re.IGNORECASE)


@dataclass(frozen=True)
class Hand:
    """A pool boiled down to numbers: its dice, its +1s and its −1s."""

    dice: int
    plus: int = 0
    minus: int = 0
    needs: int = 4
    """The least face that is a success."""

    def less(self, rolled: int) -> int:
        return max(rolled - self.minus, 0)

    def against(self, rolled: int, target: int) -> int:
        """−1s always applies. +1s comes after it, and only to a roll that has passed or tied."""
        successes = self.less(rolled)
        return successes + self.plus if successes >= target else successes


def is_success(face: int, needs: int = 4) -> bool:
    return face >= needs


def count(faces: Iterable[int]) -> int:
    return sum(map(is_success, faces))


def versus(mine: Hand, rolled: int, theirs: Hand, their_roll: int) -> tuple[int, int]:
    return mine.against(rolled, theirs.less(their_roll)), theirs.against(their_roll, mine.less(rolled))


def spread(dice: int, needs: int = 4) -> Distribution[int]:
    hits, misses = (1, 1) if needs == 4 else (7 - needs, needs - 1)
    return Distribution({n: comb(dice, n) * hits**n * misses ** (dice - n) for n in range(dice + 1)})


def open_ended(dice: int, enough: int, needs: int = 4) -> Distribution[int]:
    """Successes when each 6 adds a die. That has no bound, so all from `enough` up count as `enough`."""
    if not dice:
        return spread(0)
    weights: Counter[int] = Counter()
    # Each die's chain ends on a failure or on a lesser success. The sixes before that are shared among the chains.
    for last in range(min(dice + 1, enough)):
        endings = comb(dice, last) * (6 - needs) ** last * (needs - 1) ** (dice - last)
        for sixes in range(enough - last):
            weights[last + sixes] += endings * comb(dice + sixes - 1, sixes) * 6 ** (enough - sixes)
    return Distribution({**weights, enough: 6 ** (dice + enough) - weights.total()})


def enough_against(hand: Hand, to_beat: int) -> int:
    """So many successes that more would change no chance."""
    return to_beat + hand.minus + 1


def pass_chance(hand: Hand, rolls: Distribution[int], ob: int) -> Fraction:
    return rolls.chance(lambda rolled: hand.against(rolled, ob) >= ob)


def margins(mine: Hand, rolls: Distribution[int], theirs: Hand, their_rolls: Distribution[int]) -> Distribution[int]:
    """By how much the first hand wins a versus test. A loss is negative."""
    return rolls.combined(their_rolls, lambda rolled, other: operator.sub(*versus(mine, rolled, theirs, other)))


def versus_chances(
    mine: Hand, rolls: Distribution[int], theirs: Hand, their_rolls: Distribution[int]
) -> dict[str, Fraction]:
    by = margins(mine, rolls, theirs, their_rolls)
    return {"success": by.chance(lambda margin: margin > 0), "tie": by.chance(lambda margin: margin == 0)}


def within_limit(dice: int) -> int:
    if dice > limits().pool:
        raise Malformed(f"A pool may hold {limits().pool} dice at most.")
    return dice


def parse_hand(text: str) -> Hand | None:
    """Reads `5D` or `4D +1s`. Any other text is not a pool."""
    found = _POOL.fullmatch(text)
    if not found:
        return None
    changes = [int(each) for each in re.findall(r"[-+][0-9]+", "".join(found[2].replace("−", "-").split()))]
    return Hand(within_limit(int(found[1])), sum(n for n in changes if n > 0), -sum(n for n in changes if n < 0))
