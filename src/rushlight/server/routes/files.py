"""Routes for the files that people bring to a table, and take away from it."""

import asyncio
from functools import partial
from hashlib import sha256
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from rushlight.engine import Malformed, Play, Upload
from rushlight.engine.audiences import GM_SEAT
from rushlight.engine.files import File
from rushlight.engine.making import make
from rushlight.engine.models import check_input
from rushlight.engine.prints import Wanted
from rushlight.engine.views import EntryView, entry_view
from rushlight.games.common.aids.bookmarks import pages
from rushlight.games.common.characters.adventurers import Adventurer, file_of
from rushlight.packs.files import decoded, parsed_json
from rushlight.printing import Paper, document_of, pdf
from rushlight.printing.journal import markdown
from rushlight.server.bodies import ANY_BYTES, LimitedRoute, Short
from rushlight.server.dependencies import Caller, TheHost
from rushlight.server.errors import RESPONSES
from rushlight.server.headers import download
from rushlight.store import Receipt

router = APIRouter(prefix="/api", route_class=LimitedRoute, responses=RESPONSES)


@router.post("/tables/{table}/uploads", openapi_extra={"requestBody": ANY_BYTES})
async def upload(
    caller: Caller, host: TheHost, request: Request, id: Short, move: Short, name: Short | None = None, args: str = "{}"
) -> EntryView:
    """Make a move that takes a `file`. The body is that file as it was saved, and `args` is JSON.

    With no `name` the body is the arguments, for a move whose text is too long for `/moves`.
    """
    raw = await request.body()
    given = parsed_json(args if name else raw)
    if not isinstance(given, dict):
        raise Malformed("args: this must be a JSON object.")
    check_input(given, "args", any_length=not name)
    async with caller.table.seen_by(caller.seat) as sight:
        chosen = sight.game.move(move, sight.settings.options)
    if name and (prepare := chosen.prepares):
        digest = await asyncio.to_thread(lambda: sha256(raw).hexdigest())
        receipt = Receipt.of(id, [move, given, name, digest])
        # A retry must not wait for every picture to be encoded again.
        if made := await caller.table.answered(caller.seat, receipt):
            return made
        # A vault takes a minute, and nobody's portrait should wait for it.
        queue = host.adventures if chosen.most_bytes == "adventure_bytes" else host.uploads
        given = given | {"file": await queue.run(lambda: prepare(Upload(name=name, data=raw)))}
        if queue is host.adventures:
            # Reading its text takes seconds too. The move, made on a copy, leaves the result with the file.
            play = (await caller.sight()).play()
            await queue.run(partial(make, play, chosen, given))
    elif name:
        given = given | {"file": {"name": name, "text": decoded(raw)}}
        receipt = Receipt.of(id, [move, given])
    else:
        receipt = Receipt.of(id, [move, given, None])
    return entry_view(await caller.table.move(caller.seat, move, given, None, receipt), caller.seat)


@router.get("/tables/{table}/characters/{character}")
async def character_file(caller: Caller, character: str) -> File:
    """A character as a file, which any table of the same game can bring in."""

    def write(play: Play) -> File:
        return file_of(play, play.named(Adventurer, character))

    return await caller.read(write)


@router.get("/tables/{table}/journal.md", response_class=Response)
async def journal_file(caller: Caller, host: TheHost, for_players: bool = False) -> Response:
    """The journal as Markdown. With `for_players`, it holds only what the whole table was told."""
    own = await caller.sight()
    sight = own.shared() if for_players else own
    history = sight.journal(host.store.before(caller.table.id, sight.seq + 1))
    text = await host.files.run(lambda: markdown(sight, history))
    return download(text, "text/markdown", "journal.md")


@router.get("/tables/{table}/prints/{what}", response_class=Response)
async def printed(
    caller: Caller,
    host: TheHost,
    what: str,
    paper: Paper = "a4",
    character: str | None = None,
    deck: Annotated[list[str] | None, Query()] = None,
    adventure: str | None = None,
) -> Response:
    """A PDF: `sheet`, blank or of a `character`; `rumors`, of every `deck` or some; an `adventure`; or a game's own."""
    wanted = Wanted(character, tuple(deck or ()), adventure)
    # The list of page numbers is the GM's, but anyone is told the pages of what is on their own print.
    async with caller.table.seen_by(GM_SEAT) as gms:
        known = pages(gms.play(), for_gm=caller.seat == GM_SEAT)
    play, picture = (await caller.sight()).play(), partial(host.store.blob, caller.table.id)
    content = await host.files.run(lambda: pdf(document_of(play, what, wanted, known), paper, picture))
    return download(content, "application/pdf", f"{what}.pdf")
