"""Every route, from the server's OpenAPI description."""

import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from rushlight.server import create_app
from rushlight.store import Store

from .markdown import code, paragraphs, table

Schema = dict[str, Any]

OPENING = """# Routes

This page lists every route, with the top-level fields of its body and its reply. A `?` after a field of a body means
that you can leave it out. [The HTTP API](http-api.md) explains tokens, retries, offers and errors, and a running server
has the full schemas at `/openapi.json`."""

SECTIONS = {
    "/api/tables/{table}": "At a table\n\nThese paths follow `/api/tables/{table}`, and most take a seat's token.",
    "/api/host": "For the host\n\nThese paths follow `/api/host`, and take the host's secret.",
    "": "Without a table",
}


def described() -> Schema:
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder) / "empty.sqlite3")) as store:
        return create_app(store).openapi()


def fields(message: Schema, api: Schema, *, mark_optional: bool) -> str:
    schema: Schema = next((each.get("schema", {}) for each in message.get("content", {}).values()), {})
    reference = schema.get("items", schema).get("$ref")
    if not reference:
        return "A file" if schema.get("type") == "string" else ""
    model = api["components"]["schemas"][reference.rpartition("/")[2]]
    optional = set(model["properties"]) - set(model.get("required", ())) if mark_optional else ()
    names = code(f"{name}?" if name in optional else name for name in model["properties"])
    return f"A list, each with {names}" if "items" in schema else names


def rows(api: Schema, prefix: str) -> Iterator[tuple[str, ...]]:
    for path, methods in api["paths"].items():
        if next(filter(path.startswith, SECTIONS)) != prefix:
            continue
        # FastAPI keeps a route's methods in a set, whose order changes from run to run.
        for method, route in sorted(methods.items()):
            query = "&".join(f"{each['name']}=" for each in route.get("parameters", ()) if each["in"] == "query")
            status = min(route["responses"])
            reply = fields(route["responses"][status], api, mark_optional=False)
            yield (
                f"`{method.upper()} {path.removeprefix(prefix) or path}{query and '?'}{query}`",
                route.get("description", ""),
                fields(route.get("requestBody", {}), api, mark_optional=True),
                reply if status == "200" else f"{status}: {reply}",
            )


def page() -> str:
    api = described()
    heading = ["Route", "What it does", "Body", "Reply"]
    sections = (f"## {title}\n\n{table(heading, rows(api, prefix))}" for prefix, title in reversed(SECTIONS.items()))
    return paragraphs(OPENING, *sections)
