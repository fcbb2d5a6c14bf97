"""Routes for downloading packs, and for seeing what an upload would do to them."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import SerializeAsAny

from rushlight.engine import Game, Model, Play, Upload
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


class PackInForce(Model):
    entries: tuple[SerializeAsAny[Model], ...]
    struck: tuple[SerializeAsAny[Model], ...]
    """The table does without these, but a character may still carry one."""
    own: tuple[str, ...]
    """The names of those that the table has written or changed."""
    missing: int
    """How many built-in ones are struck."""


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
    file, copy = Upload(name=name, data=await request.body()), (await caller.sight()).play()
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

    return await _pack_file(host, *await caller.read(entries), format)


@router.get("/tables/{table}/packs/{pack}/entries")
async def entries_in_force(caller: Caller, pack: str) -> PackInForce:
    """The built-in entries with this table's own laid over them, as far as this seat may see them."""

    def in_force(play: Play) -> PackInForce:
        chosen = find_pack(play.game, pack)
        entries, house = chosen.at(play), chosen.house(play)
        return PackInForce(
            entries=tuple(entries.values()),
            struck=tuple(entries[name] for name in house.struck if name in entries),
            own=tuple(house.entries),
            missing=sum(name in chosen.builtin for name in house.struck),
        )

    return await caller.read(in_force)


@router.get("/tables/{table}/packs/{pack}/sentences")
async def own_entries_in_words(caller: Caller, pack: str) -> dict[str, str]:
    """What each of this table's own entries in a pack does, by name, as far as this seat may see them."""

    def sentences(play: Play) -> dict[str, str]:
        chosen = find_pack(play.game, pack)
        own = chosen.house(play).entries
        return {name: described(play, chosen, entry) for name, entry in chosen.at(play).items() if name in own}

    return await caller.read(sentences)


@router.get("/games/{game}/pack-schema")
async def pack_schema(host: TheHost, game: str) -> dict[str, Any]:
    """The JSON Schema of a game's pack files."""
    rules = await loaded(game)
    return await host.files.run(lambda: file_schema(rules))


async def _pack_file(host: TheHost, game: Game, pack: Pack[Any], entries: list[PackEntry], kind: Format) -> Response:
    content = await host.files.run(lambda: as_file(game, pack, entries, kind))
    return download(content, _MEDIA.get(kind, f"application/{kind}"), f"{pack.id}.{kind}")
