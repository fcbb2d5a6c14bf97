"""Routes for the files that people bring to a table, and take away from it."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from rushlight.engine import Malformed, Play
from rushlight.engine.files import File
from rushlight.engine.models import check_input
from rushlight.engine.views import EntryView
from rushlight.games.common.adventurers import Adventurer, file_of
from rushlight.packs.files import decoded, parsed_json
from rushlight.server.bodies import LimitedRoute
from rushlight.server.dependencies import Caller
from rushlight.server.errors import RESPONSES
from rushlight.store import Receipt

router = APIRouter(prefix="/api", route_class=LimitedRoute, responses=RESPONSES)

Short = Annotated[str, Query(min_length=1, max_length=200)]

_ANY_BYTES = {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}


@router.post("/tables/{table}/uploads", openapi_extra={"requestBody": _ANY_BYTES})
async def upload(caller: Caller, request: Request, id: Short, move: Short, name: Short, args: str = "{}") -> EntryView:
    """Make a move that takes a `file`. The body is that file as it was saved, and `args` is JSON."""
    others = parsed_json(args)
    if not isinstance(others, dict):
        raise Malformed("args: this must be a JSON object.")
    check_input(others, "args")
    given = others | {"file": {"name": name, "text": decoded(await request.body())}}
    return await caller.table.move(caller.seat, move, given, None, Receipt.of(id, [move, given]))


@router.get("/tables/{table}/characters/{character}")
async def character_file(caller: Caller, character: str) -> File:
    """A character as a file, which any table of the same game can bring in."""

    def write(play: Play) -> File:
        return file_of(play, play.named(Adventurer, character))

    return await caller.table.read(caller.seat, write)
