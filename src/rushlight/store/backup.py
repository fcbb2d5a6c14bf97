"""A whole database, copied as it stood at one moment."""

import os
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from sqlalchemy import Connection, MetaData, insert, inspect, select

from rushlight.errors import Refused, StoreError
from rushlight.store.database import Database
from rushlight.store.locations import connect, default_database, located
from rushlight.store.sqlite import Sqlite

_ROWS_AT_ONCE = 500


def backup_path(database: Database, label: str = "") -> Path:
    folder = (database.path if isinstance(database, Sqlite) else default_database()).parent / "backups"
    return folder / f"rushlight-{datetime.now():%Y-%m-%d-%H%M%S}{label}.sqlite3"


def back_up(source: Connection, to: str | Path) -> str:
    """To a new file or an empty PostgreSQL database, in whatever schema the source has. Returns where."""
    if not isinstance(path := located(to), Path):
        with closing(connect(to)) as target:
            _copy(source, target)
            return target.name
    if os.path.lexists(path):
        raise Refused(f"{path} exists already, and a backup never overwrites.")
    # A backup that was cut short must not pass for a whole one.
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    try:
        with closing(Sqlite(partial)) as file:
            _copy(source, file)
            file.settle()
        partial.rename(path)
    except OSError as error:
        raise StoreError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        for ending in ("", "-wal", "-shm"):
            with suppress(OSError):
                Path(f"{partial}{ending}").unlink()
    return str(path.absolute())


def _copy(source: Connection, target: Database) -> None:
    schema = MetaData()
    schema.reflect(source)
    for column in (column for table in schema.tables.values() for column in table.columns):
        column.type, column.autoincrement = column.type.as_generic(), False
    with target.migrating() as copy:
        if inspect(copy).get_table_names():
            raise Refused(f"{target.name} is not empty, and a backup never overwrites.")
        schema.create_all(copy)
        for table in schema.sorted_tables:
            rows = source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)).mappings()
            for some in rows.partitions():
                copy.execute(insert(table), [dict(row) for row in some])
