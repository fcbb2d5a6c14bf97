"""Exact distributions as whole-number weights, and the cap on the work of finding one."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Generic, TypeVar

from rushlight.errors import Malformed
from rushlight.limits import limits

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)
V = TypeVar("V", bound=Hashable)


class TooMuchWork(Malformed):
    def __init__(self) -> None:
        super().__init__("Exact odds for this roll would take too long to work out. Try fewer or smaller dice.")


def require_affordable(work: int) -> None:
    """Work is estimated before any is done, so a hopeless query is refused without the wait."""
    if work > limits().odds_work:
        raise TooMuchWork


@dataclass(frozen=True)
class Distribution(Generic[T]):
    weights: Mapping[T, int]

    @cached_property
    def ways(self) -> int:
        return sum(self.weights.values())

    def chance(self, happens: Callable[[T], bool]) -> Fraction:
        return Fraction(sum(weight for outcome, weight in self.weights.items() if happens(outcome)), self.ways)

    def chances(self) -> dict[T, Fraction]:
        return {outcome: Fraction(weight, self.ways) for outcome, weight in self.weights.items()}

    def mean(self: "Distribution[int]") -> Fraction:
        return Fraction(sum(outcome * weight for outcome, weight in self.weights.items()), self.ways)

    def combined(self, other: "Distribution[U]", apply: Callable[[T, U], V]) -> "Distribution[V]":
        """With an independent roll."""
        weights: Counter[V] = Counter()
        for one, ways in self.weights.items():
            for second, other_ways in other.weights.items():
                weights[apply(one, second)] += ways * other_ways
        return Distribution(weights)

    def map(self, change: Callable[[T], U]) -> "Distribution[U]":
        weights: Counter[U] = Counter()
        for outcome, weight in self.weights.items():
            weights[change(outcome)] += weight
        return Distribution(weights)


def fair_die(size: int) -> Distribution[int]:
    return Distribution(dict.fromkeys(range(1, size + 1), 1))


def percent(chance: Fraction) -> str:
    """Rounded for display, but never to a certainty that is not one."""
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    if Fraction(999, 1000) < chance < 1:
        return ">99.9%"
    return f"{float(chance):.{0 if chance in (0, 1) else 1}%}"
