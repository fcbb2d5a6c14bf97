"""Reading and writing tables. Every method blocks, and may be called from any thread."""

import hashlib
import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Self

import orjson
from sqlalchemy import Column, ColumnElement, Connection, Row, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from rushlight.engine.audiences import GM_SEAT
from rushlight.engine.bundles import Game
from rushlight.engine.codec import load_piece
from rushlight.engine.entries import Entry
from rushlight.engine.state import State
from rushlight.errors import Malformed, NotFound, Refused, StoreError
from rushlight.games.registry import find_game
from rushlight.store.locations import connect
from rushlight.store.migrating import migrate
from rushlight.store.rows import entry_of, piece_row, record_of, rows_of
from rushlight.store.schema import entries, pieces, tables, tokens

_CHUNK = 200
_RECORD = (entries.c.seq, entries.c.undone, entries.c.record)
_LARGEST_SEQ = 2**31 - 1
_ADD_ENTRY = insert(entries)
_LAST_SEQ = select(func.max(entries.c.seq)).where(entries.c.table_id == tables.c.id).label("seq")
_DELETE_PIECE = delete(pieces).where(pieces.c.table_id == bindparam("t"), pieces.c.id == bindparam("p"))
_MARK_UNDONE = update(entries).where(entries.c.table_id == bindparam("t"), entries.c.seq == bindparam("s"))


class Conflict(Exception):
    """Another process wrote this table's next entry first, or this request has made an entry already."""


@dataclass(frozen=True)
class Receipt:
    """The client's id for a move, and a hash of what it asked for."""

    id: str
    hash: str

    @classmethod
    def of(cls, request_id: str, asked: object) -> Self:
        # PostgreSQL stores no NUL.
        return cls(
            request_id.replace("\\", "\\\\").replace("\0", "\\0"),
            hashlib.sha256(orjson.dumps(asked, option=orjson.OPT_SORT_KEYS)).hexdigest(),
        )


@dataclass(frozen=True)
class Commit:
    table: str
    entry: Entry
    receipt: Receipt | None = None
    token: str | None = None
    """For the entry's seat, when it has just joined."""


@dataclass(frozen=True)
class Opened:
    table: str
    token: str
    invite: str


@dataclass(frozen=True)
class Summary:
    id: str
    game: str
    name: str
    seq: int
    last_played: datetime | None


def new_token() -> str:
    return secrets.token_urlsafe(24)


class Store:
    def __init__(self, location: str | Path) -> None:
        self.database = connect(location)
        try:
            migrate(self.database)
        except (StoreError, Refused) as error:
            self.database.close()
            raise StoreError(f"Cannot open {self.database.name}. {error}") from None

    def close(self) -> None:
        self.database.close()

    def create(self, state: State, journal: Iterable[Entry]) -> Opened:
        opened = Opened(secrets.token_hex(6), new_token(), secrets.token_urlsafe(12))
        with self.database.writing() as db:
            db.execute(insert(tables).values(id=opened.table, game=state.game.id, invite=opened.invite))
            db.execute(insert(pieces), [piece_row(opened.table, piece) for piece in state.pieces.values()])
            db.execute(insert(entries), [rows_of(opened.table, entry)[0] for entry in journal])
            _set_token(db, opened.table, GM_SEAT, opened.token)
        return opened

    def commit(self, commits: Sequence[Commit]) -> None:
        """Write entries of different tables in one transaction: all of them, or none."""
        rows, put, removed, marks = [], [], [], []
        # In one order everywhere, so that two processes cannot each wait for a row of the other's.
        for each in sorted(commits, key=lambda each: each.table):
            entry, (row, piece_rows) = each.entry, rows_of(each.table, each.entry)
            if each.receipt and entry.seat:
                row.update(request_id=each.receipt.id, request_hash=each.receipt.hash)
            rows.append(row)
            put += piece_rows
            removed += [{"t": each.table, "p": change.id} for change in entry.changes if not change.after]
            marks += [{"t": each.table, "s": seq, "undone": seq in entry.undoes} for seq in entry.undoes + entry.redoes]
        steps = ((_ADD_ENTRY, rows), (_DELETE_PIECE, removed), (self.database.put_pieces, put), (_MARK_UNDONE, marks))
        try:
            with self.database.writing() as db:
                for statement, values in steps:
                    if values:
                        db.execute(statement, values)
                for each in commits:
                    if each.token and each.entry.seat:
                        _set_token(db, each.table, each.entry.seat, each.token)
                self.database.announce(db, ((each.table, each.entry.seq) for each in commits))
        except IntegrityError:
            raise Conflict from None

    def load(self, table: str) -> State:
        with self.database.reading() as db:
            return _state(db, table)

    def snapshot(self, table: str, *, with_changes: bool = True) -> tuple[State, list[Entry]]:
        """A table and its whole journal at one moment."""
        with self.database.reading() as db:
            state = _state(db, table)
            query = select(*(entries.c if with_changes else _RECORD)).where(entries.c.table_id == table)
            rows = db.execute(query.order_by(entries.c.seq).execution_options(yield_per=_CHUNK))
            return state, [entry_of(row, state.game) if with_changes else record_of(row) for row in rows]

    def since(self, table: str, game: Game, seq: int) -> Iterator[Entry]:
        """Whole entries from `seq` on, oldest first."""
        while rows := self._rows(table, entries.c.seq >= min(max(seq, 0), _LARGEST_SEQ), entries.c.seq.asc()):
            yield from (entry_of(row, game) for row in rows)
            if len(rows) < _CHUNK:
                return
            seq = rows[-1].seq + 1

    def before(self, table: str, seq: int) -> Iterator[Entry]:
        """Entries without their changes, newest first."""
        while rows := self._rows(table, entries.c.seq < seq, entries.c.seq.desc(), _RECORD):
            yield from map(record_of, rows)
            seq = rows[-1].seq

    def answered(self, table: str, game: Game, seat: str, request_id: str) -> tuple[Entry, str] | None:
        """The entry that this request already made, with the hash of what it asked for."""
        same = (entries.c.table_id == table, entries.c.seat == seat, entries.c.request_id == request_id)
        with self.database.reading() as db:
            row = db.execute(select(entries).where(*same)).first()
        return (entry_of(row, game).but(undone=False), row.request_hash) if row else None

    def seat_of(self, table: str, token: str) -> tuple[str | None, int]:
        """The seat that a token opens, and the table's latest `seq`."""
        seat = select(tokens.c.seat).where(tokens.c.table_id == tables.c.id, tokens.c.hash == hashed(token))
        with self.database.reading() as db:
            row = _table_row(db, table, seat.label("seat"), _LAST_SEQ)
        return row.seat, row.seq or 0

    def standing(self, wanted: Sequence[str]) -> dict[str, tuple[int, set[str]]]:
        """For each of those tables, its latest `seq` and the hashes of the tokens that open it."""
        found: dict[str, tuple[int, set[str]]] = {}
        with self.database.reading() as db:
            for some in (wanted[start : start + _CHUNK] for start in range(0, len(wanted), _CHUNK)):
                for table, seq in db.execute(select(tables.c.id, _LAST_SEQ).where(tables.c.id.in_(some))):
                    found[table] = (seq or 0, set())
                for table, hash in db.execute(
                    select(tokens.c.table_id, tokens.c.hash).where(tokens.c.table_id.in_(some))
                ):
                    found[table][1].add(hash)
        return found

    def reissue(self, table: str, seat: str) -> str:
        """A fresh token for a seat. The old one stops working."""
        token = new_token()
        with self.database.writing() as db:
            _table_row(db, table)
            _set_token(db, table, seat, token)
            self.database.announce(db, [(table, 0)])
        return token

    def invitation(self, table: str) -> tuple[str, int]:
        """What seats a newcomer, and the table's latest `seq`."""
        with self.database.reading() as db:
            row = _table_row(db, table, _LAST_SEQ)
        return row.invite, row.seq or 0

    def renew_invitation(self, table: str) -> None:
        with self.database.writing() as db:
            db.execute(update(tables).where(tables.c.id == table).values(invite=secrets.token_urlsafe(12)))

    def summaries(self) -> list[Summary]:
        """Every table, the most recently played first."""
        settings = select(pieces.c.data).where(pieces.c.table_id == tables.c.id, pieces.c.id == "settings")
        last = select(entries.c.record).where(entries.c.table_id == tables.c.id).order_by(entries.c.seq.desc()).limit(1)
        with self.database.reading() as db:
            rows = db.execute(select(tables.c.id, tables.c.game, settings.scalar_subquery(), last.scalar_subquery()))
            found = [_summary(*row) for row in rows]
        return sorted(found, key=lambda each: each.last_played.timestamp() if each.last_played else 0, reverse=True)

    def _rows(
        self,
        table: str,
        within: ColumnElement[bool],
        order: ColumnElement[Any],
        columns: Iterable[Column[Any]] = entries.c,
    ) -> Sequence[Row[Any]]:
        with self.database.reading() as db:
            query = select(*columns).where(entries.c.table_id == table, within).order_by(order).limit(_CHUNK)
            return db.execute(query).all()


def hashed(token: str) -> str:
    # Tokens are long and random, so a fast hash is as safe as a slow one.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _state(db: Connection, table: str) -> State:
    row = _table_row(db, table, _LAST_SEQ)
    stored = db.scalars(select(pieces.c.data).where(pieces.c.table_id == table)).all()
    try:
        game = find_game(row.game)
        return State(game, (load_piece(game, orjson.loads(data)) for data in stored), row.seq or 0)
    except (Malformed, orjson.JSONDecodeError) as error:
        raise StoreError(f"This table cannot be opened. {error}") from None


def _table_row(db: Connection, table: str, *more: ColumnElement[Any]) -> Row[Any]:
    # PostgreSQL cannot even be asked about some text.
    if (
        table.isascii()
        and table.isalnum()
        and (row := db.execute(select(tables, *more).where(tables.c.id == table)).first())
    ):
        return row
    raise NotFound("There is no such table here.")


def _set_token(db: Connection, table: str, seat: str, token: str) -> None:
    # Locking the table's row makes two processes that reissue one seat take turns.
    db.execute(select(tables.c.id).where(tables.c.id == table).with_for_update(key_share=True))
    db.execute(delete(tokens).where(tokens.c.table_id == table, tokens.c.seat == seat))
    db.execute(insert(tokens).values(table_id=table, seat=seat, hash=hashed(token)))


def _summary(table: str, game: str, settings: str | None, record: str | None) -> Summary:
    try:
        last = Entry.model_validate_json(record or "")
        return Summary(table, game, orjson.loads(settings or "")["name"], last.seq, last.at)
    except (ValueError, KeyError, TypeError):
        return Summary(table, game, "(damaged)", 0, None)
