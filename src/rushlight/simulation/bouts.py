"""One fight, played to its end by taking offers."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from random import Random

from rushlight.engine import Offer, Seat, answering_seat
from rushlight.engine.audiences import GM_SEAT
from rushlight.engine.entries import Entry
from rushlight.engine.offers import Proposals, proposals_for
from rushlight.engine.state import State
from rushlight.engine.views import Sight
from rushlight.errors import RushlightError
from rushlight.games.common.characters.adventurers import Adventurer
from rushlight.games.common.policies import Choice, Ending, policy_of
from rushlight.limits import limits
from rushlight.simulation.setups import Copy, Encounter, laid_out

Chooser = Callable[[Choice], Iterable[Offer]]


@dataclass(frozen=True)
class Outcome:
    number: int
    ending: Ending | None
    """None if it never ended."""
    rounds: int
    down: frozenset[str]
    """The ids of those who went down at any time."""
    costs: Mapping[str, Mapping[str, float]]
    """By character, and then by toll."""


def at_random(choice: Choice) -> Iterable[Offer]:
    """A party with no plan, to measure a policy against."""
    offers = list(choice.offers)
    choice.chance.shuffle(offers)
    return offers if choice.is_awaited or choice.chance.random() < 0.5 else ()


class Bout:
    """Fight number `number` of a seed is the same wherever and whenever it is played."""

    def __init__(
        self, state: State, encounter: Encounter, seed: int, number: int, players: Chooser | None = None
    ) -> None:
        """`players` chooses for the party in place of the game's policy."""
        self.number, self.journal = number, list[Entry]()
        self._policy, self._players = policy_of(state.game), players
        self._table = Copy(laid_out(state, encounter, _mixed(seed, number, "foes")), _mixed(seed, number, "dice"))
        self._chance = Random(_mixed(seed, number, "choices"))
        self._way = encounter.way or next(iter(self._policy.ways(self._table.play)), "")
        self._last = GM_SEAT

    def fight(self) -> Outcome:
        policy, play = self._policy, self._table.play
        party = {hero.id: hero for hero in policy.party(play)}
        before = {key: policy.tolls(play, hero) for key, hero in party.items()}
        ending, rounds, down = None, 0, set[str]()
        while not ending and rounds <= limits().trial_rounds and len(self.journal) < limits().trial_moves:
            if not self._move():
                break
            play = self._table.play
            party = {key: play.maybe(Adventurer, key) or hero for key, hero in party.items()}
            down.update(key for key, hero in party.items() if key not in down and policy.is_down(play, hero))
            ending, rounds = policy.ending(play), max(rounds, policy.round(play))
        costs = {
            key: {name: toll - before[key].get(name, 0) for name, toll in policy.tolls(play, hero).items()}
            for key, hero in party.items()
        }
        return Outcome(self.number, ending, rounds, frozenset(down), costs)

    def _move(self) -> bool:
        """Taking an offer is its trial: one that the rules refuse changes nothing, and the next is taken."""
        for choice in self._choices():
            seat = choice.play.seat
            for offer in (self._players if self._players and not seat.is_gm else self._policy.choose)(choice):
                try:
                    entry = self._table.make(seat.id, offer.move, offer.args)
                except RushlightError:
                    continue
                if not entry.empty:
                    self.journal.append(entry)
                    self._last = seat.id
                    return True
        return False

    def _choices(self) -> Iterator[Choice]:
        """Those who have a passing chance come first, then those who are waited for, and then everyone else."""
        state, might_take = self._table.state, self._policy.might_take

        @cache
        def proposals(seat: str) -> Proposals:
            return proposals_for(Sight(state, seat))

        known = proposals(self._last)
        heeded = (each for each, prompt in known.asked if not each.optional or might_take(known.play, each, prompt))
        questions = sorted(heeded, key=lambda each: not each.optional)
        asked = [answering_seat(known.play, question.of) for question in questions]
        eager = [answering_seat(known.play, each) for each in self._policy.eager(known.play)]
        for seat in dict.fromkeys([*eager, *asked, GM_SEAT, *(each.id for each in state.of_kind(Seat))]):
            seen = proposals(seat)
            if seen.own or seat in eager:
                own = [question for question, _ in seen.asked if answering_seat(seen.play, question.of) == seat]
                yield Choice(seen.play, own, seen.own, self._chance, self._way)


def _mixed(seed: int, number: int, use: str) -> int:
    return int.from_bytes(sha256(f"{seed} {number} {use}".encode()).digest()[:8])
