"""A table in play: one move at a time, each committed before anyone hears of it."""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from functools import partial
from itertools import islice

from rushlight.dice.sources import DiceSource
from rushlight.engine.audiences import DISPLAY_SEAT
from rushlight.engine.entries import Entry
from rushlight.engine.offers import Offers, offers_for
from rushlight.engine.previews import Preview
from rushlight.engine.referee import Referee
from rushlight.engine.state import State
from rushlight.engine.views import EntryView, Sight, TableView, entry_view, updates_for
from rushlight.errors import Refused, RushlightError, StoreError
from rushlight.limits import limits
from rushlight.server.background import Queue
from rushlight.server.pace import Pace
from rushlight.server.watchers import Watcher
from rushlight.server.writer import Writer
from rushlight.store import Commit, Conflict, Receipt, Store
from rushlight.store.devices import new_token

_TRIES = 20
_RECENT = 32
_MOST_TO_CATCH_UP = 500


class LiveTable:
    def __init__(self, table_id: str, store: Store, writer: Writer, dice: DiceSource, sums: Queue) -> None:
        self.id, self.sums = table_id, sums
        self.watchers: list[Watcher] = []
        self.used_at = time.monotonic()
        self._store, self._writer, self._dice = store, writer, dice
        self._lock = asyncio.Lock()
        self._state: State | None = None
        self._saved_seq = 0
        self._in_doubt = False
        self._recent: deque[tuple[str | None, str]] = deque(maxlen=_RECENT)
        self._paces: dict[tuple[str, str], Pace] = defaultdict(Pace)

    def hear_of(self, seq: int) -> None:
        """The database has got this far."""
        self._saved_seq = max(self._saved_seq, seq)

    @property
    def is_behind(self) -> bool:
        return bool(self._state and self._state.seq < self._saved_seq)

    async def catch_up(self) -> None:
        async with self._lock:
            await self._current()

    @asynccontextmanager
    async def seen_by(self, seat: str) -> AsyncIterator[Sight]:
        """No move is made meanwhile, so it is for a quick look."""
        async with self._held(seat) as state:
            yield Sight(state, seat)

    async def sight(self, seat: str) -> Sight:
        """Of a copy, which can be kept, and read on another thread while play goes on."""
        async with self._held(seat) as state:
            return Sight(state.copy(), seat)

    async def view(self, seat: str, watcher: Watcher | None = None) -> TableView:
        """A watcher given here gets exactly the entries that follow this view."""
        async with self.seen_by(seat) as sight:
            view = await asyncio.to_thread(sight.view, self._store.before(self.id, sight.seq + 1))
            if watcher:
                self._add(watcher)
            return view

    async def watch(self, watcher: Watcher) -> int:
        """It gets the entries that follow the one returned."""
        async with self.seen_by(watcher.seat) as sight:
            self._add(watcher)
            return sight.seq

    async def join(self, name: str) -> tuple[str, str]:
        token = new_token()
        entry = await self._until_committed(lambda referee: referee.join(name), token=token)
        return str(entry.seat), token

    async def move(
        self, seat: str, name: str, args: Mapping[str, object], faces: list[int] | None, receipt: Receipt
    ) -> Entry:
        self._paces[seat, "move"].step()
        is_long = any(isinstance(each, str) and len(each) > limits().text for each in args.values())
        return await self._until_committed(
            lambda referee: referee.move(seat, name, args, faces), seat, receipt, name, is_long=is_long
        )

    async def answered(self, seat: str, receipt: Receipt) -> EntryView | None:
        """The entry that this request has made already. Ask before slow work for a move."""
        self._paces[seat, "upload"].step()
        async with self._held(seat) as state:
            made = await self._answered(state, seat, receipt)
        return entry_view(made, seat) if made else None

    async def preview(self, seat: str, name: str, args: Mapping[str, object]) -> Preview:
        self._paces[seat, "preview"].step()
        async with self._held(seat) as state:
            sums = self._referee(state).preview(seat, name, args)
        return await self.sums.run(sums)

    async def offers(self, seat: str, *, controls: bool) -> Offers:
        """Worked out on a copy, so that the next move does not wait for them."""
        self._paces[seat, "offers"].step()
        return await self.sums.run(partial(offers_for, await self.sight(seat), controls=controls))

    def drop_watchers(self, seat: str | None = None) -> None:
        for watcher in self.watchers:
            if seat in (None, watcher.seat):
                watcher.drop()

    @asynccontextmanager
    async def _held(self, seat: str) -> AsyncIterator[State]:
        """The committed state, with no move under way. A seat that has been removed is refused."""
        async with self._lock:
            state = await self._current()
            state.viewer(seat)
            yield state

    def _add(self, watcher: Watcher) -> None:
        self.watchers.append(watcher)
        for oldest in [each for each in self.watchers if each.seat == watcher.seat][: -limits().connections]:
            oldest.drop()

    async def _until_committed(
        self,
        make: Callable[[Referee], Entry],
        seat: str | None = None,
        receipt: Receipt | None = None,
        move: str | None = None,
        token: str | None = None,
        *,
        is_long: bool = False,
    ) -> Entry:
        """A new move at an up-to-date table reads nothing from the database, whose unique keys catch the rest."""
        async with self._lock:
            for _ in range(_TRIES):
                state = await self._current()
                if (
                    receipt
                    and (seat, receipt.id) in self._recent
                    and (made := await self._answered(state, seat, receipt))
                ):
                    return made
                seq, refusal, entry = state.seq, None, None
                try:
                    run = partial(make, self._referee(state))
                    slow = move is not None and state.game.move(move, state.settings.options).slow
                    entry = await asyncio.to_thread(run) if slow or is_long else run()
                    if not entry.empty:
                        await self._commit(state, Commit(self.id, entry, receipt, token))
                        return entry
                except StoreError:
                    raise
                except Conflict:
                    entry = None
                except RushlightError as error:
                    refusal = error
                # Nothing was saved. This may be a retry, or another process may have moved on.
                self._in_doubt = True
                state = await self._current()
                if receipt and (made := await self._answered(state, seat, receipt)):
                    return made
                if state.seq == seq and refusal:
                    raise refusal
                if state.seq == seq and entry:
                    return entry
        raise StoreError("Another process keeps writing to this table. Try again.")

    async def _commit(self, state: State, commit: Commit) -> None:
        if commit.receipt:
            self._recent.append((commit.entry.seat, commit.receipt.id))
        # Until the commit is confirmed, the disk may be ahead of memory.
        self._in_doubt = True
        await self._writer.commit(commit)
        self._in_doubt = False
        self._apply(state, commit.entry, commit.receipt)

    async def _current(self) -> State:
        state, self.used_at = self._state, time.monotonic()
        if state and (self._in_doubt or self.is_behind):
            since = islice(self._store.since(self.id, state.game, state.seq + 1), _MOST_TO_CATCH_UP)
            missed: list[Entry] = await asyncio.to_thread(list, since)
            if len(missed) < _MOST_TO_CATCH_UP:
                for entry in missed:
                    self._apply(state, entry)
            else:
                self.drop_watchers()
                state = None
        if not state:
            state = self._state = await asyncio.to_thread(self._store.load, self.id)
        self._in_doubt = False
        return state

    async def _answered(self, state: State, seat: str | None, receipt: Receipt) -> Entry | None:
        state.seated(seat or "")
        found = await asyncio.to_thread(self._store.answered, self.id, state.game, seat or "", receipt.id)
        if found and found[1] != receipt.hash:
            raise Refused("That id was already used for a different move. Give each move an id of its own.")
        return found[0] if found else None

    def _referee(self, state: State) -> Referee:
        return Referee(state, partial(self._store.since, self.id, state.game), self._dice)

    def _apply(self, state: State, entry: Entry, receipt: Receipt | None = None) -> None:
        state.apply(entry)
        updates = updates_for(entry, {watcher.seat for watcher in self.watchers})
        for watcher in self.watchers:
            if not state.seat(watcher.seat) and watcher.seat != DISPLAY_SEAT:
                watcher.drop()
            elif watcher.seat in updates:
                watcher.send_entry(updates[watcher.seat], receipt)
