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
    caps = [size for size in SIZES if size == 4 or size in sizes]
    within = pool.totals_within(caps)
    outcomes = [
        (total, effect, ways)
        for effect, up_to, below in zip(caps, within, [0, *within], strict=False)
        for total, ways in pool.unpacked(up_to - below)
    ]
    return Distribution({Outcome(total, effect): ways for total, effect, ways in sorted(outcomes)})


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
        self.by_size: dict[int, list[int]] = {size: [size] * sizes.count(size) for size in SIZES}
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
        if caps[0] >= self.sizes[0]:
            return [(self.times([1], self.sizes, bar, bar - 1), [1])]
        small, large = [[1]], [[1]]
        for cap in caps:
            small.append(self.times(small[-1], self.by_size[cap], bar, bar - 1))
        for cap in caps[:0:-1]:
            large.append(self.times(large[-1], self.by_size[cap], bar, self.hitches))
        return list(zip(small[1:], reversed(large), strict=True))

    def times(self, ways: Ways, sizes: list[int], bar: int, others_up_to: int) -> Ways:
        """With more dice, each of which reaches the bar or else shows `others_up_to` at most."""
        ways = ways.copy()
        for size in sizes:
            other = size if size < others_up_to else others_up_to
            counting = self.runs[size - bar + 1] if size >= bar else 0
            if counting and len(ways) <= self.keep:
                ways.append(0)
            fewer = 0
            for count, same in enumerate(ways):
                ways[count], fewer = same * other + fewer * counting, same
        return ways

    def ending_on_the_bar(self, reaching: tuple[Ways, Ways], passing: tuple[Ways, Ways]) -> int:
        """Small dice win ties for a place in the total, so with no large die on the bar any number of
        small ones may be. With a large one on it, exactly `keep` dice must reach it."""
        (small_reaching, large_reaching), (small_passing, large_passing) = reaching, passing
        keep, slot = self.keep, self.slot
        up_to, so_far = [], 0
        for count in range(keep + 1):
            so_far += large_passing[count] << slot * count if count < len(large_passing) else 0
            up_to.append(so_far)
        found = 0
        for count, ways in enumerate(small_reaching):
            exactly = large_reaching[keep - count] if keep - count < len(large_reaching) else 0
            found += ways * (exactly - up_to[keep - count])
            if count < keep and count < len(small_passing):
                found += small_passing[count] * up_to[keep - 1 - count] << slot * count
        return found

    def unpacked(self, packed: int) -> Iterator[tuple[int, int]]:
        mask = (1 << self.slot) - 1
        for total in range(packed.bit_length() // self.slot + 1):
            if ways := packed & mask:
                yield total, ways
            packed >>= self.slot
