"""Counting successes on d6s, and the exact odds of it."""

import re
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

    def less(self, rolled: int) -> int:
        return max(rolled - self.minus, 0)

    def against(self, rolled: int, target: int) -> int:
        """−1s always applies. +1s comes after it, and only to a roll that has passed or tied."""
        successes = self.less(rolled)
        return successes + self.plus if successes >= target else successes


def is_success(face: int) -> bool:
    return face >= 4


def count(faces: Iterable[int]) -> int:
    return sum(map(is_success, faces))


def versus(mine: Hand, rolled: int, theirs: Hand, their_roll: int) -> tuple[int, int]:
    return mine.against(rolled, theirs.less(their_roll)), theirs.against(their_roll, mine.less(rolled))


def spread(dice: int) -> Distribution[int]:
    return Distribution({successes: comb(dice, successes) for successes in range(dice + 1)})


def open_ended(dice: int, enough: int) -> Distribution[int]:
    """Successes when each 6 adds a die. That has no bound, so all from `enough` up count as `enough`."""
    one = {0: 3 * 6 ** (enough - 1)} | {n: 15 * 6 ** (enough - n - 1) for n in range(1, enough)}
    one[enough] = 6**enough - sum(one.values())
    totals = Distribution({0: 1})
    for _ in range(dice):
        totals = _both(totals, Distribution(one)).map(lambda pair: min(sum(pair), enough))
    return totals


def _both(first: Distribution[int], second: Distribution[int]) -> Distribution[tuple[int, int]]:
    return Distribution({(a, b): x * y for a, x in first.weights.items() for b, y in second.weights.items()})


def pass_chance(hand: Hand, rolls: Distribution[int], ob: int) -> Fraction:
    return rolls.chance(lambda rolled: hand.against(rolled, ob) >= ob)


def margins(mine: Hand, rolls: Distribution[int], theirs: Hand, their_rolls: Distribution[int]) -> Distribution[int]:
    """By how much the first hand wins a versus test. A loss is negative."""
    totals = _both(rolls, their_rolls).map(lambda pair: versus(mine, pair[0], theirs, pair[1]))
    return totals.map(lambda pair: pair[0] - pair[1])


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
