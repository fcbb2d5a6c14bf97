"""Bringing a database's schema up to date, after a backup."""

import logging
from pathlib import Path

from sqlalchemy import Connection, inspect, text

from rushlight.errors import StoreError
from rushlight.store.backup import back_up, backup_path
from rushlight.store.database import Database

SCRIPTS = Path(__file__).parent / "migrations"


def migrate(database: Database, scripts: Path = SCRIPTS) -> None:
    """Revisions are numbered from 1, in files named for them."""
    latest = len(list(scripts.glob("versions/v*.py")))
    with database.reading() as connection:
        if _revision(connection, latest) == latest:
            return
    # Imported late, since it takes more memory than thirty tables do.
    from alembic import command
    from alembic.config import Config

    with database.migrating() as connection:
        # Another process may have got here first.
        if 0 < (current := _revision(connection, latest)) < latest:
            with database.reading() as snapshot:
                saved = back_up(snapshot, backup_path(database, f"-format-{current}"))
            logging.getLogger("rushlight").warning("Upgrading the database. A backup is in %s", saved)
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(scripts).replace("%", "%%"))
        command.upgrade(config, "head")


def _revision(connection: Connection, latest: int) -> int:
    if not (names := inspect(connection).get_table_names()):
        return 0
    revision = connection.scalar(text("SELECT version_num FROM alembic_version")) if "alembic_version" in names else ""
    if not (revision or "").isdecimal():
        raise StoreError("It belongs to another program.")
    if int(revision) > latest:
        raise StoreError("A newer Rushlight saved it. Upgrade to open it.")
    return int(revision)
