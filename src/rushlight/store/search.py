"""The journal's full-text index: FTS5 in SQLite, and a GIN index in PostgreSQL.

It is derived from the journal, and catches up by `seq`, so a move never waits for it. It is made on first use and is
no part of the schema or of a backup. It only proposes entries: what a seat is shown is decided from the entry itself.
"""

import hashlib
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import orjson
from sqlalchemy import Connection, Row, inspect, select, text
from sqlalchemy.exc import IntegrityError

from rushlight.engine.audiences import GM_SEAT, Audience
from rushlight.engine.entries import LAST_SEQ, Entry
from rushlight.engine.indexing import Passage, Touch
from rushlight.store.database import Database
from rushlight.store.marks import marked
from rushlight.store.rows import RECORD, record_of
from rushlight.store.schema import entries

Describe = Callable[[Entry, Sequence[Touch]], Iterable[Passage]]

BATCH = 200
_FIRST_LOOK = 64
_LARGEST_ROW = 900_000
"""Bytes. A tsvector holds a megabyte."""
_EVERY_ROW = "table"
_PLAYERS = "*"

_PROGRESS = """CREATE TABLE IF NOT EXISTS search_progress (
    table_id TEXT PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE, seq INTEGER NOT NULL)"""


@dataclass(frozen=True)
class _Dialect:
    """Neither database splits or folds anything: each is given finished terms, so the two agree."""

    create: tuple[str, ...]
    terms: str
    matches: str
    row: str
    order: str
    whole: str
    start: str
    both: str
    either: str


_DIALECTS = {
    "sqlite": _Dialect(
        create=(
            "CREATE VIRTUAL TABLE IF NOT EXISTS search_passages USING fts5(terms, table_id UNINDEXED, seq UNINDEXED, "
            "seen_by UNINDEXED, tokenize='ascii', detail=none, columnsize=0)",
        ),
        terms=":terms",
        matches="search_passages MATCH :query",
        row="rowid",
        # A table's rows are added in the order of their entries, and FTS5 needs no sort for this.
        order="rowid",
        whole='"{}"',
        start='"{}"*',
        both=" AND ",
        either=" OR ",
    ),
    "postgresql": _Dialect(
        create=(
            "CREATE TABLE IF NOT EXISTS search_passages (terms TSVECTOR, table_id TEXT, seq INTEGER, seen_by TEXT)",
            "CREATE INDEX IF NOT EXISTS search_terms ON search_passages USING gin (terms) WITH (fastupdate = off)",
        ),
        terms="array_to_tsvector(string_to_array(:terms, ' '))",
        matches="terms @@ CAST(:query AS tsquery)",
        row="ctid",
        order="seq",
        whole="'{}'",
        start="'{}':*",
        both=" & ",
        either=" | ",
    ),
}


class SearchIndex:
    def __init__(self, database: Database) -> None:
        self._database, self._sql = database, _DIALECTS[database.engine.dialect.name]
        self._is_made = False

    def advance(self, table: str, describe: Describe, *, at_least: int = 1) -> bool:
        """Take in the next entries, if that many wait. Returns whether more may be waiting."""
        self._make()
        with self._database.reading() as db:
            done = db.scalar(text("SELECT seq FROM search_progress WHERE table_id = :table"), {"table": table}) or 0
            waiting = select(entries).where(entries.c.table_id == table, entries.c.seq > done)
            rows = db.execute(waiting.order_by(entries.c.seq).limit(BATCH)).all()
        if len(rows) < at_least:
            return False
        passages = [_row(table, row.seq, each) for row in rows for each in describe(record_of(row), _touches(row))]
        step = {"table": table, "done": done, "seq": rows[-1].seq}
        claim = "UPDATE search_progress SET seq = :seq WHERE table_id = :table AND seq = :done"
        add = f"INSERT INTO search_passages VALUES ({self._sql.terms}, :table, :seq, :seen_by)"
        # The key fails only if the table has just been deleted.
        with suppress(IntegrityError), self._database.writing() as db:
            db.execute(text("INSERT INTO search_progress VALUES (:table, 0) ON CONFLICT DO NOTHING"), step)
            if not db.execute(text(claim), step).rowcount:
                # Another process got there first, perhaps with fewer entries.
                return True
            if passages:
                db.execute(text(add), passages)
        return len(rows) == BATCH

    def with_words(self, table: str, seat: str, words: Iterable[str], before: int | None = None) -> Iterator[Entry]:
        """Newest first, the entries in which that seat may have seen the start of each word."""
        query = self._sql.both.join(self._sql.start.format(_word(table, word)) for word in words)
        edge = LAST_SEQ + 1 if before is None else min(before, LAST_SEQ + 1)
        return self._matching(table, seat, query, edge, backwards=True)

    def with_a_tag(self, table: str, seat: str, tags: Iterable[str], seq: int, *, backwards: bool) -> Iterator[Entry]:
        """Those before `seq` or after it, nearest first."""
        query = self._sql.either.join(self._sql.whole.format(_tag(table, tag)) for tag in tags)
        return self._matching(table, seat, query, seq, backwards=backwards)

    def records(self, table: str, seqs: Sequence[int]) -> Iterator[Entry]:
        """Those entries, without their changes. `seqs` must rise or fall."""
        for some in (seqs[start : start + BATCH] for start in range(0, len(seqs), BATCH)):
            query = select(*RECORD)
            with self._database.reading() as db:
                rows = {
                    row.seq: row
                    for row in db.execute(query.where(entries.c.table_id == table, entries.c.seq.in_(some)))
                }
                found = marked(db, table, [record_of(rows[seq]) for seq in some if seq in rows])
            yield from found

    def forget(self, table: str) -> None:
        """Remove a deleted table's words. Call it outside any transaction, once its entries have gone."""
        with self._database.reading() as db:
            if not inspect(db).has_table("search_progress"):
                return
        sql, asked = self._sql, {"table": table, "query": self._sql.whole.format(_tag(table, _EVERY_ROW))}
        some = f"SELECT {sql.row} FROM search_passages WHERE {sql.matches} AND table_id = :table LIMIT {5 * BATCH}"
        while True:
            with self._database.writing() as db:
                if not db.execute(text(f"DELETE FROM search_passages WHERE {sql.row} IN ({some})"), asked).rowcount:
                    db.execute(text("DELETE FROM search_progress WHERE table_id = :table"), asked)
                    return
            # SQLite has no queue for its lock, so a waiting move needs a gap to get it.
            time.sleep(0.02)

    def _matching(self, table: str, seat: str, query: str, seq: int, *, backwards: bool) -> Iterator[Entry]:
        beyond, order = ("<", "DESC") if backwards else (">", "ASC")
        statement = text(
            f"SELECT seq FROM search_passages WHERE {self._sql.matches} AND table_id = :table AND seq {beyond} :seq "
            f"AND (seen_by LIKE :seat OR seen_by LIKE :side) ORDER BY {self._sql.order} {order} LIMIT :most"
        )
        side = GM_SEAT if seat == GM_SEAT else _PLAYERS
        asked, most = {"table": table, "query": query, "seat": f"% {_key(seat)} %", "side": f"% {side} %"}, _FIRST_LOOK
        while True:
            with self._database.reading() as db:
                _insist_on_the_index(db)
                seqs = db.scalars(statement, asked | {"seq": seq, "most": most}).all()
            yield from self.records(table, list(dict.fromkeys(seqs)))
            if len(seqs) < most:
                return
            seq, most = seqs[-1], most * 4

    def _make(self) -> None:
        if self._is_made:
            return
        with self._database.migrating() as db:
            if not inspect(db).has_table("search_progress"):
                for statement in (*self._sql.create, _PROGRESS):
                    db.exec_driver_sql(statement)
        self._is_made = True


def _insist_on_the_index(db: Connection) -> None:
    """PostgreSQL takes the start of any word to be common, and would read every row."""
    if db.dialect.name == "postgresql":
        db.exec_driver_sql("SET LOCAL enable_seqscan = off")


def _touches(row: Row[Any]) -> list[Touch]:
    """From the stored data, since loading the pieces would take most of the time."""
    try:
        return [_touch(each["id"], each["before"] or {}, each["after"] or {}) for each in orjson.loads(row.changes)]
    except (orjson.JSONDecodeError, KeyError, TypeError):
        return []


def _touch(piece: str, before: dict[str, Any], after: dict[str, Any]) -> Touch:
    return Touch(piece, (after or before)["kind"], before | {"audience": None} == after | {"audience": None})


def _row(table: str, seq: int, passage: Passage) -> dict[str, object]:
    terms = [_tag(table, tag) for tag in (_EVERY_ROW, *passage.tags)] + [_word(table, each) for each in passage.words]
    sizes = accumulate(len(term.encode()) + 1 for term in terms)
    kept = " ".join(term for term, size in zip(terms, sizes, strict=True) if size < _LARGEST_ROW)
    return {"table": table, "seq": seq, "terms": kept, "seen_by": _seen_by(passage.audience)}


def _seen_by(audience: Audience) -> str:
    named = [_key(seat) for seat in (*audience.seats, audience.owner) if seat]
    return f" {' '.join([GM_SEAT] * audience.gm + [_PLAYERS] * audience.players + named)} "


def _word(table: str, word: str) -> str:
    """Each table has terms of its own, so a search costs nothing for other tables' words."""
    return f"{zlib.crc32(table.encode()) >> 8:06x}w{word}"


def _tag(table: str, tag: str) -> str:
    return f"t{_key(f'{table} {tag}')}"


def _key(name: str) -> str:
    return hashlib.blake2b(name.encode(), digest_size=6).hexdigest()
