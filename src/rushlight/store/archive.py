"""A table as one JSON file."""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, ValidationError

from rushlight.engine.audiences import EVERYONE, GM_ONLY, GM_SEAT
from rushlight.engine.bundles import Game
from rushlight.engine.codec import Data, dump_changes, dump_piece, load_changes, load_piece
from rushlight.engine.entries import Entry, Line, Record
from rushlight.engine.files import Backed, Blob
from rushlight.engine.models import M, Model, check_input, check_numbers, explained
from rushlight.engine.pieces import Piece, Seat, Single
from rushlight.engine.state import State, age
from rushlight.engine.views import EntryView, Sight
from rushlight.errors import Malformed
from rushlight.games.common.pictures.encoding import require_ours
from rushlight.games.registry import find_game
from rushlight.limits import limits
from rushlight.packs import HouseEntries, find_pack
from rushlight.wording import clipped, counted, listed

FORMAT = 2


class Archived(Record):
    """An entry. Without its changes, it cannot be undone."""

    changes: list[Data] | None = None
    used: tuple[str, ...] = ()
    showed_secret: bool = False
    final: bool = True

    @classmethod
    def whole(cls, entry: Entry) -> Self:
        return cls(**{name: value for name, value in entry if name != "blobs"} | {"changes": dump_changes(entry)})

    @classmethod
    def as_seen(cls, entry: EntryView) -> Self:
        return cls(**{name: getattr(entry, name) for name in Record.model_fields})


class ArchivedPicture(Model):
    hash: str
    data: str
    """In base64."""

    @classmethod
    def of(cls, blob: Blob) -> Self:
        return cls(hash=blob.hash, data=b64encode(blob.data).decode())


class Archive(Model):
    # An import is described by this schema too, and older files lack the fields that have defaults.
    model_config = ConfigDict(json_schema_serialization_defaults_required=False)

    format: Literal["rushlight-table"]
    version: Annotated[int, Field(ge=1)]
    game: str
    seq: Annotated[int, Field(ge=1, lt=2**30)]
    left_out: str = ""
    pieces: tuple[Data, ...]
    journal: tuple[Archived, ...]
    pictures: tuple[ArchivedPicture, ...] = ()


def export(state: State, journal: Iterable[Entry], seat: str) -> Archive:
    """All that one seat may see."""
    entries, sight = list(journal), Sight(state, seat)
    seen = hashes_in(sight.pieces())
    pictures = (blob for entry in entries for blob in entry.blobs if blob.hash in seen)
    return export_seen(sight, sight.journal(entries), pictures)


def export_seen(sight: Sight, journal: Iterable[EntryView] = (), pictures: Iterable[Blob] = ()) -> Archive:
    left_out = "Whatever is hidden from the seat that made this file, and the earlier values that undo needs."
    return _archive(sight, sight.pieces(), map(Archived.as_seen, journal), pictures, left_out)


def export_whole(state: State, journal: Iterable[Entry]) -> Archive:
    """Everything, with every secret and all that undo needs."""
    entries = list(journal)
    pictures = (blob for entry in entries for blob in entry.blobs)
    return _archive(state, state.pieces.values(), map(Archived.whole, entries), pictures)


def hashes_in(pieces: Iterable[Piece]) -> set[str]:
    return {piece.hash for piece in pieces if isinstance(piece, Backed)}


def restore(data: object) -> tuple[State, list[Entry]]:
    """From a file's JSON."""
    archive = _checked(data)
    state = _state(archive)
    blobs = list(_blobs(archive.pictures))
    return state, list(_journal(state, archive.journal, blobs, [each.hash for each in blobs]))


def restore_gradually(
    head: Data, journal: Iterable[object], pictures: Iterable[object] = (), hashes: Iterable[object] = ()
) -> tuple[State, Iterator[Entry]]:
    """From all of a file but its journal and its pictures, and those as they are read. `hashes` are the pictures'."""
    state = _state(_checked(head | {"journal": ()}))
    preface = "Entry {:,} in this exported table’s journal is damaged."
    records = (_valid(Archived, each, preface.format(n)) for n, each in enumerate(journal, 1))
    return state, _journal(state, records, _blobs(pictures), hashes)


def _archive(
    table: State | Sight,
    pieces: Iterable[Piece],
    journal: Iterable[Archived],
    pictures: Iterable[Blob],
    left_out: str = "",
) -> Archive:
    return Archive(
        format="rushlight-table",
        version=FORMAT,
        game=table.game.id,
        seq=table.seq,
        left_out=left_out,
        pieces=tuple(map(dump_piece, pieces)),
        journal=tuple(journal),
        pictures=tuple(map(ArchivedPicture.of, dict.fromkeys(pictures))),
    )


def _checked(data: object) -> Archive:
    if not isinstance(data, dict) or data.get("format") != "rushlight-table":
        raise Malformed("This is not an exported table. A character or a pack is brought in at its table.")
    if isinstance(version := data.get("version"), int) and version > FORMAT:
        raise Malformed("A newer Rushlight made this file. Upgrade to import it.")
    return _valid(Archive, data, "This exported table is damaged.")


def _valid(model: type[M], data: object, preface: str) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise Malformed(f"{preface} {explained(error)}") from None


def _state(archive: Archive) -> State:
    game = find_game(archive.game)
    if len(archive.pieces) > limits().pieces:
        raise Malformed(f"A table may hold {limits().pieces:,} pieces at most.")
    # A table may hold longer text than can be typed, such as a note that it wrote up itself.
    check_input(archive.pieces, "pieces", any_length=True)
    pieces = [load_piece(game, data) for data in archive.pieces]
    _check_pieces(game, pieces, archive.seq)
    state = State(game, pieces, archive.seq + 1)
    # A single piece that was hidden from the exporting seat starts afresh.
    in_force = (bundle for top in (game.rules, *game.chosen(state.settings.options)) for bundle in top.walk())
    singles = (kind.model_validate({}) for bundle in in_force for kind in bundle.pieces if issubclass(kind, Single))
    state = State(game, [*pieces, *(single for single in singles if single.id not in state.pieces)], state.seq)
    if not state.seat(GM_SEAT):
        raise Malformed("This file has no seat for the GM.")
    return state


def _blobs(pictures: Iterable[object]) -> Iterator[Blob]:
    damaged = "A picture in this exported table is damaged."
    for picture in (_valid(ArchivedPicture, each, damaged) for each in pictures):
        try:
            blob = Blob.of(b64decode(picture.data, validate=True))
        except ValueError:
            raise Malformed(damaged) from None
        if blob.hash != picture.hash:
            raise Malformed(damaged)
        require_ours(blob.data)
        yield blob


def _journal(
    state: State, records: Iterable[Archived], blobs: Iterable[Blob], hashes: Iterable[object]
) -> Iterator[Entry]:
    reached = 0
    for record in records:
        if not reached < record.seq < state.seq:
            raise Malformed("The journal in this file is out of order.")
        reached = record.seq
        yield _entry(state.game, record)
    line = Line(text="The table was imported from a file. Players need new links.", audience=EVERYONE, tone="heading")
    lines = (line, *_about_missing_pictures(state, hashes))
    yield Entry(
        seq=state.seq, at=datetime.now(UTC), seat=GM_SEAT, move="table.import", lines=lines, blobs=blobs, final=True
    )


def _about_missing_pictures(state: State, hashes: Iterable[object]) -> Iterator[Line]:
    """A lost picture is no reason to withhold a whole campaign."""
    wanted = state.of_kind(Backed)
    present = set(map(str, hashes)) if wanted else set()
    if missing := [each.label_among(state.pieces) for each in wanted if each.hash not in present]:
        what = f"{counted(len(missing), 'picture')}: {clipped(listed(missing), 1000)}"
        yield Line(text=f"The file lacked {what}. Upload what is missing again.", audience=GM_ONLY)


def _entry(game: Game, archived: Archived) -> Entry:
    check_input([die.model_dump() for die in archived.dice], "dice")
    if (
        max((*archived.undoes, *archived.redoes), default=0) >= archived.seq
        or min((*archived.undoes, *archived.redoes), default=1) < 1
    ):
        raise Malformed(f"Entry {archived.seq} undoes one that does not come before it.")
    if not 1971 <= archived.at.year <= 2999:
        raise Malformed(f"Entry {archived.seq} has an impossible date.")
    if not (archived.seat or "").isprintable():
        raise Malformed(f"Entry {archived.seq} names an impossible seat.")
    try:
        check_input(archived.changes, "changes", any_length=True)
        changes = load_changes(game, archived.changes or [])
    except (KeyError, TypeError):
        raise Malformed(f"The changes of entry {archived.seq} are damaged.") from None
    for change in changes:
        for piece in filter(None, (change.before, change.after)):
            _check_pieces(game, [piece], archived.seq)
            if piece.id != change.id:
                raise Malformed(f"The changes of entry {archived.seq} are damaged.")
        if not (change.before or change.after):
            raise Malformed(f"The changes of entry {archived.seq} are damaged.")
    return Entry(**dict(archived) | {"changes": changes, "final": archived.final or archived.changes is None})


def _check_pieces(game: Game, pieces: list[Piece], seq: int) -> None:
    """An id that the table could hand out again would later be overwritten."""
    seen: set[str] = set()
    for piece in pieces:
        named_for_kind = piece.id.partition(":")[0].rstrip("0123456789.").removesuffix("-") == piece.kind
        is_gm = piece.id == GM_SEAT and isinstance(piece, Seat)
        if piece.id in seen or age(piece)[0] > seq or not (piece.id.isprintable() and (named_for_kind or is_gm)):
            raise Malformed(f"A {piece.kind} in this file has a repeated or impossible id, “{clipped(piece.id)}”.")
        check_numbers(piece)
        if isinstance(piece, HouseEntries):
            find_pack(game, piece.pack).read(piece)
        seen.add(piece.id)
    if sum(isinstance(piece, Seat) for piece in pieces) > limits().seats:
        raise Malformed(f"A table has {limits().seats} seats at most.")
