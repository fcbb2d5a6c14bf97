"""Routes for looking back: the journal with its filters and its index, and search."""

import asyncio
from collections.abc import Iterable
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Query

from rushlight.engine import Model, Play
from rushlight.engine.entries import Entry
from rushlight.engine.views import PAGE, EntryView, entry_view, journal_page
from rushlight.errors import Malformed
from rushlight.games.common.campaign.stars import Star
from rushlight.games.common.search import journal as looking
from rushlight.games.common.search import words
from rushlight.games.common.search.hits import Hit, hits_at_the_table, hits_in_the_rules
from rushlight.server.bodies import LimitedRoute
from rushlight.server.dependencies import Caller, TheHost, Viewer
from rushlight.server.errors import RESPONSES
from rushlight.server.host import Host, Seated
from rushlight.server.searching import catch_up

router = APIRouter(prefix="/api/tables/{table}", route_class=LimitedRoute, responses=RESPONSES)

Seq = Annotated[int | None, Query(ge=0)]


class JournalPage(Model):
    entries: tuple[EntryView, ...]


class SearchReply(Model):
    hits: tuple[Hit, ...]


@router.get("/journal")
async def journal(
    caller: Viewer,
    host: TheHost,
    before: Seq = None,
    after: Seq = None,
    only: looking.Only | None = None,
    character: str | None = None,
) -> JournalPage:
    """A page of the entries before a `seq` or after one, oldest first. It can keep one sort, or one character's."""
    if only != "rolls":
        caller.require_a_person()
    if before is not None and after is not None:
        raise Malformed("Ask for the entries before one or after one, and not both.")
    if only and character:
        raise Malformed("Ask for one sort of entry or for one character, and not both.")
    store, table, seat, backwards = host.store, caller.table.id, caller.seat, after is None
    async with caller.table.held(seat) as state:
        end = state.seq + 1
    edge = min(end, next(each for each in (before, after, end) if each is not None))
    proposed: Iterable[Entry]
    if only == "starred":
        starred = await caller.table.read(seat, lambda play: {star.entry for star in play.all(Star)})
        beyond = (seq for seq in starred if (seq < edge if backwards else edge < seq < end))
        proposed = store.search.records(table, sorted(beyond, reverse=backwards))
    elif only or character:
        play = await _indexed(host, caller)
        tags = looking.tags_of_a_character(play, character) if character else [str(only)]
        proposed = store.search.with_a_tag(table, seat, tags, edge, backwards=backwards)
    else:
        proposed = store.before(table, edge) if backwards else store.after(table, edge)
    seen = (entry_view(entry, seat, with_changes=False) for entry in proposed)
    page: list[EntryView] = await asyncio.to_thread(
        list, islice((each for each in seen if looking.is_kept(only, each)), PAGE)
    )
    return JournalPage(entries=tuple(page[::-1] if backwards else page))


@router.get("/journal/index")
async def journal_index(caller: Caller, host: TheHost) -> looking.JournalIndex:
    """The sessions and their scenes, oldest first."""
    play, table, seat = await _indexed(host, caller), caller.table.id, caller.seat

    def work() -> looking.JournalIndex:
        landmarks = host.store.search.with_a_tag(table, seat, [looking.LANDMARK], 0, backwards=False)
        latest = journal_page(host.store.before(table, play.seq), seat, 1)
        earlier = (each for each in landmarks if latest and each.seq < latest[0].seq)
        return looking.index_of(play, (*earlier, *latest))

    return await host.searches.run(work)


@router.get("/search")
async def search(caller: Caller, host: TheHost, q: str = "") -> SearchReply:
    """What this seat can see that has the start of every word, whatever the case and accents."""
    query = words.Query.of(q)
    if not query.words:
        return SearchReply(hits=())
    play = await _indexed(host, caller)

    def work() -> SearchReply:
        proposed = host.store.search.with_words(caller.table.id, caller.seat, query.words)
        lines = islice(looking.hits_in_the_journal(play.game, caller.seat, query, proposed), PAGE)
        return SearchReply(hits=(*hits_at_the_table(play, query), *hits_in_the_rules(play, query), *lines))

    return await host.searches.run(work)


async def _indexed(host: Host, caller: Seated) -> Play:
    """The seat's view, once the index has every move that has been answered."""
    play = await caller.table.reader(caller.seat)
    await catch_up(host.store.search, host.searches, caller.table.id, play.game)
    return play
