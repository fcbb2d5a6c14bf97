"""Reading request bodies within their limits."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute

from rushlight.errors import Malformed, TooLarge
from rushlight.limits import limits
from rushlight.packs.files import parsed_json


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
        handle = super().get_route_handler()

        async def limited(original: Request) -> Response:
            request = _ReadRequest(original.scope, original.receive)
            sizes = {"imports": limits().import_bytes, "uploads": limits().file_bytes}
            route = self.path.rpartition("/")[2]
            request.raw = await _read(original, sizes.get(route, limits().move_bytes))
            if request.raw and route != "uploads":
                if "json" not in request.headers.get("content-type", ""):
                    raise Malformed("Send the body as JSON, with “Content-Type: application/json”.")
                request.data = parsed_json(request.raw)
            return await handle(request)

        return limited


async def _read(request: Request, most: int) -> bytes:
    too_large = TooLarge(f"This request’s body may be {most // 1024:,} KB at most.")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise too_large
    return bytes(body)
