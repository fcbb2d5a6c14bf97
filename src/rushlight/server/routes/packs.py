"""Routes for downloading packs, and for seeing what an upload would do to them."""

from typing import Any

from fastapi import APIRouter, Request, Response

from rushlight.engine import Game, Play, Upload
from rushlight.games.common.game_data.pack_changes import UploadPreview, preview_of
from rushlight.games.common.house_rules.showing import described
from rushlight.packs import Pack, PackEntry, find_pack
from rushlight.packs.writing import Format, as_file, file_schema
from rushlight.server.bodies import ANY_BYTES, LimitedRoute, Short
from rushlight.server.dependencies import Caller, TheHost
from rushlight.server.errors import RESPONSES
from rushlight.server.headers import download
from rushlight.server.host import loaded

router = APIRouter(prefix="/api", route_class=LimitedRoute, responses=RESPONSES)

_MEDIA = {"csv": "text/csv", "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}


@router.post("/tables/{table}/packs/uploads", openapi_extra={"requestBody": ANY_BYTES})
async def look_over_a_pack(
    caller: Caller,
    host: TheHost,
    request: Request,
    name: Short,
    pack: str = "",
    replace: bool = False,
    corrects: bool = True,
) -> UploadPreview:
    """What `pack.upload` would add, change and remove, for the GM. The table does not change."""
    caller.require_gm()
    file, copy = Upload(name=name, data=await request.body()), await caller.table.reader(caller.seat)
    return await host.files.run(lambda: preview_of(copy, file, pack, replace=replace, corrects=corrects))


@router.get("/games/{game}/packs/{pack}", response_class=Response)
async def built_in_pack(host: TheHost, game: str, pack: str, format: Format = "yaml") -> Response:
    """A built-in pack, as a file to edit and upload."""
    rules = await loaded(game)
    chosen = find_pack(rules, pack)
    return await _pack_file(host, rules, chosen, list(chosen.builtin.values()), format)


@router.get("/tables/{table}/packs/{pack}", response_class=Response)
async def pack_in_force(caller: Caller, host: TheHost, pack: str, format: Format = "yaml") -> Response:
    """A pack with this table's own entries, as far as this seat may see them."""

    def entries(play: Play) -> tuple[Game, Pack[Any], list[PackEntry]]:
        chosen = find_pack(play.game, pack)
        return play.game, chosen, list(chosen.at(play).values())

    return await _pack_file(host, *await caller.table.read(caller.seat, entries), format)


@router.get("/tables/{table}/packs/{pack}/sentences")
async def own_entries_in_words(caller: Caller, pack: str) -> dict[str, str]:
    """What each of this table's own entries in a pack does, by name, as far as this seat may see them."""

    def sentences(play: Play) -> dict[str, str]:
        chosen = find_pack(play.game, pack)
        own = chosen.house(play).entries
        return {name: described(play, chosen, entry) for name, entry in chosen.at(play).items() if name in own}

    return await caller.table.read(caller.seat, sentences)


@router.get("/games/{game}/pack-schema")
async def pack_schema(host: TheHost, game: str) -> dict[str, Any]:
    """The JSON Schema of a game's pack files."""
    rules = await loaded(game)
    return await host.files.run(lambda: file_schema(rules))


async def _pack_file(host: TheHost, game: Game, pack: Pack[Any], entries: list[PackEntry], kind: Format) -> Response:
    content = await host.files.run(lambda: as_file(game, pack, entries, kind))
    return download(content, _MEDIA.get(kind, f"application/{kind}"), f"{pack.id}.{kind}")
