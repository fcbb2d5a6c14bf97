"""Bringing a database's schema up to date, after a backup."""

import logging
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from rushlight.errors import StoreError
from rushlight.store.backup import back_up, backup_path
from rushlight.store.database import Database

SCRIPTS = Path(__file__).parent / "migrations"


def migrate(database: Database, scripts: Path = SCRIPTS) -> None:
    config = Config()
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    with database.reading() as connection:
        if _revision(connection, known) == known[0]:
            return
    with database.migrating() as connection:
        # Another process may have got here first.
        if (current := _revision(connection, known)) and current != known[0]:
            with database.reading() as snapshot:
                saved = back_up(snapshot, backup_path(database, f"-format-{current}"))
            logging.getLogger("rushlight").warning("Upgrading the database. A backup is in %s", saved)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def _revision(connection: Connection, known: list[str]) -> str | None:
    current = MigrationContext.configure(connection).get_current_revision()
    if current is None and inspect(connection).get_table_names():
        raise StoreError("It belongs to another program.")
    if current and current not in known:
        raise StoreError("A newer Rushlight saved it. Upgrade to open it.")
    return current
