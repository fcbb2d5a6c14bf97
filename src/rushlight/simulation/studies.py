"""Trying one encounter, comparing two, or finding how many of a foe make a fair fight."""

import os
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from itertools import cycle
from typing import Annotated, Self

from pydantic import Field, model_validator

from rushlight.engine import Model, Name
from rushlight.engine.audiences import GM_SEAT
from rushlight.engine.state import State
from rushlight.engine.views import EntryView, journal_page
from rushlight.errors import NotFound, RushlightError, TooLarge
from rushlight.games.common.characters.bestiary import MOST_OF_A_KIND, bestiary_of
from rushlight.games.common.policies import policy_of
from rushlight.games.registry import find_game
from rushlight.limits import limits
from rushlight.simulation import verdicts
from rushlight.simulation.bouts import Bout
from rushlight.simulation.intervals import wilson
from rushlight.simulation.setups import (
    Encounter,
    breaks_off,
    foe_count,
    made_explicit,
    whole_view,
    with_exactly,
    without_prose,
)
from rushlight.simulation.tallies import Difference, Estimate, Tally, difference
from rushlight.simulation.workers import Order, Workers

FIGHTS = 1_000
_MOST_WORKERS = 8
_BETWEEN_LOOKS = 16
_SURE = 0.995
"""Balance looks at a count many times, so it leaves one early only on more than the usual evidence."""


class Balance(Model):
    foe: Name
    chance: Annotated[float, Field(gt=0, lt=1)]
    """Of the party's winning."""


class Plan(Model):
    encounter: Encounter = Encounter()
    other: Encounter | None = None
    """A version to compare it with."""
    balance: Balance | None = None
    fights: Annotated[int, Field(ge=1)] = FIGHTS
    """For each version."""
    seed: int | None = None

    @model_validator(mode="after")
    def _one_question(self) -> Self:
        if self.other and self.balance:
            raise ValueError("compare two versions or balance one, but not both at once")
        return self


class Report(Model):
    seed: int
    played: int
    planned: int
    """For Balance, a guess until it has ended."""
    versions: tuple[Estimate, ...]
    """One, or the two that are compared, or each count that Balance has tried, fewest first."""
    main: int
    """The place in `versions` of the first, or of the count that Balance chose."""
    count: int | None
    difference: Difference | None
    verdict: str
    warning: str
    going_down: str
    does: tuple[str, ...]
    leaves_out: tuple[str, ...]

    @property
    def estimate(self) -> Estimate:
        return self.versions[self.main]


class Study:
    """It works on a copy of the table. One thread may run it while others ask for reports, or stop it."""

    def __init__(self, state: State, plan: Plan, workers: int | None = None, *, polite: bool = False) -> None:
        """It refuses at once what cannot be tried."""
        if plan.fights > limits().trial_fights:
            raise TooLarge(f"A fight can be tried {limits().trial_fights:,} times at most.")
        self.plan, self.seed = plan, secrets.randbelow(10**6) if plan.seed is None else plan.seed
        versions = [plan.encounter, *([plan.other] if plan.other else [])]
        self._state = without_prose(state, versions)
        self._policy, self._polite = policy_of(state.game), polite
        self._count = min(_workers_for(state) if workers is None else workers, plan.fights)
        self._workers: Workers | None = None
        self._lock, self._is_stopped, self._is_whole = threading.Lock(), False, False
        self._tallies: dict[int, Tally] = {}
        """By the number of foes for Balance, and otherwise from 0."""
        if plan.balance:
            self._foe = bestiary_of(state.game).pack.entry(whole_view(self._state), plan.balance.foe).name
            self._with(1)
        else:
            # A fight that is under way must not go on in one version and begin afresh in the other.
            is_new = any(breaks_off(self._state, each) for each in versions)
            alike = [made_explicit(self._state, each) if is_new else each for each in versions]
            self._tallies = {place: Tally(self._state, each) for place, each in enumerate(alike)}
        is_broken_off = any(breaks_off(self._state, each.encounter) for each in self._tallies.values())
        self._warning = verdicts.BEGUN_AFRESH if is_broken_off and self._policy.round(whole_view(self._state)) else ""

    def run(self, progress: Callable[[Self], object] | None = None) -> Report:
        with closing(Workers(self._state, self._count, polite=self._polite)) as self._workers:
            try:
                for _ in self._balance(self.plan.balance) if self.plan.balance else self._play(*self._tallies.values()):
                    if progress:
                        progress(self)
                    if self._is_stopped:
                        break
                else:
                    self._is_whole = True
            except RushlightError:
                if not self._is_stopped:
                    raise
        return self.report()

    def stop(self) -> None:
        """`run` returns at once, with what has been played."""
        self._is_stopped = True
        if self._workers:
            self._workers.kill()

    @property
    def played(self) -> int:
        return sum(len(tally.results) for tally in list(self._tallies.values()))

    @property
    def planned(self) -> int:
        if not self.plan.balance:
            return self.plan.fights * len(self._tallies)
        left = 2 * self.plan.fights - sum(sorted(len(each.results) for each in list(self._tallies.values()))[-2:])
        return self.played + (0 if self._is_whole else max(left, _BETWEEN_LOOKS))

    def report(self) -> Report:
        with self._lock:
            tallies, wanted = self._shown(), self.plan.balance
            versions = tuple(tally.estimate() for tally in tallies.values())
            gap = difference(*tallies.values()) if self.plan.other else None
            count = min(tallies, key=lambda each: abs(tallies[each].wins - wanted.chance)) if wanted else None
        main = list(tallies).index(count) if count else 0
        if wanted:
            verdict = verdicts.balanced(versions, main, wanted.chance, is_whole=self._is_whole)
        else:
            verdict = verdicts.compared(*versions, gap=gap) if gap else verdicts.tried(versions[0])
        return Report(
            seed=self.seed,
            played=self.played,
            planned=self.planned,
            versions=versions,
            main=main,
            count=count,
            difference=gap,
            verdict=verdict,
            warning=self._warning,
            going_down=self._policy.going_down,
            does=self._policy.does,
            leaves_out=self._policy.leaves_out,
        )

    def journal(self, number: int, version: int = 0) -> tuple[EntryView, ...]:
        """Plays that fight again, and tells it as the GM would have read it."""
        with self._lock:
            tallies = list(self._shown().values())
        if not (0 <= version < len(tallies) and 0 <= number < len(tallies[version].results)):
            raise NotFound("No such fight has been played.")
        bout = Bout(self._state, tallies[version].encounter, self.seed, number)
        bout.fight()
        return tuple(each.but(can_undo=False) for each in journal_page(reversed(bout.journal), GM_SEAT, None))

    def _shown(self) -> dict[int, Tally]:
        tallies = dict(sorted(self._tallies.items()))
        played = {count: tally for count, tally in tallies.items() if tally.results}
        return played if self.plan.balance and played else tallies

    def _play(self, *tallies: Tally, until: int = 0) -> Iterator[None]:
        assert self._workers
        numbers = range(len(tallies[0].results), min(until or self.plan.fights, self.plan.fights))
        orders = (Order(tally.encounter, self.seed, number) for number in numbers for tally in tallies)
        for outcome, tally in zip(self._workers.play(orders), cycle(tallies)):
            with self._lock:
                tally.add(outcome)
            yield

    def _balance(self, wanted: Balance) -> Iterator[None]:
        """Doubles the count until it is too hard, halves the gap, and plays out the two that it ends between."""
        alone = self._with(1)
        others = foe_count(self._state, alone.encounter) - 1
        most = min(MOST_OF_A_KIND, limits().trial_foes - others)
        easy, hard, count = 0, most + 1, min(len(alone.party), most)
        while hard - easy > 1:
            tally = self._with(count)
            while len(tally.results) < self.plan.fights and not _is_clear_of(tally, wanted.chance):
                yield from self._play(tally, until=len(tally.results) + _BETWEEN_LOOKS)
            easy, hard = (count, hard) if tally.wins > wanted.chance else (easy, count)
            count = min(2 * count, most) if hard > most else (easy + hard) // 2
        for count in (easy, hard):
            if 1 <= count <= most:
                yield from self._play(self._with(count))

    def _with(self, count: int) -> Tally:
        if count not in self._tallies:
            encounter = with_exactly(self._state, self.plan.encounter, self._foe, count)
            tally = Tally(self._state, encounter.but(name=f"{count} × {self._foe}"))
            with self._lock:
                self._tallies[count] = tally
        return self._tallies[count]


def _is_clear_of(tally: Tally, chance: float) -> bool:
    low, high = wilson(tally.won, tally.ended, _SURE)
    return not low <= chance <= high


def _workers_for(state: State) -> int:
    """A worker finds a game by its id, so one that is not installed is played in this process."""
    with suppress(RushlightError):
        if find_game(state.game.id) is state.game:
            return min(os.cpu_count() or 1, _MOST_WORKERS)
    return 0
