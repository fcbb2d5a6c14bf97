"""Limits on how often something may happen."""

import secrets
import time
from collections import deque
from collections.abc import Hashable

from rushlight.errors import TooFast
from rushlight.limits import limits

_GUESSERS_KEPT = 10_000


class Bucket:
    """It holds up to `burst` turns, and regains `rate` of them a second."""

    def __init__(self, rate: float, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._turns, self._at = float(burst), time.monotonic()

    @property
    def turns(self) -> float:
        return min(self._burst, self._turns + (time.monotonic() - self._at) * self._rate)

    def take(self) -> None:
        self._turns, self._at = self.turns - 1, time.monotonic()


class Pace(Bucket):
    """How fast one seat may move."""

    def __init__(self) -> None:
        super().__init__(limits().move_rate, limits().move_burst)

    def step(self) -> None:
        if self.turns < 1:
            raise TooFast(f"A seat may make {self._rate} moves a second, in bursts of {self._burst}. Wait a moment.")
        self.take()


class Guesses:
    """Wrong invitations, keys and host's links."""

    def __init__(self) -> None:
        self._buckets: dict[Hashable, Bucket] = {}

    def is_right(self, guesser: Hashable, given: str, expected: str) -> bool:
        """Past the limit a right one is refused too, or guessing would still pay."""
        self._require_a_turn(guesser)
        if is_same(given, expected):
            return True
        self.note_a_wrong_one(guesser)
        return False

    def note_a_wrong_one(self, guesser: Hashable) -> None:
        self._require_a_turn(guesser)
        most = limits().guesses
        self._buckets[guesser] = bucket = self._buckets.pop(guesser, None) or Bucket(most / 60, most)
        bucket.take()
        if len(self._buckets) > _GUESSERS_KEPT:
            del self._buckets[next(iter(self._buckets))]

    def _require_a_turn(self, guesser: Hashable) -> None:
        most = limits().guesses
        if guesser in self._buckets and self._buckets[guesser].turns < 1:
            raise TooFast(
                f"An address may guess wrong {most} times a minute. Wait a moment, and check your link or key."
            )


class Codes:
    """TVs' codes. A TV asks after its own each second, so only a code that is new to its address is a guess."""

    def __init__(self) -> None:
        self._guesses = Guesses()
        self._shown: dict[str, deque[str]] = {}

    def allow(self, address: str, code: str) -> None:
        if code in self._shown.get(address, ()):
            return
        self._guesses.note_a_wrong_one(address)
        self._shown[address] = shown = self._shown.pop(address, None) or deque(maxlen=limits().guesses)
        shown.append(code)
        if len(self._shown) > _GUESSERS_KEPT:
            del self._shown[next(iter(self._shown))]


def is_same(given: str, expected: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), expected.encode())
