"""Grouped commits: whatever arrives during one write to disk goes out together in the next."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from rushlight.errors import StoreError
from rushlight.store import Commit, Store


class Writer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[tuple[Commit, asyncio.Future[Exception | None]]] = []
        self._task: asyncio.Task[None] | None = None
        # A thread of its own, so that slow odds queries cannot hold a commit up.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")

    async def commit(self, commit: Commit) -> None:
        done: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((commit, done))
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._drain())
        if error := await asyncio.shield(done):
            raise error

    def close(self) -> None:
        self._thread.shutdown()

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            commits = [commit for commit, _ in batch]
            errors = await asyncio.get_running_loop().run_in_executor(self._thread, self._write, commits)
            for (_, done), error in zip(batch, errors, strict=True):
                done.set_result(error)

    def _write(self, commits: list[Commit]) -> list[Exception | None]:
        try:
            self._store.commit(commits)
        except Exception as error:
            if len(commits) > 1 and not isinstance(error, StoreError):
                # The database is well, so the fault is one table's, and must not fail its neighbours.
                return [self._write([commit])[0] for commit in commits]
            return [error] * len(commits)
        return [None] * len(commits)
