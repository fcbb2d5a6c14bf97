"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from rushlight.dice.sources import DiceSource, SecureDice
from rushlight.server import d20_routes, file_routes, play_routes, sockets, table_routes
from rushlight.server.errors import handle_errors
from rushlight.server.host import Host
from rushlight.server.pages import serve_pages
from rushlight.store import Store


def create_app(store: Store, *, dice: DiceSource | None = None, public_url: str | None = None) -> FastAPI:
    """`public_url` is the address that other devices reach this server at, for links and QR codes."""
    host = Host(store, dice or SecureDice(), public_url)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        host.close()

    # FastAPI's own documentation pages load scripts from the internet.
    app = FastAPI(title="Rushlight", version="1", lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.host = host
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=6)
    handle_errors(app)
    for router in (table_routes.router, play_routes.router, file_routes.router, sockets.router):
        app.include_router(router)
    app.include_router(d20_routes.router)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    serve_pages(app)
    return app
