"""The backups of deleted tables, and bringing one back. The files are the only record."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import ijson

from rushlight.engine.models import Model
from rushlight.errors import NotFound, StoreError
from rushlight.store.archive_files import imported
from rushlight.store.backup import backups_folder
from rushlight.store.copying import add_imported
from rushlight.store.store import Opened, Store

_EXPORTS, _DATABASES = "deleted-*.json", "rushlight-*-before-deleting-*.sqlite3"


class DeletedTable(Model):
    file: str
    """Its name in the folder of backups."""
    at: datetime
    name: str | None = None
    """Null if the file is a whole database, or cannot be read."""
    game: str | None = None


def deleted_tables(store: Store) -> list[DeletedTable]:
    """The latest first."""
    folder = backups_folder(store.database)
    found = (table for path in (*folder.glob(_EXPORTS), *folder.glob(_DATABASES)) for table in _described(path))
    return sorted(found, key=lambda table: table.at, reverse=True)


def bring_back(store: Store, name: str) -> Opened:
    """Its file is kept, under a name that is no longer listed."""
    path = next((each for each in backups_folder(store.database).glob(_EXPORTS) if each.name == name), None)
    if not path:
        raise NotFound("That table has been brought back already, or its backup has been moved.")
    try:
        with path.open("rb") as file:
            opened = add_imported(store, *imported(file), rename=True)
    except OSError as error:
        raise StoreError(f"Cannot read {path}: {error.strerror}.") from None
    # The table is back even if the folder cannot be written.
    with suppress(OSError):
        path.rename(path.with_name(f"brought-back-{name}"))
    return opened


def _described(path: Path) -> Iterator[DeletedTable]:
    """Nothing, if it has just been moved. Only the top of a file is read."""
    with suppress(FileNotFoundError):
        table = DeletedTable(file=path.name, at=datetime.fromtimestamp(path.stat().st_mtime, UTC))
        with suppress(OSError, ijson.JSONError, ValueError, LookupError, TypeError, StopIteration):
            with path.open("rb") as file:
                game = next(ijson.items(file, "game"))
                file.seek(0)
                settings = next(each for each in ijson.items(file, "pieces.item") if each["kind"] == "settings")
            table = DeletedTable(file=table.file, at=table.at, name=settings["name"], game=game)
        yield table
