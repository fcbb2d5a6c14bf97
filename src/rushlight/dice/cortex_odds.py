"""Exact odds of a Cortex pool read for its best total, counted without listing its rolls.

Fix the *bar*, the lowest face in the total, and a *cap* on the effect. Dice up to the cap are *small*
and the rest *large*. The effect is within the cap exactly when each large die is in the total or is
a hitch. Each die is then a two-term polynomial, "counts towards the total" or "does not", and
multiplying those counts all such rolls at once. Subtracting neighbouring caps gives each effect.

A polynomial in the total is packed into one integer, a slot for each coefficient, so that Python's
own multiplication does the convolving.
"""

import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import prod
from typing import NamedTuple

from rushlight.dice.cortex import HEROIC_MARGIN, SIZES, Size
from rushlight.dice.distribution import Distribution, require_affordable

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
    pool = _Pool(sizes, keep, hitch_on)
    caps = sorted({4, *sizes})
    within = pool.totals_within(caps)
    outcomes = [
        (Outcome(total, SIZES[SIZES.index(effect)]), ways)
        for effect, up_to, below in zip(caps, within, [0, *within], strict=False)
        for total, ways in pool.unpacked(up_to - below)
    ]
    return Distribution(dict(sorted(outcomes)))


def totals(sizes: Sequence[int], keep: int = 2, hitch_on: int = 1) -> Distribution[int]:
    pool = _Pool(sizes, keep, hitch_on)
    return Distribution(dict(pool.unpacked(*pool.totals_within([12]))))


def hitch_chance(sizes: Sequence[int], hitch_on: int = 1) -> Fraction:
    return 1 - Fraction(prod(size - hitch_on for size in sizes), prod(sizes))


def botch_chance(sizes: Sequence[int], hitch_on: int = 1) -> Fraction:
    return Fraction(hitch_on ** len(sizes), prod(sizes))


def opposed(mine: Distribution[int], theirs: Distribution[int], *, wins_ties: bool) -> Opposed:
    margin = mine.combined(theirs, operator.sub)
    return Opposed(
        success=margin.chance(lambda by: by > 0 or (wins_ties and by == 0)),
        heroic=margin.chance(lambda by: by >= HEROIC_MARGIN),
    )


class _Pool:
    def __init__(self, sizes: Sequence[int], keep: int, hitch_on: int) -> None:
        self.sizes = sorted(sizes, reverse=True)
        self.keep = min(keep, len(sizes))
        self.hitches = hitch_on
        require_affordable(len(sizes) ** 2 * self.keep**2 * (len(sizes) + 20) // 300)
        self.slot = prod(sizes).bit_length()
        # runs[n] packs one way each to pass the bar by 0 to n - 1.
        self.runs = [0, *accumulate(1 << self.slot * excess for excess in range(12))]

    def totals_within(self, caps: Sequence[int]) -> list[int]:
        """For each cap, the packed totals of the rolls whose effect is no larger."""
        if not self.keep:
            return [1] * len(caps)
        lowest, highest = self.hitches + 1, self.sizes[self.keep - 1]
        reaching = self.chains(lowest, caps)
        # With too few usable dice to fill the total, the effect is d4.
        usable = reaching[-1][0]
        within = [sum(ways << self.slot * lowest * count for count, ways in enumerate(usable[: self.keep]))] * len(caps)
        for bar in range(lowest, highest + 1):
            passing = self.chains(bar + 1, caps)
            for place, both in enumerate(zip(reaching, passing, strict=True)):
                within[place] += self.ending_on_the_bar(*both) << self.slot * self.keep * bar
            reaching = passing
        return within

    def chains(self, bar: int, caps: Sequence[int]) -> list[tuple[Ways, Ways]]:
        """For each cap, the ways of its small dice and of its large ones to reach a bar."""
        small, large, ways = [], [], [1]
        left = self.sizes.copy()
        for cap in caps:
            while left and left[-1] <= cap:
                size = left.pop()
                ways = self.times(ways, size - bar + 1, min(size, bar - 1))
            small.append(ways)
        left, ways = self.sizes[::-1], [1]
        for cap in reversed(caps):
            while left and left[-1] > cap:
                ways = self.times(ways, left.pop() - bar + 1, self.hitches)
            large.append(ways)
        return list(zip(small, reversed(large), strict=True))

    def times(self, ways: Ways, counting_faces: int, other_faces: int) -> Ways:
        if counting_faces <= 0:
            return [each * other_faces for each in ways]
        counting = self.runs[counting_faces]
        same = ways if len(ways) > self.keep else [*ways, 0]
        return [each * other_faces + fewer * counting for each, fewer in zip(same, [0, *ways], strict=False)]

    def ending_on_the_bar(self, reaching: tuple[Ways, Ways], passing: tuple[Ways, Ways]) -> int:
        """Small dice win ties for a place in the total, so with no large die on the bar any number of
        small ones may be. With a large one on it, exactly `keep` dice must reach it."""
        (small_reaching, large_reaching), (small_passing, large_passing) = reaching, passing
        keep, slot, last = self.keep, self.slot, len(large_passing) - 1
        up_to = list(accumulate(ways << slot * count for count, ways in enumerate(large_passing)))
        found = 0
        for count, ways in enumerate(small_passing[:keep]):
            found += ways * up_to[min(keep - 1 - count, last)] << slot * count
        for count, ways in enumerate(small_reaching):
            exactly = large_reaching[keep - count] if keep - count < len(large_reaching) else 0
            found += ways * (exactly - up_to[min(keep - count, last)])
        return found

    def unpacked(self, packed: int) -> Iterator[tuple[int, int]]:
        mask = (1 << self.slot) - 1
        for total in range(packed.bit_length() // self.slot + 1):
            if ways := packed & mask:
                yield total, ways
            packed >>= self.slot
