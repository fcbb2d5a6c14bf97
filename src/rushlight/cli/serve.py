"""`rushlight serve`."""

import errno
import gc
import ipaddress
import os
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from rushlight.cli.addresses import PublicUrl, public_address
from rushlight.cli.shared import Database
from rushlight.errors import Malformed, Refused
from rushlight.limits import limits

if TYPE_CHECKING:
    from fastapi import FastAPI

DEFAULT_PORT = 8420

_TURN, _TURN_WHILE_LOADING = 0.001, 0.0001
"""Seconds. While a thread counts odds or imports, the event loop waits this long for each turn."""
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "wg", "hyper-v", "virtualbox", "vmware")


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on. 0 takes any free one.")
    ] = DEFAULT_PORT,
    db: Database = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on your network join.")] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    key: Annotated[str | None, typer.Option(help="Ask for this before opening a table. Or set RUSHLIGHT_KEY.")] = None,
    no_backups: Annotated[bool, typer.Option("--no-backups", help="Do not make a backup each day.")] = False,
    public_url: PublicUrl = None,
) -> None:
    """Start the table."""
    key = key or os.environ.get("RUSHLIGHT_KEY")
    if key and not (key.isascii() and key.isprintable() and key == key.strip()):
        raise Malformed("The key travels in a header, so it takes only ASCII, with no space at either end.")
    public_url = public_address(public_url)
    listener = _listen("0.0.0.0" if lan else "127.0.0.1", port)
    port = listener.getsockname()[1]

    # The collector then pauses loading and play less often.
    gc.set_threshold(20_000, 20, 20)

    import uvicorn

    from rushlight.server.porch import Porch
    from rushlight.server.wire import Wire
    from rushlight.store import default_database
    from rushlight.store.host_secret import host_secret
    from rushlight.store.migrating import open_database

    database = open_database(db or os.environ.get("RUSHLIGHT_DB") or default_database())
    secret = host_secret(database)
    nearby = [f"http://{address}:{port}" for address in _lan_addresses()] if lan else []

    def build() -> "FastAPI":
        from rushlight.server import create_app
        from rushlight.store import Store

        app = create_app(
            Store(database),
            public_url=public_url or next(iter(nearby), None),
            key=key,
            daily_backups=not no_backups,
            is_public=bool(public_url),
        )
        sys.setswitchinterval(_TURN)
        return app

    local = f"http://localhost:{port}"
    print(f"Rushlight is lit at {local}\nTables are saved in {database.name}")
    if nearby:
        print(f"On your network: {', or '.join(nearby)}")
    if public_url:
        print(f"Players reach it at {public_url}")
    if public_url or nearby:
        import segno

        segno.make(public_url or nearby[0], micro=False).terminal(compact=True)
    elif lan:
        print("This computer seems to be on no network, so no other device can join yet.")
    else:
        print("Only this computer can reach it. To let phones join, start it with --lan.")
    print(f"The host's link opens every table, so keep it to yourself: {local}/#{secret}")
    if public_url:
        print(f"From another device, it is {public_url}/#{secret}")
    print("Press Ctrl+C to stop.", flush=True)
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(f"{local}/#{secret}",), daemon=True).start()
    config = uvicorn.Config(
        Porch(build),
        log_level="warning",
        access_log=False,
        ws=Wire,
        # Compression would cost each connection memory, and each broadcast its time once for every seat.
        ws_per_message_deflate=False,
        # A message that is somewhat too large is still read, so that it can be refused in words.
        ws_max_size=4 * limits().move_bytes,
        timeout_graceful_shutdown=3,
    )
    sys.setswitchinterval(_TURN_WHILE_LOADING)
    server = uvicorn.Server(config)
    # Closing the terminal stops it as cleanly as Ctrl+C does, unless it was started with nohup.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, server.handle_exit)
    with suppress(KeyboardInterrupt):
        server.run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refused(
                f"Port {port} is in use, perhaps by another Rushlight. Stop that, or pick another with --port."
            ) from None
        raise Refused(f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}.") from None
    # Accepted connections inherit this. Without it a small reply can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _lan_addresses() -> list[str]:
    """This computer's addresses, with the likeliest home network first."""
    import ifaddr

    found = []
    for adapter in ifaddr.get_adapters():
        for address in (ipaddress.IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
                found.append((virtual, not str(address).startswith("192.168."), str(address)))
    return [address for *_, address in sorted(found)]
