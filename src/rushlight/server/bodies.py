"""Reading request bodies within their limits."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect

from rushlight.engine.models import Model
from rushlight.errors import Malformed, TooFast, TooLarge
from rushlight.limits import limits
from rushlight.packs.files import parsed_json

_IMPORTS_AT_ONCE = 3
_SILENCE = 30
"""Seconds."""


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

        # Each may hold hundreds of megabytes.
        imports = asyncio.Semaphore(_IMPORTS_AT_ONCE)

        async def limited(original: Request) -> Response:
            request = _ReadRequest(original.scope, original.receive)
            # Before the body is read, or a stranger could make the server hold a whole import.
            if route in ("tables", "imports"):
                key = request.headers.get("authorization", "").partition(" ")[2]
                request.app.state.host.require_key(address_of(request), key)
            if route != "imports":
                return await answer(original, request)
            if imports.locked():
                raise TooFast(f"{_IMPORTS_AT_ONCE} tables are being imported already. Try again in a moment.")
            async with imports:
                return await answer(original, request)

        async def answer(original: Request, request: _ReadRequest) -> Response:
            files = {"imports": limits().import_bytes, "uploads": limits().file_bytes}
            request.raw = await _read(original, files.get(route, limits().move_bytes))
            # Another site's page can send a form here, but not JSON.
            is_json = "json" in request.headers.get("content-type", "").partition(";")[0]
            if request.raw and route != "uploads" and not is_json:
                raise Malformed("Send the body as JSON, with “Content-Type: application/json”.")
            if request.raw and route not in files:
                request.data = parsed_json(request.raw)
            return await handle(request)

        return limited


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


def too_large(most: int) -> TooLarge:
    size = f"{most // 2**20:,} MB" if most % 2**20 == 0 else f"{most // 1024:,} KB"
    return TooLarge(f"This request’s body may be {size} at most.")


async def _read(request: Request, most: int) -> bytes:
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large(most)
    body = bytearray()
    try:
        async with asyncio.timeout(_SILENCE) as patience:
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large(most)
                patience.reschedule(asyncio.get_running_loop().time() + _SILENCE)
    except (TimeoutError, ClientDisconnect):
        raise Malformed("The request’s body stopped coming before its end.") from None
    return bytes(body)
