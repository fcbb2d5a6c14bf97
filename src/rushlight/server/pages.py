"""Serving the browser client."""

from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles

STATIC = Path(__file__).parent / "static"


def serve_pages(app: FastAPI) -> None:
    async def page() -> Response:
        if not (STATIC / "index.html").exists():
            return PlainTextResponse("The browser client is not built. Run scripts/start.", 503)
        return FileResponse(STATIC / "index.html")

    for path in ("/", "/credits", "/odds", "/t/{table}", "/join/{table}"):
        app.add_api_route(path, page, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=STATIC, check_dir=False))
