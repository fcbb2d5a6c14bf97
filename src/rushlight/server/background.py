"""Threads for slow sums and typesetting, apart from those that read and save tables."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from rushlight.errors import TooFast

T = TypeVar("T")


class Queue:
    """Runs one job at a time, so that whoever fills it holds up nobody else."""

    def __init__(self, threads: ThreadPoolExecutor, what: str, most: int) -> None:
        self._threads, self._what, self._most = threads, what, most
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def run(self, job: Callable[[], T]) -> T:
        if self._waiting >= self._most:
            raise TooFast(f"{self._most} {self._what} are waiting already. Try again in a moment.")
        self._waiting += 1
        try:
            async with self._turn:
                return await asyncio.get_running_loop().run_in_executor(self._threads, job)
        finally:
            self._waiting -= 1
