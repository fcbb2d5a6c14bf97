"""Keeping the journal's index up with play, away from the path that commits a move."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from rushlight.engine.audiences import DISPLAY_SEAT
from rushlight.engine.bundles import Game
from rushlight.errors import RushlightError
from rushlight.games.common.search.indexing import passages_of
from rushlight.server.background import Queue
from rushlight.server.live import LiveTable
from rushlight.store.search import BATCH, SearchIndex

_LOOK_EVERY = 30
"""Seconds."""


async def catch_up(index: SearchIndex, queue: Queue, table: str, game: Game, *, at_least: int = 1) -> None:
    """Each batch queues afresh, so a long journal holds up no other table's search."""
    while await queue.run(partial(index.advance, table, partial(passages_of, game), at_least=at_least)):
        pass


async def keep_up(index: SearchIndex, queue: Queue, watched: Callable[[], Iterable[LiveTable]]) -> None:
    """Runs until cancelled. It takes only whole batches, so it seldom writes, and leaves a search little to do."""
    while True:
        await asyncio.sleep(_LOOK_EVERY)
        await _look_at(index, queue, watched())


async def _look_at(index: SearchIndex, queue: Queue, tables: Iterable[LiveTable]) -> None:
    for table in tables:
        with suppress(RushlightError):
            async with table.seen_by(DISPLAY_SEAT) as sight:
                game, seq = sight.game, sight.seq
            if seq >= BATCH:
                await catch_up(index, queue, table.id, game, at_least=BATCH)
