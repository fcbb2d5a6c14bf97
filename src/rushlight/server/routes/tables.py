"""Routes for opening tables, and moving them in and out."""

import asyncio

from fastapi import APIRouter, Request, Response

from rushlight.engine.models import Model
from rushlight.games.catalog import Catalog, GameInfo, catalog, players_catalog
from rushlight.games.listing import fresh_listing, written_listing
from rushlight.server.bodies import Body, LimitedRoute
from rushlight.server.dependencies import Caller, TheHost
from rushlight.server.errors import RESPONSES
from rushlight.server.headers import download_of, spooled
from rushlight.server.host import Openers, loaded
from rushlight.store import archive
from rushlight.store.archive_files import exported, imported
from rushlight.store.copying import add_imported
from rushlight.store.store import Opened

router = APIRouter(prefix="/api", route_class=LimitedRoute, responses=RESPONSES)

_AN_EXPORT = {"required": True, "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Archive"}}}}


class NewTable(Body):
    game: str
    name: str
    options: tuple[str, ...] | None = None
    demo: bool = False
    """Lay out the game's ready adventure."""


class Welcome(Model):
    openers: Openers
    """Who may open or import a table: anyone, whoever has the key, or only the host."""


@router.get("/welcome")
async def welcome(host: TheHost) -> Welcome:
    """Who may open or import a table: `anyone`, those with the `key`, or only the `host`."""
    return Welcome(openers=host.openers)


@router.get("/games", response_model=list[GameInfo])
async def games() -> Response:
    """List the games."""
    return Response(written_listing() or await asyncio.to_thread(fresh_listing), media_type="application/json")


@router.get("/games/{game}")
async def game(game: str, for_players: bool = False) -> Catalog:
    """A game's moves, piece kinds and packs, each with its JSON Schema. `for_players` leaves out the GM's."""
    return (players_catalog if for_players else catalog)(await loaded(game))


@router.post("/tables", status_code=201)
async def new_table(host: TheHost, body: NewTable) -> Opened:
    """Open a new table. The `token` is its GM's."""
    return await host.create(body.game, body.name, body.options or (), demo=body.demo)


@router.get("/tables/{table}/export", response_model=archive.Archive)
async def export(caller: Caller, host: TheHost) -> Response:
    """One file of all that this seat may see."""
    file = await host.files.run(lambda: spooled(exported(host.store, caller.table.id, caller.seat)))
    return download_of(file, "application/json", f"rushlight-{caller.table.id}.json")


@router.post("/imports", status_code=201, openapi_extra={"requestBody": _AN_EXPORT})
async def import_table(host: TheHost, request: Request, rename: bool = False) -> Opened:
    """Make a new table from an exported file. Nothing is overwritten. `rename` changes a name that is in use."""
    return await host.files.run(lambda: add_imported(host.store, *imported(request.state.file), rename=rename))
