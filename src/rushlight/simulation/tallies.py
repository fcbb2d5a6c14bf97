"""What many fights of one encounter add up to."""

from bisect import bisect_left
from collections import Counter, defaultdict
from itertools import accumulate
from typing import NamedTuple

from rushlight.engine import Model
from rushlight.engine.state import State
from rushlight.games.common.characters.bestiary import free_names, so_many
from rushlight.games.common.policies import policy_of
from rushlight.simulation.bouts import Outcome
from rushlight.simulation.intervals import is_clear_of_zero, paired, wilson
from rushlight.simulation.setups import Encounter, laid_out, whole_view


def percent(share: float) -> str:
    """Only what always or never happened reads as 100% or 0%."""
    return f"{min(max(share, 0.01), 0.99) if 0 < share < 1 else share:.0%}"


class Fate(Model):
    """How one character fares."""

    name: str
    down: float
    """The chance of going down at some time."""
    down_percent: str
    costs: dict[str, float]
    """Averages for one fight."""


class Length(Model):
    rounds: int
    won: int
    lost: int


class Percents(Model):
    """An estimate's chances, rounded for display."""

    wins: str
    low: str
    high: str
    endings: dict[str, str]


class Estimate(Model):
    """Chances and averages are of the fights that ended."""

    name: str
    foes: tuple[str, ...]
    fights: int
    unfinished: int
    wins: float
    low: float
    high: float
    """With `low`, the 95% interval of `wins`."""
    rounds: float
    lengths: tuple[Length, ...]
    characters: tuple[Fate, ...]
    endings: dict[str, float]
    """The chance of each, from best to worst, in a game that has degrees of them."""
    percents: Percents
    examples: dict[str, int]
    """The numbers of a `typical` fight, a `bad` one and an `unfinished` one, where there are such."""


class Difference(Model):
    """What the second version adds to the chance of winning, over the seeds on which both ended."""

    gain: float
    low: float
    high: float
    beyond_chance: bool
    rounds: float | None
    fallen: float | None
    """With `rounds`, what it adds to an average fight. Each is None if it is within chance."""
    is_idle: bool
    """Every fight went the same in both, so the change may never have come into play."""


class _Course(NamedTuple):
    """Fights sort by it from best to worst. A long win is worse than a short one, and a short loss than a long one."""

    lost: bool
    price: int
    fallen: int
    struggle: int

    @property
    def rounds(self) -> int:
        return abs(self.struggle)


class Tally:
    def __init__(self, state: State, encounter: Encounter) -> None:
        """It refuses an encounter that cannot be laid out."""
        policy, play = policy_of(state.game), whole_view(laid_out(state, encounter))
        self.encounter = encounter
        self.results: list[_Course | None] = []
        self.ended = self.won = 0
        self.foes = tuple(so_many(foe.headcount, foe.name) for foe in policy.foes(play))
        self.party: dict[str, str] = {}
        for hero in policy.party(play):
            (self.party[hero.id],) = free_names(hero.name, 1, {*self.party.values(), f"{hero.name} 1"})
        self._prices = policy.prices
        self._courses: Counter[_Course] = Counter()
        self._first: dict[_Course | None, int] = {}
        self._down: Counter[str] = Counter()
        self._costs: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))

    def add(self, outcome: Outcome) -> None:
        ending = outcome.ending
        if not ending:
            self.results.append(None)
            self._first.setdefault(None, outcome.number)
            return
        price = self._prices.index(ending.price) if ending.price else -1
        course = _Course(not ending.won, price, len(outcome.down), outcome.rounds if ending.won else -outcome.rounds)
        self.ended, self.won = self.ended + 1, self.won + ending.won
        self.results.append(course)
        self._courses[course] += 1
        self._first.setdefault(course, outcome.number)
        self._down.update(outcome.down)
        for hero, costs in outcome.costs.items():
            for name, cost in costs.items():
                self._costs[hero][name] += cost

    @property
    def wins(self) -> float:
        return self._share(self.won)

    def estimate(self) -> Estimate:
        lengths, prices = Counter[tuple[int, bool]](), Counter[int]()
        for course, count in self._courses.items():
            lengths[course.rounds, course.lost] += count
            prices[course.price] += count
        low, high = wilson(self.won, self.ended)
        span = [rounds for rounds, _ in lengths]
        endings = {name: self._share(prices[place]) for place, name in enumerate(self._prices) if prices[place]}
        return Estimate(
            name=self.encounter.name,
            foes=self.foes,
            fights=len(self.results),
            unfinished=len(self.results) - self.ended,
            wins=self.wins,
            low=low,
            high=high,
            rounds=self._share(sum(rounds * count for (rounds, _), count in lengths.items())),
            lengths=tuple(
                Length(rounds=each, won=lengths[each, False], lost=lengths[each, True])
                for each in range(min([1, *span]), max(span, default=0) + 1)
            ),
            characters=tuple(map(self._fate, self.party)),
            endings=endings,
            percents=Percents(
                wins=percent(self.wins),
                low=percent(low),
                high=percent(high),
                endings={name: percent(share) for name, share in endings.items()},
            ),
            examples=self._examples(),
        )

    def _fate(self, hero: str) -> Fate:
        costs = {name: self._share(total) for name, total in self._costs[hero].items()}
        down = self._share(self._down[hero])
        return Fate(name=self.party[hero], down=down, down_percent=percent(down), costs=costs)

    def _examples(self) -> dict[str, int]:
        """The typical fight is the middle one, and the bad one is the worst."""
        found = {"unfinished": self._first[None]} if None in self._first else {}
        if in_order := sorted(self._courses):
            middle = bisect_left(list(accumulate(self._courses[each] for each in in_order)), self.ended / 2)
            return {"typical": self._first[in_order[middle]], "bad": self._first[in_order[-1]]} | found
        return found

    def _share(self, total: float) -> float:
        return total / self.ended if self.ended else 0.0


def difference(one: Tally, other: Tally) -> Difference:
    pairs = [(first, second) for first, second in zip(one.results, other.results, strict=False) if first and second]
    swings = Counter(first.lost - second.lost for first, second in pairs)
    low, high = paired(swings[1], swings[-1], len(pairs))
    return Difference(
        gain=(swings[1] - swings[-1]) / (len(pairs) or 1),
        low=low,
        high=high,
        beyond_chance=low > 0 or high < 0,
        rounds=_mean_if_clear([second.rounds - first.rounds for first, second in pairs]),
        fallen=_mean_if_clear([second.fallen - first.fallen for first, second in pairs]),
        is_idle=bool(pairs) and all(first == second for first, second in pairs),
    )


def _mean_if_clear(differences: list[int]) -> float | None:
    return sum(differences) / len(differences) if is_clear_of_zero(differences) else None
