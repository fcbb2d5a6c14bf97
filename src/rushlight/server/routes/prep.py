"""Routes for adventures, their texts and their pictures."""

import asyncio
from functools import lru_cache, partial
from tempfile import TemporaryFile
from typing import IO, Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from rushlight.engine import Model, Play, Upload
from rushlight.engine.models import Untitled
from rushlight.games.common.adventures.looking_over import AdventureFound, found_in
from rushlight.games.common.adventures.parcels import unpacked
from rushlight.games.common.adventures.prepared import Adventure
from rushlight.games.common.adventures.reading import Split, read_adventure
from rushlight.games.common.adventures.staging import staging_of
from rushlight.games.common.adventures.texts import DrawnText, drawn
from rushlight.games.common.adventures.writing import folder_of
from rushlight.games.common.characters.bestiary import find_bestiary
from rushlight.games.common.pictures.encoding import WIDTHS, measured, narrowed
from rushlight.games.common.pictures.images import Picture
from rushlight.limits import limits
from rushlight.server.bodies import ANY_BYTES, LimitedRoute, Short
from rushlight.server.dependencies import Caller, TheHost, Viewer
from rushlight.server.errors import RESPONSES
from rushlight.server.headers import download_of
from rushlight.store import Store

router = APIRouter(prefix="/api/tables/{table}", route_class=LimitedRoute, responses=RESPONSES)


class PrepInfo(Model):
    settings: dict[str, Any]
    """The JSON Schema of a scene's settings."""
    bestiary: str
    """The pack that foes come from."""
    longest_text: int


@router.get("/prep")
async def prep(caller: Caller) -> PrepInfo:
    """What this game's prepared scenes can hold."""

    def info(play: Play) -> PrepInfo:
        bestiary, schema = (
            find_bestiary(play.game),
            staging_of(play.game).settings.model_json_schema(schema_generator=Untitled),
        )
        return PrepInfo(settings=schema, bestiary=bestiary.pack.id if bestiary else "", longest_text=limits().chapter)

    return await caller.read(info)


@router.get("/texts/{piece}", response_model_exclude_defaults=True)
async def text(caller: Viewer, host: TheHost, piece: str) -> DrawnText:
    """A note's or a scene's Markdown as a tree, with the links that this seat can follow, and what links to it."""
    return await host.texts.run(await caller.read(partial(drawn, piece_id=piece)))


@router.get("/images/{image}", response_class=Response)
async def image(
    caller: Viewer, host: TheHost, image: str, width: Annotated[int | None, Query(ge=1)] = None
) -> Response:
    """A picture or a portrait, as WebP. With `width`, in the least of a few sizes that is as wide as that."""
    picture = await caller.read(lambda play: play.named(Picture, image))
    if size := next((each for each in WIDTHS if width and width <= each < picture.width), None):
        data = await host.pictures.run(lambda: _narrowed(host.store, caller.table.id, picture.hash, size))
    else:
        data = await asyncio.to_thread(host.store.blob, caller.table.id, picture.hash)
    return Response(data, media_type="image/webp")


@lru_cache(maxsize=48)
def _narrowed(store: Store, table: str, digest: str, width: int) -> bytes:
    """Every phone asks for a picture at the moment that it is shown."""
    return narrowed(store.blob(table, digest), width)


@router.post("/adventures/uploads", openapi_extra={"requestBody": ANY_BYTES})
async def look_over(
    caller: Caller,
    host: TheHost,
    request: Request,
    name: Short,
    scenes: Split | None = None,
    main: str = "",
    folder: str = "",
    called: Annotated[str | None, Query(min_length=1, max_length=120)] = None,
    chapter: str | None = None,
) -> AdventureFound:
    """What `adventure.upload` and `paste.add` would make of a file. The table does not change."""
    caller.require_gm()
    play, file = (await caller.sight()).play(), Upload(name=name, data=await request.body())

    def look() -> AdventureFound:
        parcel = unpacked(file, measured).parcel
        reading = read_adventure(play, parcel, split=scenes, main=main, folder=folder, chapter=chapter)
        return found_in(play, parcel, reading, called)

    return await host.adventures.run(look)


@router.get("/adventures/{adventure}", response_class=Response)
async def adventure_file(caller: Caller, host: TheHost, adventure: str) -> Response:
    """An adventure as a zipped folder, with its pictures, its foes and the table's house rules."""
    play = (await caller.sight()).play()

    def zipped() -> IO[bytes]:
        folder, file = folder_of(play, play.named(Adventure, adventure)), TemporaryFile()  # noqa: SIM115 (the reply closes it)
        folder.zip_into(file, partial(host.store.blob, caller.table.id))
        file.seek(0)
        return file

    return download_of(await host.files.run(zipped), "application/zip", "adventure.zip")
