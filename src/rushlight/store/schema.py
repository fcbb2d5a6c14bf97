"""The current schema. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, MetaData, Table, Text, UniqueConstraint

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("invite", Text, nullable=False),
)

pieces = Table(
    "pieces",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("id", Text, primary_key=True),
    Column("data", Text, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("seat", Text),
    Column("request_id", Text),
    Column("request_hash", Text),
    Column("undone", Boolean, nullable=False),
    Column("record", Text, nullable=False),
    # Apart from the record, so that a page of the journal loads no pieces.
    Column("changes", Text, nullable=False),
    UniqueConstraint("table_id", "seat", "request_id", name="one_entry_a_request"),
)

tokens = Table(
    "tokens",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("seat", Text, primary_key=True),
    Column("hash", Text, nullable=False),
    UniqueConstraint("hash", name="one_seat_a_token"),
)
