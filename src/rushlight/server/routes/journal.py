"""Routes for looking back: the journal with its filters and its index, and search."""

import asyncio
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Query

from rushlight.engine import Model
from rushlight.engine.views import PAGE, EntryView, Sight
from rushlight.errors import Malformed
from rushlight.games.common.campaign.stars import Star
from rushlight.games.common.search import journal as looking
from rushlight.games.common.search import words
from rushlight.games.common.search.hits import Hit, hits_at_the_table, hits_in_the_rules
from rushlight.games.common.search.indexing import LANDMARK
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
    more_before: int | None = None
    """Set if the journal has earlier hits. Ask again with this as `before`."""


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
    store, table, backwards, sight = host.store, caller.table.id, after is None, await caller.sight()
    end = sight.seq + 1
    edge = min(end, next(each for each in (before, after, end) if each is not None))
    if only == "starred":
        starred = {star.entry for star in sight.play().all(Star)}
        beyond = (seq for seq in starred if (seq < edge if backwards else edge < seq < end))
        seen = sight.journal(store.search.records(table, sorted(beyond, reverse=backwards)))
    elif only or character:
        await catch_up(store.search, host.searches, table, sight.game)
        tags = looking.tags_of_a_character(sight.play(), character) if character else [str(only)]
        seen = sight.journal(store.search.with_a_tag(table, sight.seat, tags, edge, backwards=backwards))
    else:
        seen = sight.journal(store.before(table, edge)) if backwards else sight.journal(store.after(table, edge))
    page: list[EntryView] = await asyncio.to_thread(
        list, islice((each for each in seen if looking.is_kept(only, each)), PAGE)
    )
    return JournalPage(entries=tuple(page[::-1] if backwards else page))


@router.get("/journal/index")
async def journal_index(caller: Caller, host: TheHost) -> looking.JournalIndex:
    """The sessions and their scenes, oldest first."""
    sight, store, table = await _indexed(host, caller), host.store, caller.table.id

    def work() -> looking.JournalIndex:
        landmarks = sight.journal(store.search.with_a_tag(table, sight.seat, [LANDMARK], 0, backwards=False))
        latest = list(islice(sight.journal(store.before(table, sight.seq + 1)), 1))
        earlier = (each for each in landmarks if latest and each.seq < latest[0].seq)
        return looking.index_of(sight.play(), (*earlier, *latest))

    return await host.searches.run(work)


@router.get("/search")
async def search(caller: Caller, host: TheHost, q: str = "", before: Seq = None) -> SearchReply:
    """What this seat can see that has the start of every word, whatever the case and accents.

    With `before`, it gives only the journal's hits, from the entries before that `seq`.
    """
    query = words.Query.of(q)
    if not query.words:
        return SearchReply(hits=())
    sight = await _indexed(host, caller)

    def work() -> SearchReply:
        play = sight.play()
        proposed = sight.journal(host.store.search.with_words(caller.table.id, sight.seat, query.words, before))
        found = looking.hits_in_the_journal(sight.game, query, proposed)
        lines = list(islice(found, PAGE))
        things = (*hits_at_the_table(play, query), *hits_in_the_rules(play, query)) if before is None else ()
        return SearchReply(hits=(*things, *lines), more_before=lines[-1].seq if next(found, None) else None)

    return await host.searches.run(work)


async def _indexed(host: Host, caller: Seated) -> Sight:
    """The seat's sight, once the index has every move that has been answered."""
    sight = await caller.sight()
    await catch_up(host.store.search, host.searches, caller.table.id, sight.game)
    return sight
