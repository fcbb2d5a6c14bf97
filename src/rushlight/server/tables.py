"""The tables in memory: opened on demand, kept in step with other processes, and let go when idle."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from weakref import WeakValueDictionary

from rushlight.dice.sources import DiceSource
from rushlight.engine.audiences import GM_SEAT
from rushlight.errors import StoreError
from rushlight.limits import limits
from rushlight.server.background import Queue
from rushlight.server.live import LiveTable
from rushlight.server.writer import Writer
from rushlight.store import Store
from rushlight.store.database import Hint
from rushlight.store.store import Standing

_LOOK_EVERY = 2
_TIDY_EVERY = 15
"""Seconds. Tidying syncs the disk, and a move that comes meanwhile waits for that too."""
_PREVIEWS_WAITING = 200


class Tables:
    def __init__(self, store: Store, dice: DiceSource, threads: ThreadPoolExecutor) -> None:
        self._store, self._dice, self._threads = store, dice, threads
        self._writer = Writer(store)
        # A request may still hold a table that has been let go, and there must never be two of it.
        self._open: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._kept: set[LiveTable] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._look_now = asyncio.Event()

    def __len__(self) -> int:
        return len(self._open)

    def __getitem__(self, table_id: str) -> LiveTable:
        if not (table := self._open.get(table_id)):
            sums = Queue(self._threads, "previews", _PREVIEWS_WAITING)
            table = self._open[table_id] = LiveTable(table_id, self._store, self._writer, self._dice, sums)
        self._kept.add(table)
        return table

    def watched(self) -> list[LiveTable]:
        return [table for table in self._open.values() if table.watchers]

    async def tend(self) -> None:
        """Runs until cancelled. Hints make other processes' moves arrive at once, and looking makes sure of them."""
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def hear(hint: Hint) -> None:
            if not stop.is_set():
                loop.call_soon_threadsafe(self._hear, hint)

        threading.Thread(target=self._store.database.listen, args=(hear, stop), daemon=True).start()
        tidied_at = time.monotonic()
        try:
            while True:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._look_now.wait(), _LOOK_EVERY)
                self._look_now.clear()
                self._let_the_idle_go()
                with suppress(StoreError):
                    await self._look()
                    if time.monotonic() > tidied_at + _TIDY_EVERY:
                        tidied_at = time.monotonic()
                        await asyncio.to_thread(self._store.database.tidy)
        finally:
            stop.set()

    def look_now(self) -> None:
        self._look_now.set()

    def shut(self, table_id: str) -> None:
        """It has been deleted. Other processes find that out by looking."""
        if table := self._open.get(table_id):
            table.drop_watchers()
            self._kept.discard(table)

    def close(self) -> None:
        self._writer.close()

    def _hear(self, hint: Hint) -> None:
        if table := self._open.get(hint[0]):
            self._catch_up(table, hint[1])
            if not hint[1]:
                self._look_now.set()

    async def _look(self) -> None:
        # Listed first, since a watcher who comes during the query may have a token that it does not know.
        watched = {table: list(table.watchers) for table in self.watched()}
        standing = await asyncio.to_thread(self._store.standing, [table.id for table in watched]) if watched else {}
        for table, watchers in watched.items():
            found = standing.get(table.id) or Standing(0)
            for watcher in watchers:
                if watcher.token_hash not in found.hashes:
                    watcher.drop()
                elif watcher.seat == GM_SEAT:
                    watcher.tell_who_asks(found.asking)
            self._catch_up(table, found.seq)

    def _catch_up(self, table: LiveTable, seq: int) -> None:
        table.hear_of(seq)
        if not (table.is_behind and table.watchers):
            return

        async def take_a_turn() -> None:
            with suppress(StoreError):
                await table.catch_up()

        self._tasks.add(task := asyncio.create_task(take_a_turn()))
        task.add_done_callback(self._tasks.discard)

    def _let_the_idle_go(self) -> None:
        since = time.monotonic() - limits().idle_seconds
        self._kept = {table for table in self._kept if table.watchers or table.used_at > since}
