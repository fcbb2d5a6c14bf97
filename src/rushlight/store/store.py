"""Reading and writing tables. Every method blocks, and may be called from any thread."""

import hashlib
import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Self

import orjson
from pydantic import ValidationError
from sqlalchemy import ColumnElement, Connection, Row, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from rushlight.engine.audiences import GM_SEAT
from rushlight.engine.bundles import Game
from rushlight.engine.codec import dump_changes, dump_piece, load_changes, load_piece
from rushlight.engine.entries import Entry
from rushlight.engine.pieces import Piece
from rushlight.engine.state import State
from rushlight.errors import Malformed, NotFound, StoreError
from rushlight.games.registry import find_game
from rushlight.store.database import Database
from rushlight.store.schema import entries, pieces, tables, tokens

_CHUNK = 200
_DELETE_PIECE = delete(pieces).where(pieces.c.table_id == bindparam("t"), pieces.c.id == bindparam("p"))
_MARK_UNDONE = update(entries).where(entries.c.table_id == bindparam("t"), entries.c.seq == bindparam("s"))


class Conflict(Exception):
    """Another process wrote this table's next entry first."""


@dataclass(frozen=True)
class Receipt:
    """The client's id for a move, and a hash of what it asked for."""

    id: str
    hash: str

    @classmethod
    def of(cls, request_id: str, asked: object) -> Self:
        return cls(request_id, hashlib.sha256(orjson.dumps(asked, option=orjson.OPT_SORT_KEYS)).hexdigest())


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
        self.database = Database(location)

    def close(self) -> None:
        self.database.engine.dispose()

    def create(self, state: State, journal: Iterable[Entry]) -> Opened:
        opened = Opened(secrets.token_hex(6), new_token(), secrets.token_urlsafe(12))
        with self.database.writing() as db:
            db.execute(insert(tables).values(id=opened.table, game=state.game.id, invite=opened.invite))
            db.execute(insert(pieces), [_piece_row(opened.table, piece) for piece in state.pieces.values()])
            db.execute(insert(entries), [_entry_row(Commit(opened.table, entry)) for entry in journal])
            _set_token(db, opened.table, GM_SEAT, opened.token)
        return opened

    def commit(self, commits: Sequence[Commit]) -> None:
        """Write entries of different tables in one transaction: all of them, or none."""
        changes = [(each.table, change) for each in commits for change in each.entry.changes]
        stale = [{"t": table, "p": change.id} for table, change in changes if change.before]
        fresh = [_piece_row(table, change.after) for table, change in changes if change.after]
        marks = [
            {"t": each.table, "s": seq, "undone": seq in each.entry.undoes}
            for each in commits
            for seq in each.entry.undoes + each.entry.redoes
        ]
        rows = [_entry_row(each) for each in commits]
        try:
            with self.database.writing() as db:
                db.execute(insert(entries), rows)
                if stale:
                    db.execute(_DELETE_PIECE, stale)
                if fresh:
                    db.execute(insert(pieces), fresh)
                if marks:
                    db.execute(_MARK_UNDONE, marks)
                for each in commits:
                    if each.token and each.entry.seat:
                        _set_token(db, each.table, each.entry.seat, each.token)
        except IntegrityError:
            raise Conflict from None

    def load(self, table: str) -> State:
        with self.database.reading() as db:
            game_id = _table_row(db, table).game
            stored = db.scalars(select(pieces.c.data).where(pieces.c.table_id == table)).all()
            seq = db.scalar(select(func.max(entries.c.seq)).where(entries.c.table_id == table))
        try:
            game = find_game(game_id)
            return State(game, (load_piece(game, orjson.loads(data)) for data in stored), seq or 0)
        except (Malformed, orjson.JSONDecodeError) as error:
            raise StoreError(f"This table cannot be opened. {error}") from None

    def since(self, table: str, game: Game, seq: int) -> Iterator[Entry]:
        """Whole entries from `seq` on, oldest first."""
        while rows := self._rows(table, entries.c.seq >= seq, entries.c.seq.asc()):
            yield from (_entry(row, game) for row in rows)
            seq = rows[-1].seq + 1

    def before(self, table: str, seq: int) -> Iterator[Entry]:
        """Entries without their changes, newest first."""
        while rows := self._rows(table, entries.c.seq < seq, entries.c.seq.desc()):
            yield from map(_entry, rows)
            seq = rows[-1].seq

    def answered(self, table: str, game: Game, seat: str, request_id: str) -> tuple[Entry, str] | None:
        """The entry that this request already made, with the hash of what it asked for."""
        same = (entries.c.table_id == table, entries.c.seat == seat, entries.c.request_id == request_id)
        with self.database.reading() as db:
            row = db.execute(select(entries).where(*same)).first()
        return (_entry(row, game).but(undone=False), row.request_hash) if row else None

    def seat_of(self, table: str, token: str) -> str | None:
        with self.database.reading() as db:
            seat: str | None = db.scalar(
                select(tokens.c.seat).where(tokens.c.table_id == table, tokens.c.hash == _hashed(token))
            )
            if not seat:
                _table_row(db, table)
        return seat

    def reissue(self, table: str, seat: str) -> str:
        """A fresh token for a seat. The old one stops working."""
        token = new_token()
        with self.database.writing() as db:
            _table_row(db, table)
            _set_token(db, table, seat, token)
        return token

    def invite(self, table: str, *, renew: bool = False) -> str:
        if renew:
            with self.database.writing() as db:
                db.execute(update(tables).where(tables.c.id == table).values(invite=secrets.token_urlsafe(12)))
        with self.database.reading() as db:
            return str(_table_row(db, table).invite)

    def summaries(self) -> list[Summary]:
        """Every table, the most recently played first."""
        settings = select(pieces.c.data).where(pieces.c.table_id == tables.c.id, pieces.c.id == "settings")
        last = select(entries.c.record).where(entries.c.table_id == tables.c.id).order_by(entries.c.seq.desc()).limit(1)
        with self.database.reading() as db:
            rows = db.execute(select(tables.c.id, tables.c.game, settings.scalar_subquery(), last.scalar_subquery()))
            found = [_summary(*row) for row in rows]
        return sorted(found, key=lambda each: each.last_played.timestamp() if each.last_played else 0, reverse=True)

    def _rows(self, table: str, within: ColumnElement[bool], order: ColumnElement[Any]) -> Sequence[Row[Any]]:
        with self.database.reading() as db:
            query = select(entries).where(entries.c.table_id == table, within).order_by(order).limit(_CHUNK)
            return db.execute(query).all()


def _table_row(db: Connection, table: str) -> Row[Any]:
    if row := db.execute(select(tables).where(tables.c.id == table)).first():
        return row
    raise NotFound("There is no such table here.")


def _hashed(token: str) -> str:
    # Tokens are long and random, so a fast hash is as safe as a slow one.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _set_token(db: Connection, table: str, seat: str, token: str) -> None:
    db.execute(delete(tokens).where(tokens.c.table_id == table, tokens.c.seat == seat))
    db.execute(insert(tokens).values(table_id=table, seat=seat, hash=_hashed(token)))


def _piece_row(table: str, piece: Piece) -> dict[str, object]:
    return {"table_id": table, "id": piece.id, "data": orjson.dumps(dump_piece(piece)).decode()}


def _entry_row(commit: Commit) -> dict[str, object]:
    entry, receipt = commit.entry, commit.receipt if commit.entry.seat else None
    return {
        "table_id": commit.table,
        "seq": entry.seq,
        "seat": entry.seat,
        "request_id": receipt.id if receipt else None,
        "request_hash": receipt.hash if receipt else None,
        "undone": entry.undone,
        "record": entry.model_dump_json(exclude={"undone"}),
        "changes": orjson.dumps(dump_changes(entry)).decode(),
    }


def _entry(row: Row[Any], game: Game | None = None) -> Entry:
    try:
        changes = load_changes(game, orjson.loads(row.changes)) if game else ()
        return Entry.model_validate_json(row.record).but(undone=row.undone, changes=changes)
    except (Malformed, ValidationError, orjson.JSONDecodeError):
        raise StoreError(f"Entry {row.seq} of this table’s journal cannot be read.") from None


def _summary(table: str, game: str, settings: str | None, record: str | None) -> Summary:
    try:
        last = Entry.model_validate_json(record or "")
        return Summary(table, game, orjson.loads(settings or "")["name"], last.seq, last.at)
    except (ValueError, KeyError, TypeError):
        return Summary(table, game, "(damaged)", 0, None)
