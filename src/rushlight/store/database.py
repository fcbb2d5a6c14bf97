"""Opening the database, with durable settings and an up-to-date schema."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, IntegrityError, SQLAlchemyError

from rushlight.errors import Malformed, StoreError


def default_database() -> Path:
    return user_data_path("rushlight", appauthor=False) / "rushlight.sqlite3"


def database_path(location: str | Path) -> Path:
    if "://" not in str(location):
        return Path(location).expanduser()
    try:
        url = make_url(str(location))
    except (ArgumentError, ValueError):
        raise Malformed("That database URL cannot be read. Give a file's path, or sqlite:///PATH.") from None
    if url.get_backend_name() != "sqlite" or not url.database:
        raise Malformed("Rushlight keeps its tables in SQLite. Give a file's path, or sqlite:///PATH.")
    return Path(url.database)


class Database:
    def __init__(self, location: str | Path) -> None:
        self.path = database_path(location).absolute()
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StoreError(f"Cannot make the folder {self.path.parent}: {error.strerror}.") from None
        self.engine = _sqlite(self.path)
        try:
            self._migrate()
        except StoreError as error:
            self.engine.dispose()
            raise StoreError(f"Cannot open {self.path}. {error}") from None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """One consistent snapshot."""
        with self._transaction("BEGIN", "read") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        # IMMEDIATE waits for the write lock. A plain BEGIN would fail on meeting another writer midway.
        with self._transaction("BEGIN IMMEDIATE", "written") as connection:
            yield connection

    @contextmanager
    def _transaction(self, begin: str, verb: str) -> Iterator[Connection]:
        try:
            with self.engine.begin() as connection:
                connection.exec_driver_sql(begin)
                yield connection
        except IntegrityError:
            raise
        except SQLAlchemyError as error:
            # The driver's own message: SQLAlchemy's would quote the statement's values.
            cause = getattr(error, "orig", None) or type(error).__name__
            raise StoreError(f"The database could not be {verb}: {cause}.") from error

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
        known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
        with self.reading() as connection:
            current = MigrationContext.configure(connection).get_current_revision()
            if current is None and inspect(connection).get_table_names():
                raise StoreError("It belongs to another program.")
        if current and current not in known:
            raise StoreError("A newer Rushlight saved it. Upgrade to open it.")
        if current != known[0]:
            with self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            with self.writing() as connection:
                config.attributes["connection"] = connection
                command.upgrade(config, "head")


def _sqlite(path: Path) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(path)), max_overflow=-1)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")

    return engine
