"""The tables of one server, and who may sit at them."""

import asyncio
import secrets
from collections.abc import Iterable
from dataclasses import dataclass

from rushlight.dice.sources import DiceSource
from rushlight.engine.audiences import GM_SEAT
from rushlight.engine.referee import Referee
from rushlight.engine.state import State
from rushlight.errors import Forbidden, Unauthorized
from rushlight.games.registry import find_game
from rushlight.server.live import LiveTable
from rushlight.server.writer import Writer
from rushlight.store import Store
from rushlight.store.store import Opened


@dataclass(frozen=True)
class Seated:
    table: LiveTable
    seat: str

    def require_gm(self) -> None:
        if self.seat != GM_SEAT:
            raise Forbidden("Only the GM can do that.")


class Host:
    def __init__(self, store: Store, dice: DiceSource, public_url: str | None) -> None:
        self.store, self.public_url = store, public_url
        self._dice, self._writer = dice, Writer(store)
        self._tables: dict[str, LiveTable] = {}

    def close(self) -> None:
        self._writer.close()
        self.store.close()

    async def create(self, game: str, name: str, options: Iterable[str]) -> Opened:
        state = State(find_game(game))
        entry = Referee(state, lambda _: (), self._dice).open_table(name, options)
        state.apply(entry)
        return await asyncio.to_thread(self.store.create, state, [entry])

    async def invited(self, table_id: str, invite: str) -> LiveTable:
        expected = await asyncio.to_thread(self.store.invite, table_id)
        if not secrets.compare_digest(expected.encode(), invite.encode()):
            raise Forbidden("This invitation is not valid. Ask the GM for a fresh one.")
        return self._table(table_id)

    async def seated(self, table_id: str, token: str | None) -> Seated:
        """Tokens are looked up each time, so that one reissued from the command line works at once."""
        if not token:
            raise Unauthorized("This needs a seat’s token, as “Authorization: Bearer …”.")
        seat = await asyncio.to_thread(self.store.seat_of, table_id, token)
        if not seat:
            raise Unauthorized("This link no longer opens a seat. Ask the GM for a fresh one.")
        return Seated(self._table(table_id), seat)

    def _table(self, table_id: str) -> LiveTable:
        if table_id not in self._tables:
            self._tables[table_id] = LiveTable(table_id, self.store, self._writer, self._dice)
        return self._tables[table_id]
