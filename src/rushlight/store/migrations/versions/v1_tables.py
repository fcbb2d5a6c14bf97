"""Tables, their pieces, their journals and their seats' tokens."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _table_id() -> sa.Column[str]:
    return sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("invite", sa.Text, nullable=False),
    )
    op.create_table(
        "pieces", _table_id(), sa.Column("id", sa.Text, primary_key=True), sa.Column("data", sa.Text, nullable=False)
    )
    op.create_table(
        "entries",
        _table_id(),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seat", sa.Text),
        sa.Column("request_id", sa.Text),
        sa.Column("request_hash", sa.Text),
        sa.Column("undone", sa.Boolean, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("changes", sa.Text, nullable=False),
        sa.UniqueConstraint("table_id", "seat", "request_id", name="one_entry_a_request"),
    )
    op.create_table(
        "tokens",
        _table_id(),
        sa.Column("seat", sa.Text, primary_key=True),
        sa.Column("hash", sa.Text, nullable=False),
        sa.UniqueConstraint("hash", name="one_seat_a_token"),
    )
