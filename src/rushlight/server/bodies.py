"""Reading request bodies within their limits."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import nullcontext
from io import BytesIO
from tempfile import TemporaryFile
from typing import IO, Annotated, Any

from fastapi import Query, Request, Response
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect

from rushlight.engine.models import Model
from rushlight.errors import Malformed, StoreError, TooFast, TooLarge
from rushlight.limits import limits
from rushlight.packs.files import parsed_json
from rushlight.wording import clipped, megabytes

_IMPORTS_AT_ONCE = 3
_SILENCE = 30
"""Seconds."""

Short = Annotated[str, Query(min_length=1, max_length=200)]

ANY_BYTES = {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}


class Body(Model, defer_build=False):
    """FastAPI warns about a request's model that is built late."""


class _ReadRequest(Request):
    """A request whose body has been read and checked."""

    raw = b""
    data: Any = None

    async def body(self) -> bytes:
        return self.raw

    async def json(self) -> Any:
        return self.data


class LimitedRoute(APIRoute):
    """Stops reading at the limit. orjson then refuses broken characters and runaway nesting."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle, route = super().get_route_handler(), self.path.rpartition("/")[2]

        imports = asyncio.Semaphore(_IMPORTS_AT_ONCE)

        async def limited(original: Request) -> Response:
            request = _ReadRequest(original.scope, original.receive)
            # Before the body is read, or a stranger could make the server hold a whole import.
            if route in ("tables", "imports"):
                key = request.headers.get("authorization", "").partition(" ")[2]
                await request.app.state.host.require_leave_to_open(address_of(request), key)
            if route == "imports":
                return await answer_an_import(original, request)
            if route == "uploads":
                return await answer_an_upload(original, request)
            body = BytesIO()
            await _read(original, body, limits().move_bytes)
            request.raw = body.getvalue()
            if request.raw:
                _require_json(request)
                request.data = parsed_json(request.raw)
            return await handle(request)

        async def answer_an_upload(original: Request, request: _ReadRequest) -> Response:
            most, body = await _most_bytes(request), BytesIO()
            is_large = most > max(limits().picture_bytes, limits().file_bytes)
            if is_large and imports.locked():
                raise TooFast(f"{_IMPORTS_AT_ONCE} adventures are being read already. Try again in a moment.")
            async with imports if is_large else nullcontext():
                await _read(original, body, most, request.query_params.get("name", ""))
                request.raw = body.getvalue()
                return await handle(request)

        async def answer_an_import(original: Request, request: _ReadRequest) -> Response:
            """It may have hundreds of megabytes, so it waits in a file."""
            if imports.locked():
                raise TooFast(f"{_IMPORTS_AT_ONCE} tables are being imported already. Try again in a moment.")
            async with imports:
                with TemporaryFile() as request.state.file:
                    await _read(original, request.state.file, limits().import_bytes)
                    if request.state.file.tell():
                        _require_json(request)
                    return await handle(request)

        return limited


async def _most_bytes(request: Request) -> int:
    """Only someone with a seat gets more than a text file's limit, and only for a move that is theirs to make."""
    token = request.headers.get("authorization", "").partition(" ")[2]
    caller = await request.app.state.host.seated(request.path_params["table"], token)
    route, asked = request.url.path.split("/")[-2], request.query_params
    if route == "adventures":
        caller.require_gm()
        return limits().adventure_bytes
    if route == "d20" or not asked.get("name"):
        return limits().file_bytes
    async with caller.table.seen_by(caller.seat) as sight:
        move = sight.game.rulebook(sight.settings.options).moves.get(asked.get("move", ""))
    if move and move.gm_only and move.prepares:
        caller.require_gm()
    return int(getattr(limits(), move.most_bytes if move else "file_bytes"))


def _require_json(request: Request) -> None:
    """Another site's page can send a form here, but not JSON."""
    if "json" not in request.headers.get("content-type", "").partition(";")[0]:
        raise Malformed("Send the body as JSON, with “Content-Type: application/json”.")


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


def too_large(most: int, file: str = "") -> TooLarge:
    return TooLarge(f"{clipped(file, 200) or 'This request’s body'} may be {megabytes(most)} at most.")


async def _read(request: Request, body: IO[bytes], most: int, file: str = "") -> None:
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large(most, file)
    try:
        async with asyncio.timeout(_SILENCE) as patience:
            async for chunk in request.stream():
                body.write(chunk)
                if body.tell() > most:
                    raise too_large(most, file)
                patience.reschedule(asyncio.get_running_loop().time() + _SILENCE)
    except (TimeoutError, ClientDisconnect):
        raise Malformed("The request’s body stopped coming before its end.") from None
    except OSError as error:
        raise StoreError(f"The server cannot write a temporary file: {error.strerror}.") from None
