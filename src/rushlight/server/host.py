"""One server: who may open a table on it, and who may sit at one."""

import asyncio
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Literal, TypeVar

from rushlight.dice.sources import DiceSource
from rushlight.engine.audiences import DISPLAY_SEAT, GM_SEAT
from rushlight.engine.bundles import Game
from rushlight.engine.play import Play
from rushlight.engine.referee import Referee
from rushlight.engine.state import State
from rushlight.engine.views import Sight
from rushlight.errors import Forbidden, Unauthorized
from rushlight.games.registry import find_game
from rushlight.server.background import Queue
from rushlight.server.discord.relay import Relay
from rushlight.server.live import LiveTable
from rushlight.server.pace import Codes, Guesses, is_same
from rushlight.server.simulations import Simulations
from rushlight.server.tables import Tables
from rushlight.store import Store
from rushlight.store.host_secret import NOT_THE_HOST, is_host_secret
from rushlight.store.store import Opened

T = TypeVar("T")

Openers = Literal["anyone", "key", "host"]

_JOBS_WAITING = 24
_PICTURES_WAITING = 200


async def loaded(game: str) -> Game:
    """A game is imported when it is first needed, and play goes on meanwhile."""
    return await asyncio.to_thread(find_game, game)


@dataclass(frozen=True)
class Seated:
    table: LiveTable
    seat: str

    async def sight(self) -> Sight:
        return await self.table.sight(self.seat)

    async def read(self, look: Callable[[Play], T]) -> T:
        """What a quick function makes of the table as this seat sees it."""
        async with self.table.seen_by(self.seat) as sight:
            return look(sight.play())

    def require_gm(self) -> None:
        if self.seat != GM_SEAT:
            raise Forbidden("Only the GM can do that.")

    def require_a_person(self) -> None:
        if self.seat == DISPLAY_SEAT:
            raise Forbidden("This link is for a display, which only shows the table. Use your own seat for that.")


class Host:
    def __init__(
        self, store: Store, dice: DiceSource, public_url: str | None, key: str | None, *, is_public: bool = False
    ) -> None:
        self.store, self.public_url, self.is_public = store, public_url, is_public
        self._dice, self._key, self._guesses = dice, key, Guesses()
        self.codes = Codes()
        self._threads = ThreadPoolExecutor(10, thread_name_prefix="slow")
        self.tables = Tables(store, dice, self._threads)
        self.odds = Queue(self._threads, "odds queries", _JOBS_WAITING)
        self.files = Queue(self._threads, "files", _JOBS_WAITING)
        self.keeping = Queue(self._threads, "copies and deletions", _JOBS_WAITING)
        self.uploads = Queue(self._threads, "uploads", _JOBS_WAITING)
        self.adventures = Queue(self._threads, "adventures", _JOBS_WAITING)
        self.texts = Queue(self._threads, "texts", _PICTURES_WAITING)
        self.pictures = Queue(self._threads, "pictures", _PICTURES_WAITING)
        self.searches = Queue(self._threads, "searches", _PICTURES_WAITING)
        self.simulations = Simulations()
        self.discord = Relay(store, self.tables)

    def close(self) -> None:
        self.simulations.close()
        self._threads.shutdown(wait=False, cancel_futures=True)
        self.tables.close()
        self.store.close()

    async def require_host(self, address: str, given: str) -> None:
        """The secret is too long to guess, so the right one is taken however many wrong ones share its address."""
        if not given:
            raise Unauthorized("This needs the secret in the host’s link, as “Authorization: Bearer …”.")
        if not await self._is_host(given):
            self._guesses.note_a_wrong_one((address, "the host"))
            raise Unauthorized(NOT_THE_HOST)

    @property
    def openers(self) -> Openers:
        """Who may open or import a table. The host always may."""
        return "key" if self._key else "host" if self.is_public else "anyone"

    async def require_leave_to_open(self, address: str, given: str) -> None:
        """For a new or an imported table."""
        if self.openers == "anyone" or (given and await self._is_host(given)):
            return None
        if self._key:
            return self.require_key(address, given)
        if given:
            self._guesses.note_a_wrong_one((address, "the host"))
        raise Forbidden("Only this server’s host can open or import a table here. Ask your GM for an invitation.")

    def require_key(self, address: str, given: str) -> None:
        if self._key and not (given and self._guesses.is_right(address, given, self._key)):
            raise Unauthorized(
                "That is not this server’s key." if given else "A new table here needs the server’s key."
            )

    async def create(self, game: str, name: str, options: Iterable[str], *, demo: bool) -> Opened:
        state = State(await loaded(game))
        entry = Referee(state, lambda _: (), self._dice).open_table(name, options, demo=demo)
        state.apply(entry)
        return await asyncio.to_thread(self.store.create, state, [entry])

    async def invited(self, address: str, table_id: str, invite: str) -> LiveTable:
        expected, seq = await asyncio.to_thread(self.store.invitation, table_id)
        # Behind a tunnel a stranger may share the players' address, and an invitation is too long to guess.
        is_let_in = self.is_public and is_same(invite, expected)
        if not (is_let_in or self._guesses.is_right((address, table_id), invite, expected)):
            raise Forbidden("This invitation is not valid. Ask the GM for a fresh one.")
        return self._table(table_id, seq)

    async def seated(self, table_id: str, token: str | None) -> Seated:
        """The GM or a player. A display is refused."""
        caller = await self.viewing(table_id, token)
        caller.require_a_person()
        return caller

    async def viewing(self, table_id: str, token: str | None) -> Seated:
        """Tokens are looked up each time, so that one reissued by another process works at once."""
        if not token:
            raise Unauthorized("This needs a seat’s token, as “Authorization: Bearer …”.")
        seat, seq = await asyncio.to_thread(self.store.seat_of, table_id, token)
        if not seat:
            raise Unauthorized("This link no longer opens a seat. Ask the GM for a fresh one.")
        return Seated(self._table(table_id, seq), seat)

    async def table(self, table_id: str) -> LiveTable:
        """For the host, who needs no seat."""
        _, seq = await asyncio.to_thread(self.store.invitation, table_id)
        return self._table(table_id, seq)

    async def _is_host(self, given: str) -> bool:
        """It is looked up each time, so that one replaced by another process stops working at once."""
        return await asyncio.to_thread(is_host_secret, self.store.database, given)

    def _table(self, table_id: str, seq: int) -> LiveTable:
        table = self.tables[table_id]
        table.hear_of(seq)
        return table
