"""The live connection: a seat's view, then each entry that it may see. It also takes moves."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

import orjson
from pydantic import ValidationError
from starlette.routing import Match, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from rushlight.engine.models import explained
from rushlight.errors import Malformed, RushlightError, Unauthorized
from rushlight.limits import limits
from rushlight.packs.files import parsed_json
from rushlight.server.bodies import too_large
from rushlight.server.errors import FAULT, body_of, log, noted, status_of
from rushlight.server.host import Host, Seated
from rushlight.server.routes.play import MoveRequest
from rushlight.server.watchers import Watcher
from rushlight.server.wire import EXTENSION
from rushlight.store.devices import hashed

_TOKEN_WAIT = 10
_GOODBYE_WAIT = 2
_RECONNECT = 1012


@dataclass(frozen=True)
class _Greeting:
    token: str
    view: bool
    """A browser fetches its own, compressed and with progress to see."""
    brief: bool
    """The entry of its own move is to carry the move's id, in place of a second message."""


class LiveConnections:
    """Takes them before FastAPI's layers do, each of which would hold memory for as long as a connection lasts."""

    def __init__(self, app: ASGIApp, host: Host) -> None:
        self._app, self._host = app, host
        self._route = WebSocketRoute("/api/tables/{table}/live", _live)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        match, found = self._route.matches(scope)
        if match is Match.FULL:
            await _live(WebSocket(scope, receive, send), found["path_params"]["table"], self._host)
        else:
            await self._app(scope, receive, send)


async def _live(socket: WebSocket, table: str, host: Host) -> None:
    await socket.accept()
    # Starlette raises RuntimeError on sending to a socket that the other end has closed.
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        code, farewell = _RECONNECT, None
        try:
            await _serve(socket, table, host)
        except RushlightError as error:
            code, farewell = 4000 + status_of(error), noted(error)
        # A client that has stopped reading would keep this waiting for ever.
        async with asyncio.timeout(_GOODBYE_WAIT):
            if farewell:
                await socket.send_json(farewell)
            await socket.close(code)


async def _serve(socket: WebSocket, table: str, host: Host) -> None:
    greeting = await _greeting(socket)
    caller = await host.viewing(table, greeting.token)
    send_at_once = (socket.scope.get("extensions") or {}).get(EXTENSION, {}).get("send")
    watcher = Watcher(caller.seat, hashed(greeting.token), send_at_once)
    listener = _Listener(socket, caller, watcher, brief=greeting.brief)
    sending = listening = None
    try:
        if greeting.view:
            first = [(await caller.table.view(caller.seat, watcher)).model_dump_json()]
        else:
            first = [f'{{"watching":{await caller.table.watch(watcher)}}}']
        # The token may have been replaced while this connection waited for its view.
        await host.viewing(table, greeting.token)
        sending, listening = asyncio.create_task(_send(socket, first, watcher)), asyncio.create_task(listener.run())
        done, _ = await asyncio.wait([sending, listening, watcher.dropped], return_when=asyncio.FIRST_COMPLETED)
        for error in [each.exception() for each in done]:
            if error:
                raise error
    finally:
        watcher.drop()
        with suppress(ValueError):
            caller.table.watchers.remove(watcher)
        if sending:
            sending.cancel()
        # A move that has begun is finished and broadcast, even if its connection is lost.
        if listening and not listener.is_moving:
            listening.cancel()


async def _greeting(socket: WebSocket) -> _Greeting:
    try:
        said = orjson.loads(await asyncio.wait_for(_receive(socket), _TOKEN_WAIT))
    except (TimeoutError, orjson.JSONDecodeError):
        said = None
    if not (isinstance(said, dict) and isinstance(said.get("token"), str)):
        raise Unauthorized('The first message must be {"token": "…"}.')
    return _Greeting(said["token"], view=said.get("view") is not False, brief=said.get("brief") is True)


async def _receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return (message.get("text") or "").encode() or message.get("bytes") or b""


async def _send(socket: WebSocket, first: list[str], watcher: Watcher) -> None:
    # Popped, so that the connection does not hold a copy of its view for as long as it lasts.
    await socket.send_text(first.pop())
    while True:
        await socket.send_text(await watcher.next())


class _Listener:
    """Answers one connection's messages, in order."""

    def __init__(self, socket: WebSocket, caller: Seated, watcher: Watcher, *, brief: bool) -> None:
        self._socket, self._caller, self._watcher, self._brief = socket, caller, watcher, brief
        self.is_moving = False

    async def run(self) -> None:
        while not self._watcher.dropped.done():
            message = await _receive(self._socket)
            # Browsers cannot send WebSocket pings, so they find a dead connection by asking.
            if message == b"ping":
                self._watcher.send('{"pong":true}')
                continue
            self.is_moving = True
            reply = await self._answer(message)
            self.is_moving, self._watcher.awaited = False, None
            if reply:
                self._watcher.send(orjson.dumps(reply).decode())

    async def _answer(self, message: bytes) -> dict[str, object] | None:
        """None when the move's entry has said it all."""
        request_id = None
        try:
            if len(message) > limits().move_bytes:
                raise too_large(limits().move_bytes)
            data = parsed_json(message)
            if isinstance(data, dict) and isinstance(data.get("id"), str | int):
                request_id = data["id"]
            self._caller.require_a_person()
            try:
                body = MoveRequest.model_validate(data)
            except ValidationError as error:
                raise Malformed(explained(error)) from None
            receipt = body.receipt()
            if self._brief:
                self._watcher.awaited = receipt, request_id
            seq = (await self._caller.table.move(self._caller.seat, body.move, body.args, body.faces, receipt)).seq
            return None if self._brief and not self._watcher.awaited else {"id": request_id, "saved": seq}
        except RushlightError as error:
            return {"id": request_id, **noted(error)}
        except Exception:
            log.exception("A move failed.")
            return {"id": request_id, **body_of("internal", FAULT)}
