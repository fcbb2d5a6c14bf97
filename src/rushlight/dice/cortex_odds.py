"""Exact odds of a Cortex pool read for its best total, counted without listing its rolls.

Fix the *bar*, the lowest face in the total, and a *cap* on the effect. Dice up to the cap are *small*
and the rest *large*. The effect is within the cap exactly when each large die is in the total or is
a hitch. Each die is then a two-term polynomial, "counts towards the total" or "does not", and
multiplying those counts all such rolls at once. Subtracting neighbouring caps gives each effect.

A polynomial in the total is packed into one integer, a slot for each coefficient, so that Python's
own multiplication does the convolving.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import prod
from typing import NamedTuple

from rushlight.dice.cortex import HEROIC_MARGIN, SIZES, Size
from rushlight.dice.distribution import Budget, Distribution

# Item n is the packed ways for exactly n dice to count towards the total.
Ways = list[int]


class Outcome(NamedTuple):
    total: int
    effect: Size


@dataclass(frozen=True)
class Opposed:
    success: Fraction
    heroic: Fraction


def pool_odds(sizes: Sequence[int], keep: int = 2, hitch_on: int = 1) -> Distribution[Outcome]:
    """The chance of each total and effect, before any heroic step."""
    keep = min(keep, len(sizes))
    Budget().spend(len(sizes) ** 2 * keep**2 * (len(sizes) + 20) // 60)
    return Distribution(_Pool(sizes, keep, hitch_on).outcomes() if sizes else {Outcome(0, 4): 1})


def totals(sizes: Sequence[int], keep: int = 2, hitch_on: int = 1) -> Distribution[int]:
    return pool_odds(sizes, keep, hitch_on).map(lambda outcome: outcome.total)


def hitch_chance(sizes: Sequence[int], hitch_on: int = 1) -> Fraction:
    return 1 - Fraction(prod(size - hitch_on for size in sizes), prod(sizes))


def botch_chance(sizes: Sequence[int], hitch_on: int = 1) -> Fraction:
    return Fraction(hitch_on ** len(sizes), prod(sizes))


def opposed(mine: Distribution[int], theirs: Distribution[int], *, wins_ties: bool) -> Opposed:
    margins: Counter[int] = Counter()
    for total, ways in mine.weights.items():
        for other, other_ways in theirs.weights.items():
            margins[total - other] += ways * other_ways
    margin = Distribution(margins)
    return Opposed(
        success=margin.chance(lambda by: by > 0 or (wins_ties and by == 0)),
        heroic=margin.chance(lambda by: by >= HEROIC_MARGIN),
    )


class _Pool:
    def __init__(self, sizes: Sequence[int], keep: int, hitch_on: int) -> None:
        self.counts = Counter(sizes)
        self.keep = keep
        self.hitches = hitch_on
        self.caps = [size for size in SIZES if size == 4 or size in self.counts]
        self.slot = prod(sizes).bit_length()
        # runs[n] packs one way each to pass the bar by 0 to n - 1.
        self.runs = [0, *accumulate(1 << self.slot * excess for excess in range(12))]

    def outcomes(self) -> dict[Outcome, int]:
        within = [self.short_of_dice()] * len(self.caps)
        for bar in range(self.hitches + 1, max(self.counts) + 1):
            for place, ways in enumerate(self.at_bar(bar)):
                within[place] += ways << self.slot * self.keep * bar
        weights, mask = {}, (1 << self.slot) - 1
        for effect, upto, below in zip(self.caps, within, [0, *within], strict=False):
            packed, total = upto - below, 0
            while packed:
                if packed & mask:
                    weights[Outcome(total, effect)] = packed & mask
                packed >>= self.slot
                total += 1
        return dict(sorted(weights.items()))

    def short_of_dice(self) -> int:
        """Rolls with too few usable dice to fill the total. Their effect is d4."""
        ways = self.nothing()
        for size in self.counts:
            usable = self.runs[size - self.hitches] << self.slot * (self.hitches + 1)
            ways = self.times(ways, size, usable, self.hitches)
        return sum(ways[:-1])

    def at_bar(self, bar: int) -> list[int]:
        """For each cap, the rolls whose total ends on the bar, by their excess over it."""
        reach = {size: self.runs[max(0, size - bar + 1)] for size in self.caps}
        above = {size: max(0, ways - 1) for size, ways in reach.items()}
        large = [(self.nothing(), self.nothing())]
        for size in reversed(self.caps[1:]):
            passing, reaching = large[-1]
            large.append(
                (
                    self.times(passing, size, above[size], self.hitches),
                    self.times(reaching, size, reach[size], self.hitches),
                )
            )
        found = []
        small_above = small_reach = self.nothing()
        for size, (large_above, large_reach) in zip(self.caps, reversed(large), strict=True):
            small_above = self.times(small_above, size, above[size], min(size, bar))
            small_reach = self.times(small_reach, size, reach[size], min(size, bar - 1))
            # Small dice win ties for a place in the total, so with no large die on the bar any number
            # of small ones may be. With a large one on it, exactly `keep` dice must reach it.
            found.append(
                _at_most(self.keep - 1, small_above, large_above)
                - _at_most(self.keep, small_reach, large_above)
                + sum(small * other for small, other in zip(small_reach, reversed(large_reach), strict=True))
            )
        return found

    def nothing(self) -> Ways:
        return [1] + [0] * self.keep

    def times(self, ways: Ways, size: int, counting: int, other: int) -> Ways:
        for _ in range(self.counts[size]):
            ways = [same * other + fewer * counting for same, fewer in zip(ways, [0, *ways], strict=False)]
        return ways


def _at_most(count: int, one: Ways, other: Ways) -> int:
    up_to = list(accumulate(other))
    return sum(one[taken] * up_to[count - taken] for taken in range(count + 1))
