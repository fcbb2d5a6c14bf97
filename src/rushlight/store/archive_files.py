"""Writing and reading an exported table an entry at a time, so that a long journal is never in memory whole."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, islice, repeat
from operator import itemgetter
from typing import IO

import ijson

from rushlight.engine.entries import Entry
from rushlight.engine.models import Model
from rushlight.engine.state import State
from rushlight.limits import limits
from rushlight.packs.files import parsed_json
from rushlight.store.archive import (
    Archive,
    Archived,
    ArchivedPicture,
    export_seen,
    export_whole,
    hashes_in,
    restore,
    restore_gradually,
)
from rushlight.store.store import Store

_HEAD = ("format", "version", "game", "seq", "pieces")
_DEEPER = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
_OUR_OWN_DEPTH = 8


def exported(store: Store, table: str, seat: str | None = None) -> Iterator[bytes]:
    """All that one seat may see, or with none, everything. Each entry has a line of its own."""
    seen = None
    if seat:
        with store.seen_by(table, seat) as (sight, told):
            yield from _up_to_the_pictures(export_seen(sight), map(Archived.as_seen, told))
        seen = hashes_in(sight.pieces())
    else:
        with store.frozen(table) as (state, journal):
            yield from _up_to_the_pictures(export_whole(state, ()), map(Archived.whole, journal))
    yield from _listed("pictures", map(ArchivedPicture.of, store.whole_blobs(table, seen)))
    yield b"}\n"


def _up_to_the_pictures(head: Archive, journal: Iterable[Archived]) -> Iterator[bytes]:
    yield head.model_dump_json(exclude={"journal", "pictures"}).encode()[:-1]
    yield from _listed("journal", journal)


def _listed(name: str, items: Iterable[Model]) -> Iterator[bytes]:
    yield f',"{name}":['.encode()
    for comma, item in zip(chain([b"\n"], repeat(b",\n")), items, strict=False):
        yield comma + item.model_dump_json().encode()
    yield b"\n]"


def imported(file: IO[bytes]) -> tuple[State, Iterator[Entry]]:
    """The journal is read, and checked, only as it is gone through. The file must stay open until then."""
    if _is_plain_json(file):
        head = {name: value for name in _HEAD for value in _first(file, name)}
        if _first(file, "journal.item"):
            lists = (_each(file, path) for path in ("journal.item", "pictures.item", "pictures.item.hash"))
            return restore_gradually(head, *lists)
    # It is in another encoding, or faulty. The reader of whole files copes with the one and explains the other.
    file.seek(0)
    state, journal = restore(parsed_json(file.read()))
    return state, iter(journal)


def _is_plain_json(file: IO[bytes]) -> bool:
    """Looking for a field costs the square of the depth, so that is checked first."""
    file.seek(0)
    events = map(itemgetter(0), ijson.basic_parse(file, use_float=True))
    deepest = limits().nesting + _OUR_OWN_DEPTH
    try:
        return all(depth <= deepest for depth in accumulate(filter(None, map(_DEEPER.get, events))))
    except (ijson.JSONError, UnicodeError):
        return False


def _each(file: IO[bytes], path: str) -> Iterator[object]:
    """It starts from the top of the file when it is first asked, so each must be gone through before the next."""
    file.seek(0)
    yield from ijson.items(file, path, use_float=True)


def _first(file: IO[bytes], path: str) -> list[object]:
    return list(islice(_each(file, path), 1))
