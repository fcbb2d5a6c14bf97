"""From what `--db` says to a database."""

import os
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from rushlight.errors import Malformed, StoreError
from rushlight.store.database import Database
from rushlight.store.sqlite import Sqlite

_FORMS = "Give the path of an SQLite file, or postgresql://USER@HOST/DATABASE."


def default_database() -> Path:
    return user_data_path("rushlight", appauthor=False) / "rushlight.sqlite3"


def located(location: str | Path) -> Path | URL:
    if "://" not in str(location):
        return Path(os.path.expanduser(location))  # noqa: PTH111 (Path's raises for an unknown user)
    try:
        url = make_url(str(location))
    except (ArgumentError, ValueError):
        raise Malformed(f"That database URL cannot be read. {_FORMS}") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url
    if url.get_backend_name() != "sqlite" or not url.database:
        raise Malformed(f"Rushlight cannot keep its tables there. {_FORMS}")
    return Path(url.database)


def connect(location: str | Path) -> Database:
    """The schema is left as it is."""
    if isinstance(place := located(location), Path):
        return Sqlite(place)
    try:
        from rushlight.store.postgres import Postgres
    except ImportError:
        raise StoreError("PostgreSQL needs an extra. Install it with: pip install 'rushlight[postgres]'") from None
    return Postgres(place)
