"""The ASGI application."""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from typing import Any

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from rushlight.dice.sources import DiceSource, SecureDice
from rushlight.server.backups import backing_up_daily
from rushlight.server.errors import handle_errors
from rushlight.server.headers import StrictHeaders
from rushlight.server.host import Host
from rushlight.server.pages import page_routes
from rushlight.server.routes import ROUTERS
from rushlight.server.searching import keep_up
from rushlight.server.sockets import LiveConnections
from rushlight.store import Store


def create_app(
    store: Store,
    *,
    dice: DiceSource | None = None,
    public_url: str | None = None,
    key: str | None = None,
    daily_backups: bool = False,
    is_public: bool = False,
) -> FastAPI:
    """`public_url` is the address that other devices reach this server at, for links and QR codes.

    With a `key`, only those who know it can open or import a table, and the host. With `is_public`, every link is
    made from `public_url` whatever a request's headers say, and without a key only the host can open or import one.
    """
    host = Host(store, dice or SecureDice(), public_url, key, is_public=is_public)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        # The collector then leaves the code alone, and pauses play less often and for less long.
        gc.collect()
        gc.freeze()
        tending = asyncio.create_task(host.tables.tend())
        indexing = asyncio.create_task(keep_up(store.search, host.searches, host.tables.watched))
        async with host.discord.running(), backing_up_daily(store) if daily_backups else nullcontext():
            yield
        tending.cancel()
        indexing.cancel()
        host.close()

    # FastAPI's own documentation pages load scripts from the internet.
    app = FastAPI(title="Rushlight", version="1", lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.host = host
    app.add_middleware(GZipMiddleware, minimum_size=1024, compresslevel=6)
    app.add_middleware(StrictHeaders)
    app.add_middleware(LiveConnections, host)
    handle_errors(app)
    for router in ROUTERS:
        app.include_router(router)

    @app.get("/healthz")
    async def health() -> dict[str, str | int]:
        """That the process answers, and how many tables it has in memory."""
        return {"status": "ok", "tables": len(host.tables)}

    # A piece and a pack's entry have the fields of their kind too, which the game's own schemas describe.
    def described() -> dict[str, Any]:
        schema = FastAPI.openapi(app)
        for name in ("Piece", "Model"):
            schema["components"]["schemas"][name]["additionalProperties"] = True
        return schema

    app.openapi = described  # type: ignore[method-assign]
    app.router.routes += page_routes()
    return app
