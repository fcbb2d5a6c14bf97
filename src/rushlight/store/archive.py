"""A table as one JSON file."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from rushlight.engine.audiences import EVERYONE, GM_SEAT
from rushlight.engine.bundles import Game
from rushlight.engine.codec import Data, dump_changes, dump_piece, load_changes, load_piece
from rushlight.engine.entries import Entry, Line, Record
from rushlight.engine.models import Model, check_input, check_numbers, explained
from rushlight.engine.pieces import Piece, Seat, Single
from rushlight.engine.state import State, age
from rushlight.engine.views import journal_page, visible_pieces
from rushlight.errors import Malformed
from rushlight.games.registry import find_game
from rushlight.limits import limits
from rushlight.packs import HouseEntries, find_pack
from rushlight.wording import clipped


class Archived(Record):
    """An entry. Without its changes, it cannot be undone."""

    changes: list[Data] | None = None
    used: tuple[str, ...] = ()
    showed_secret: bool = False
    final: bool = True


class Archive(Model):
    format: Literal["rushlight-table"]
    version: Annotated[int, Field(ge=1)]
    game: str
    seq: Annotated[int, Field(ge=1, lt=2**30)]
    left_out: str = ""
    pieces: tuple[Data, ...]
    journal: tuple[Archived, ...]


def export(state: State, journal: Sequence[Entry], seat: str) -> Archive:
    """All that one seat may see."""
    views = journal_page(reversed(journal), seat, size=None)
    return Archive(
        format="rushlight-table",
        version=1,
        game=state.game.id,
        seq=state.seq,
        left_out="Whatever is hidden from the seat that made this file, and the earlier values that undo needs.",
        pieces=tuple(map(dump_piece, visible_pieces(state, seat))),
        journal=tuple(Archived(**{name: getattr(view, name) for name in Record.model_fields}) for view in views),
    )


def export_whole(state: State, journal: Sequence[Entry]) -> Archive:
    """Everything, with every secret and all that undo needs."""
    return Archive(
        format="rushlight-table",
        version=1,
        game=state.game.id,
        seq=state.seq,
        pieces=tuple(map(dump_piece, state.pieces.values())),
        journal=tuple(Archived(**dict(entry) | {"changes": dump_changes(entry)}) for entry in journal),
    )


def restore(data: object) -> tuple[State, list[Entry]]:
    """From a file's JSON."""
    if not isinstance(data, dict) or data.get("format") != "rushlight-table":
        raise Malformed("This is not an exported table. A character or a pack is brought in at its table.")
    if isinstance(version := data.get("version"), int) and version > 1:
        raise Malformed("A newer Rushlight made this file. Upgrade to import it.")
    try:
        archive = Archive.model_validate(data)
    except ValidationError as error:
        raise Malformed(f"This exported table is damaged. {explained(error)}") from None
    game = find_game(archive.game)
    if len(archive.pieces) > limits().pieces:
        raise Malformed(f"A table may hold {limits().pieces:,} pieces at most.")
    # A table may hold longer text than can be typed, such as a note that it wrote up itself.
    check_input(archive.pieces, "pieces", any_length=True)
    pieces = [load_piece(game, data) for data in archive.pieces]
    _check_pieces(game, pieces, archive.seq)
    if any(one >= other for one, other in pairwise([*(record.seq for record in archive.journal), archive.seq + 1])):
        raise Malformed("The journal in this file is out of order.")
    state = State(game, pieces, archive.seq + 1)
    # A single piece that was hidden from the exporting seat starts afresh.
    in_force = (bundle for top in (game.rules, *game.chosen(state.settings.options)) for bundle in top.walk())
    singles = (kind.model_validate({}) for bundle in in_force for kind in bundle.pieces if issubclass(kind, Single))
    state = State(game, [*pieces, *(single for single in singles if single.id not in state.pieces)], state.seq)
    if not state.seat(GM_SEAT):
        raise Malformed("This file has no seat for the GM.")
    line = Line(text="The table was imported from a file. Players need new links.", audience=EVERYONE, tone="heading")
    imported = Entry(seq=state.seq, at=datetime.now(UTC), seat=GM_SEAT, move="table.import", lines=(line,), final=True)
    return state, [*(_entry(game, each) for each in archive.journal), imported]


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
