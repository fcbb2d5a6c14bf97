"""The limit on how fast one seat may move."""

import time

from rushlight.errors import TooFast
from rushlight.limits import limits


class Pace:
    """A token bucket."""

    def __init__(self) -> None:
        self._allowance = float(limits().move_burst)
        self._at = time.monotonic()

    def step(self) -> None:
        rate, burst, now = limits().move_rate, limits().move_burst, time.monotonic()
        self._allowance = min(burst, self._allowance + (now - self._at) * rate)
        self._at = now
        if self._allowance < 1:
            raise TooFast(f"A seat may make {rate} moves a second, in bursts of {burst}. Wait a moment.")
        self._allowance -= 1
