"""The route for a campaign's chronicle."""

from datetime import timedelta, timezone
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Annotated

from fastapi import APIRouter, Query, Response

from rushlight.engine.audiences import DISPLAY_SEAT, GM_SEAT
from rushlight.printing import Paper
from rushlight.printing.chronicle import Form, gathered, write_chronicle
from rushlight.server.bodies import LimitedRoute
from rushlight.server.dependencies import Caller, TheHost
from rushlight.server.errors import RESPONSES
from rushlight.server.headers import download_of

router = APIRouter(prefix="/api/tables/{table}", route_class=LimitedRoute, responses=RESPONSES)


@router.get("/chronicle", response_class=Response)
async def chronicle(
    caller: Caller,
    host: TheHost,
    format: Form = "pdf",
    for_players: bool = False,
    brief: bool = False,
    paper: Paper = "a4",
    utc_offset: Annotated[int | None, Query(ge=-900, le=900, description="In minutes, for its dates.")] = None,
) -> Response:
    """The whole campaign, as a PDF or a zipped folder of Markdown. A player always gets everyone's version."""
    table, reader = caller.table.id, GM_SEAT if caller.seat == GM_SEAT and not for_players else DISPLAY_SEAT
    # A seat that has been removed is refused here.
    await caller.sight()
    zone = None if utc_offset is None else timezone(timedelta(minutes=utc_offset))

    def written() -> IO[bytes]:
        with host.store.seen_by(table, reader) as (sight, journal):
            found = gathered(sight, journal, brief=brief, zone=zone)
        file = TemporaryFile()  # noqa: SIM115 (the reply closes it)
        write_chronicle(found, file, format, paper, partial(host.store.blob, table))
        file.seek(0)
        return file

    return download_of(await host.files.run(written), f"application/{format}", f"chronicle.{format}")
