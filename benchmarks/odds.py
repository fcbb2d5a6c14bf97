"""Total-and-effect odds of a Cortex pool, against icepool."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

import icepool

from benchmarks.figures import Figure, in_turns, ms
from rushlight.dice.cortex_odds import pool_odds

_CASES = [([6, 8, 10], 10), ([4, 6, 6, 8, 8, 10, 10, 12], 200), ([4, 4, 6, 6, 6, 8, 8, 8, 10, 10, 12, 12], 2000)]


class BestTotal(icepool.MultisetEvaluator[int, tuple[int, int]]):
    """It takes one pool for each size of die, and keeps no more state than the answer needs."""

    def __init__(self, sizes: Sequence[int], keep: int) -> None:
        self.sizes, self.keep = sizes, keep

    def initial_state(self, order: icepool.Order, *_: Any, **__: Any) -> tuple[int, int, int]:
        if order != icepool.Order.Descending:
            raise icepool.UnsupportedOrder
        return self.keep, 0, 4

    def next_state(self, state: Any, order: icepool.Order, face: int, /, *counts: int) -> tuple[int, int, int]:
        wanted, total, effect = state
        for size, count in zip(self.sizes, counts, strict=True) if face > 1 else ():
            taken = min(wanted, count)
            wanted, total = wanted - taken, total + taken * face
            if count > taken:
                effect = max(effect, size)
        return wanted, total, effect

    def final_outcome(self, final_state: Any, *_: Any, **__: Any) -> tuple[int, int]:
        return final_state[1], final_state[2]


def icepool_odds(sizes: Sequence[int], keep: int = 2) -> "icepool.Die[tuple[int, int]]":
    """A new evaluator and new dice each time, so that nothing is cached."""
    counts = sorted(Counter(sizes).items())
    pools = [icepool.Die(range(1, size + 1)).pool(count) for size, count in counts]
    return BestTotal([size for size, _ in counts], keep).evaluate(*pools)  # type: ignore[return-value]


def chances(die: "icepool.Die[tuple[int, int]]") -> dict[tuple[int, int], Fraction]:
    return {outcome: die.probability(outcome) for outcome in die}


def measure() -> Iterator[Figure]:
    for sizes, target in _CASES:
        if pool_odds(sizes).chances() != chances(icepool_odds(sizes)):  # type: ignore[comparison-overlap]
            raise AssertionError(f"icepool disagrees about {sizes}.")
        peer, ours = in_turns(9, lambda: icepool_odds(sizes), lambda: pool_odds(sizes))  # noqa: B023
        ratio = peer / ours
        work = f"Odds of {len(sizes)} mixed dice"
        yield Figure(work, ms(ours), f"{ms(peer)}, icepool", f"{ratio:,.0f}× faster", f"{target:,}×", ratio >= target)
