"""Total-and-effect odds of a Cortex pool, against icepool."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

import icepool

from benchmarks.figures import Figure, in_turns, ms
from rushlight.dice.cortex_odds import pool_odds

_TIMES = 20
_CASES = [([6, 8, 10], 10), ([4, 6, 6, 8, 8, 10, 10, 12], 200), ([4, 4, 6, 6, 6, 8, 8, 8, 10, 10, 12, 12], 2000)]


State = tuple[int, int, int]
"""Dice still wanted for the total, the total, and the effect."""


class BestTotal(icepool.MultisetEvaluator[Any, tuple[int, int]]):
    """It goes from the highest face down, and keeps no more state than the answer needs."""

    def __init__(self, keep: int, sizes: Sequence[int] = ()) -> None:
        self.keep, self.sizes = keep, sizes

    def initial_state(self, order: icepool.Order, *_: Any, **__: Any) -> State:
        if order != icepool.Order.Descending:
            raise icepool.UnsupportedOrder
        return self.keep, 0, 4

    def next_state(self, state: Any, order: icepool.Order, outcome: Any, /, *counts: int) -> State:
        wanted, total, effect = state
        face, sizes = (outcome, self.sizes) if self.sizes else (outcome[0], (-outcome[1],))
        for size, count in zip(sizes, counts, strict=True) if face > 1 else ():
            taken = min(wanted, count)
            wanted, total = wanted - taken, total + taken * face
            if count > taken:
                effect = max(effect, size)
        return wanted, total, effect

    def final_outcome(self, final_state: Any, *_: Any, **__: Any) -> tuple[int, int]:
        return final_state[1], final_state[2]


def as_one_pool(sizes: Sequence[int], keep: int = 2) -> Any:
    """Each face carries its die's size. The evaluator and the dice are new each time, so nothing is cached."""
    dice = {size: icepool.Die([(face, -size) for face in range(1, size + 1)]) for size in set(sizes)}
    return BestTotal(keep).evaluate(icepool.Pool([dice[size] for size in sizes]))


def as_a_pool_a_size(sizes: Sequence[int], keep: int = 2) -> Any:
    counts = sorted(Counter(sizes).items())
    pools = [icepool.Die(range(1, size + 1)).pool(count) for size, count in counts]
    return BestTotal(keep, [size for size, _ in counts]).evaluate(*pools)


def chances(die: Any) -> dict[Any, Fraction]:
    return {outcome: die.probability(outcome) for outcome in die}


def measure() -> Iterator[Figure]:
    """The peer's figure is that of whichever of its two forms is faster."""
    for sizes, target in _CASES:
        if not pool_odds(sizes).chances() == chances(as_one_pool(sizes)) == chances(as_a_pool_a_size(sizes)):
            raise AssertionError(f"icepool disagrees about {sizes}.")
        ours, *peers = in_turns(5, *(partial(each, sizes) for each in (_many_times, as_one_pool, as_a_pool_a_size)))
        ours, peer = ours / _TIMES, min(peers)
        ratio, work = peer / ours, f"Odds of {len(sizes)} mixed dice"
        yield Figure(work, ms(ours), f"{ms(peer)}, icepool", f"{ratio:,.0f}× faster", f"{target:,}×", ratio >= target)


def _many_times(sizes: Sequence[int]) -> None:
    """One is too quick to time alone. `pool_odds` has no cache."""
    for _ in range(_TIMES):
        pool_odds(sizes)
