"""The live connection: a seat's view, then each entry that it may see."""

import asyncio
from contextlib import suppress

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from rushlight.errors import Malformed, RushlightError, Unauthorized
from rushlight.server.dependencies import TheHost
from rushlight.server.errors import body_of, status_of
from rushlight.server.host import Host
from rushlight.server.live import Watcher

router = APIRouter()

_TOKEN_WAIT = 10
_RECHECK_EVERY = 15
_RECONNECT = 1012


@router.websocket("/api/tables/{table}/live")
async def live(socket: WebSocket, table: str, host: TheHost) -> None:
    await socket.accept()
    # Starlette raises RuntimeError on sending to a socket that the other end has closed.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            await _serve(socket, table, host)
            await socket.close(_RECONNECT)
        except RushlightError as error:
            await socket.send_json(body_of(error.code, str(error)))
            await socket.close(4000 + status_of(error))


async def _serve(socket: WebSocket, table: str, host: Host) -> None:
    token = await _token(socket)
    caller = await host.seated(table, token)
    watcher = Watcher(caller.seat)
    tasks: list[asyncio.Task[object]] = []
    try:
        view = await caller.table.view(caller.seat, watcher)
        # The token may have been replaced while this connection waited for its view.
        await host.seated(table, token)
        await socket.send_text(view.model_dump_json())
        jobs = (_send(socket, watcher), _listen(socket, watcher), _recheck(host, table, token), watcher.dropped.wait())
        tasks = [asyncio.create_task(job) for job in jobs]
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for error in [task.exception() for task in done]:
            if error:
                raise error
    finally:
        caller.table.watchers.discard(watcher)
        for task in tasks:
            task.cancel()


async def _token(socket: WebSocket) -> str:
    try:
        token = orjson.loads(await asyncio.wait_for(_receive(socket), _TOKEN_WAIT))["token"]
    except (TimeoutError, orjson.JSONDecodeError, KeyError, TypeError):
        token = None
    if not isinstance(token, str):
        raise Unauthorized('The first message must be {"token": "…"}.')
    return token


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _send(socket: WebSocket, watcher: Watcher) -> None:
    while True:
        await socket.send_text(await watcher.outbox.get())


async def _listen(socket: WebSocket, watcher: Watcher) -> None:
    """Browsers cannot send WebSocket pings, so they find a dead connection by asking."""
    while True:
        if await _receive(socket) == "ping":
            watcher.send('{"pong":true}')
        else:
            hint = 'This connection takes only "ping". Moves go to POST /api/tables/{table}/moves.'
            watcher.send(orjson.dumps(body_of(Malformed.code, hint)).decode())


async def _recheck(host: Host, table: str, token: str) -> None:
    """`rushlight tables --new-link` replaces a token from another process."""
    while True:
        await asyncio.sleep(_RECHECK_EVERY)
        await host.seated(table, token)
