"""Reading and writing tables. Every method blocks, and may be called from any thread."""

import hashlib
import secrets
import time
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Self

import orjson
from sqlalchemy import ColumnElement, Connection, Row, bindparam, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from rushlight.engine.audiences import GM_SEAT
from rushlight.engine.bundles import Game
from rushlight.engine.codec import load_piece
from rushlight.engine.entries import Entry
from rushlight.engine.files import Blob
from rushlight.engine.state import State
from rushlight.engine.views import EntryView, Sight
from rushlight.errors import Malformed, NotFound, StoreError
from rushlight.games.registry import find_game
from rushlight.store.arriving import write_table
from rushlight.store.database import Database
from rushlight.store.devices import IS_ALLOWED, Asking, Devices, hashed, is_asking, new_token, set_only_token
from rushlight.store.host_secret import hosts_token
from rushlight.store.marks import mark_rows, marked
from rushlight.store.migrating import open_database
from rushlight.store.rows import RECORD, Values, blob_row, entry_of, record_of, rows_of
from rushlight.store.schema import blobs, devices, entries, marks, pieces, tables
from rushlight.store.search import SearchIndex
from rushlight.store.shelf import Origin
from rushlight.store.statements import ADD_ENTRIES, DELETE_PIECES, PUT_PIECES

_CHUNK = 200
_LARGEST_SEQ = 2**31 - 1
_LAST_SEQ = select(func.max(entries.c.seq)).where(entries.c.table_id == tables.c.id).label("seq")
_HASHES = select(func.aggregate_strings(devices.c.hash, " ")).where(devices.c.table_id == tables.c.id, IS_ALLOWED)
_STANDING = select(tables.c.id, _LAST_SEQ, _HASHES.label("hashes")).where(tables.c.id.in_(bindparam("tables")))
_IS_WHOLE = tables.c.arriving_since.is_(None)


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


@dataclass(frozen=True)
class Standing:
    seq: int
    hashes: set[str] = field(default_factory=set)
    """Of the tokens that open it."""
    asking: list[Asking] = field(default_factory=list)


class Store:
    def __init__(self, location: str | Path | Database) -> None:
        self.database = location if isinstance(location, Database) else open_database(location)
        self.devices = Devices(self.database)
        self.search = SearchIndex(self.database)

    def close(self) -> None:
        self.database.close()

    def create(self, state: State, journal: Iterable[Entry], *, origin: Origin | None = None) -> Opened:
        opened = Opened(secrets.token_hex(6), new_token(), secrets.token_urlsafe(12))
        row: Values = {"id": opened.table, "game": state.game.id, "invite": opened.invite}
        row |= {"origin": origin, "origin_at": int(time.time())} if origin else {}
        write_table(self.database, row, opened.token, state, journal)
        return opened

    def commit(self, commits: Sequence[Commit]) -> None:
        """Write entries of different tables in one transaction: all of them, or none."""
        rows: list[Values] = []
        put: list[Values] = []
        removed: list[Values] = []
        runs: list[Values] = []
        # In one order everywhere, so that two processes cannot each wait for a row of the other's.
        for each in sorted(commits, key=lambda each: each.table):
            entry, (row, piece_rows) = each.entry, rows_of(each.table, each.entry)
            if each.receipt and entry.seat:
                row.update(request_id=each.receipt.id, request_hash=each.receipt.hash)
            rows.append(row)
            put += piece_rows
            removed += [{"table_id": each.table, "id": change.id} for change in entry.changes if not change.after]
            runs += mark_rows(each.table, entry)
        try:
            with self.database.writing() as db:
                ADD_ENTRIES.run(db, rows)
                DELETE_PIECES.run(db, removed)
                PUT_PIECES.run(db, put)
                if runs:
                    db.execute(insert(marks), runs)
                for each in commits:
                    for blob in each.entry.blobs:
                        db.execute(self.database.put_blobs, blob_row(each.table, blob))
                    if each.token and each.entry.seat:
                        set_only_token(db, each.table, each.entry.seat, each.token)
                self.database.announce(db, ((each.table, each.entry.seq) for each in commits))
        except IntegrityError:
            raise Conflict from None

    def load(self, table: str) -> State:
        with self.database.reading() as db:
            return _state(db, table)

    @contextmanager
    def frozen(self, table: str, *, with_changes: bool = True) -> Iterator[tuple[State, Iterator[Entry]]]:
        """A table at one moment, with its journal to go through."""
        with self.database.reading() as db:
            state = _state(db, table)
            yield state, _since(1, lambda seq: _entries(db, table, seq, state.game if with_changes else None))

    @contextmanager
    def seen_by(self, table: str, seat: str) -> Iterator[tuple[Sight, Iterator[EntryView]]]:
        """The same, as one seat sees it."""
        with self.frozen(table, with_changes=False) as (state, journal):
            sight = Sight(state, state.viewer(seat).id)
            yield sight, sight.journal(journal)

    def snapshot(self, table: str, *, with_changes: bool = True) -> tuple[State, list[Entry]]:
        """A table and its whole journal at one moment. The last entry carries all its pictures."""
        with self.frozen(table, with_changes=with_changes) as (state, journal):
            whole = list(journal)
        if pictures := tuple(self.whole_blobs(table)):
            whole[-1] = whole[-1].but(blobs=pictures)
        return state, whole

    def since(self, table: str, game: Game, seq: int) -> Iterator[Entry]:
        """Whole entries from `seq` on, oldest first."""
        return _since(min(max(seq, 0), _LARGEST_SEQ), lambda first: self._some(table, first, game))

    def before(self, table: str, seq: int) -> Iterator[Entry]:
        """Entries without their changes, newest first."""
        while some := self._some(table, seq, None, backwards=True):
            yield from some
            seq = some[-1].seq

    def after(self, table: str, seq: int) -> Iterator[Entry]:
        """Entries without their changes, oldest first."""
        return _since(seq + 1, lambda first: self._some(table, first, None))

    def answered(self, table: str, game: Game, seat: str, request_id: str) -> tuple[Entry, str] | None:
        """The entry that this request already made, with the hash of what it asked for."""
        same = (entries.c.table_id == table, entries.c.seat == seat, entries.c.request_id == request_id)
        with self.database.reading() as db:
            row = db.execute(select(entries).where(*same)).first()
        return (entry_of(row, game).but(undone=False), row.request_hash) if row else None

    def blob(self, table: str, digest: str) -> bytes:
        with self.database.reading() as db:
            data: bytes | None = db.scalar(
                select(blobs.c.data).where(blobs.c.table_id == table, blobs.c.hash == digest)
            )
        if data is None:
            raise NotFound("This picture is missing from the database. Upload it again, or restore a backup.")
        return data

    def hashes(self, table: str) -> list[str]:
        """Of all its blobs, also those that only an undo would need."""
        with self.database.reading() as db:
            return list(db.scalars(select(blobs.c.hash).where(blobs.c.table_id == table).order_by(blobs.c.hash)))

    def whole_blobs(self, table: str, among: Container[str] | None = None) -> Iterator[Blob]:
        """A damaged one is left out, or no import would take the file that held it."""
        for digest in self.hashes(table):
            if (among is None or digest in among) and (blob := Blob.of(self.blob(table, digest))).hash == digest:
                yield blob

    def seat_of(self, table: str, token: str) -> tuple[str | None, int]:
        """The seat that a token opens, and the table's latest `seq`."""
        seat = select(devices.c.seat).where(
            devices.c.table_id == tables.c.id, devices.c.hash == hashed(token), IS_ALLOWED
        )
        with self.database.reading() as db:
            row = _table_row(db, table, seat.label("seat"), _LAST_SEQ)
        return row.seat, row.seq or 0

    def standing(self, wanted: Sequence[str]) -> dict[str, Standing]:
        found: dict[str, Standing] = {}
        with self.database.reading() as db:
            for some in (wanted[start : start + _CHUNK] for start in range(0, len(wanted), _CHUNK)):
                for table, seq, hashes in db.execute(_STANDING, {"tables": some}).all():
                    found[table] = Standing(seq or 0, set((hashes or "").split()))
                asking = select(devices).where(devices.c.table_id.in_(some), is_asking())
                for row in db.execute(asking.order_by(devices.c.asked_at, devices.c.code)):
                    found[row.table_id].asking.append(Asking(row.seat, row.code))
        return found

    def reissue(self, table: str, seat: str) -> str:
        """A fresh token for a seat. Its old ones stop working."""
        token = new_token()
        with self.database.writing() as db:
            _table_row(db, table)
            set_only_token(db, table, seat, token)
            self.database.announce(db, [(table, 0)])
        return token

    def hosts_token(self, table: str, secret: str) -> str:
        """For the GM's seat."""
        with self.database.writing() as db:
            _table_row(db, table)
            return hosts_token(db, table, GM_SEAT, secret)

    def set_archived(self, table: str, *, archived: bool) -> None:
        with self.database.writing() as db:
            _table_row(db, table)
            when = int(time.time()) if archived else None
            db.execute(update(tables).where(tables.c.id == table).values(archived_at=when))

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
            rows = db.execute(
                select(tables.c.id, tables.c.game, settings.scalar_subquery(), last.scalar_subquery()).where(_IS_WHOLE)
            )
            found = [_summary(*row) for row in rows]
        return sorted(found, key=lambda each: each.last_played.timestamp() if each.last_played else 0, reverse=True)

    def _some(self, table: str, seq: int, game: Game | None, *, backwards: bool = False) -> list[Entry]:
        with self.database.reading() as db:
            return _entries(db, table, seq, game, backwards=backwards)


def _since(seq: int, some_from: Callable[[int], list[Entry]]) -> Iterator[Entry]:
    while some := some_from(seq):
        yield from some
        if len(some) < _CHUNK:
            return
        seq = some[-1].seq + 1


def _entries(db: Connection, table: str, seq: int, game: Game | None, *, backwards: bool = False) -> list[Entry]:
    """Some from `seq` on, or some before it. They have their changes if the game is given."""
    within, order = (
        (entries.c.seq < seq, entries.c.seq.desc()) if backwards else (entries.c.seq >= seq, entries.c.seq.asc())
    )
    query = select(*(entries.c if game else RECORD)).where(entries.c.table_id == table, within)
    rows = db.execute(query.order_by(order).limit(_CHUNK)).all()
    return marked(db, table, [entry_of(row, game) if game else record_of(row) for row in rows])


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
        and (row := db.execute(select(tables, *more).where(tables.c.id == table, _IS_WHOLE)).first())
    ):
        return row
    raise NotFound("There is no such table here.")


def _summary(table: str, game: str, settings: str | None, record: str | None) -> Summary:
    try:
        last = Entry.model_validate_json(record or "")
        return Summary(table, game, orjson.loads(settings or "")["name"], last.seq, last.at)
    except (ValueError, KeyError, TypeError):
        return Summary(table, game, "(damaged)", 0, None)
