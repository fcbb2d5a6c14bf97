"""A table in play: one move at a time, each committed before anyone hears of it."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from rushlight.dice.sources import DiceSource
from rushlight.engine.entries import Entry
from rushlight.engine.play import Play
from rushlight.engine.previews import Preview
from rushlight.engine.referee import Referee
from rushlight.engine.state import State
from rushlight.engine.views import EntryView, TableView, entry_view, journal_page, table_view, update_for
from rushlight.errors import Refused, StoreError, Unauthorized
from rushlight.server.pace import Pace
from rushlight.server.writer import Writer
from rushlight.store import Commit, Conflict, Receipt, Store
from rushlight.store.store import new_token

T = TypeVar("T")

_BACKLOG = 500
_TRIES = 5


@dataclass(eq=False)
class Watcher:
    """One live connection. Once `dropped` is set it must reconnect, which brings a fresh view."""

    seat: str
    outbox: asyncio.Queue[str] = field(default_factory=lambda: asyncio.Queue(_BACKLOG))
    dropped: asyncio.Event = field(default_factory=asyncio.Event)

    def send(self, message: str) -> None:
        if self.outbox.full():
            self.dropped.set()
        elif not self.dropped.is_set():
            self.outbox.put_nowait(message)


class LiveTable:
    def __init__(self, table_id: str, store: Store, writer: Writer, dice: DiceSource) -> None:
        self.id = table_id
        self.watchers: set[Watcher] = set()
        self._store, self._writer, self._dice = store, writer, dice
        self._lock = asyncio.Lock()
        self._state: State | None = None
        self._trusted = False
        self._paces: dict[tuple[str, str], Pace] = defaultdict(Pace)

    @asynccontextmanager
    async def held(self, seat: str | None = None) -> AsyncIterator[State]:
        """The committed state, with no move under way."""
        async with self._lock:
            if not (self._state and self._trusted):
                loaded = await asyncio.to_thread(self._store.load, self.id)
                if self._state and self._state.seq != loaded.seq:
                    self.drop_watchers()
                self._state, self._trusted = loaded, True
            if seat and not self._state.seat(seat):
                raise Unauthorized("This seat is no longer at the table.")
            yield self._state

    async def view(self, seat: str, watcher: Watcher | None = None) -> TableView:
        """A watcher given here gets exactly the entries that follow this view."""
        async with self.held(seat) as state:
            journal = await asyncio.to_thread(journal_page, self._store.before(self.id, state.seq + 1), seat)
            if watcher:
                self.watchers.add(watcher)
            return table_view(state, seat, journal)

    async def join(self, name: str) -> tuple[str, str]:
        token = new_token()
        entry = await self._until_committed(None, lambda referee: referee.join(name), token=token)
        return str(entry.seat), token

    async def move(
        self, seat: str, name: str, args: Mapping[str, object], faces: list[int] | None, receipt: Receipt
    ) -> EntryView:
        self._paces[seat, "move"].step()
        entry = await self._until_committed(seat, lambda referee: referee.move(seat, name, args, faces), receipt, name)
        return entry_view(entry, seat)

    async def preview(self, seat: str, name: str, args: Mapping[str, object]) -> Preview:
        self._paces[seat, "preview"].step()
        async with self.held(seat) as state:
            work = self._referee(state).preview(seat, name, args)
        return await asyncio.to_thread(work)

    async def read(self, seat: str, look: Callable[[Play], T]) -> T:
        """What a function makes of the table as that seat sees it."""
        async with self.held(seat) as state:
            return look(self._referee(state).reader(seat))

    def drop_watchers(self, seat: str | None = None) -> None:
        for watcher in self.watchers:
            if seat in (None, watcher.seat):
                watcher.dropped.set()

    async def _until_committed(
        self,
        seat: str | None,
        make: Callable[[Referee], Entry],
        receipt: Receipt | None = None,
        move: str | None = None,
        token: str | None = None,
    ) -> Entry:
        for _ in range(_TRIES):
            async with self.held(seat) as state:
                if seat and receipt and (earlier := await self._answered(state, seat, receipt)):
                    return earlier
                run = partial(make, self._referee(state))
                slow = move is not None and state.game.move(move, state.settings.options).slow
                entry = await asyncio.to_thread(run) if slow else run()
                if entry.empty:
                    return entry
                # Until the commit is confirmed, the disk may be ahead of memory.
                self._trusted = False
                try:
                    await self._writer.commit(Commit(self.id, entry, receipt, token))
                except Conflict:
                    continue
                state.apply(entry)
                self._trusted = True
                self._broadcast(state, entry)
                return entry
        raise StoreError("Another process keeps writing to this table. Try again.")

    async def _answered(self, state: State, seat: str, receipt: Receipt) -> Entry | None:
        found = await asyncio.to_thread(self._store.answered, self.id, state.game, seat, receipt.id)
        if found and found[1] != receipt.hash:
            raise Refused("That id was already used for a different move. Give each move an id of its own.")
        return found[0] if found else None

    def _referee(self, state: State) -> Referee:
        return Referee(state, partial(self._store.since, self.id, state.game), self._dice)

    def _broadcast(self, state: State, entry: Entry) -> None:
        for watcher in self.watchers:
            if not state.seat(watcher.seat):
                watcher.dropped.set()
            elif update := update_for(entry, watcher.seat):
                watcher.send(update.model_dump_json())
