"""A table as one JSON file."""

from collections.abc import Iterable
from datetime import UTC, datetime
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field

from rushlight.engine.audiences import EVERYONE, GM_SEAT
from rushlight.engine.codec import Data, dump_piece, load_piece
from rushlight.engine.entries import Entry, Line, Record
from rushlight.engine.models import Model, check_input, check_numbers
from rushlight.engine.pieces import Piece, Seat, Single
from rushlight.engine.state import State, age
from rushlight.engine.views import journal_page
from rushlight.errors import Malformed
from rushlight.games.registry import find_game
from rushlight.limits import limits
from rushlight.wording import clipped


class Archive(Model):
    format: Literal["rushlight-table"]
    version: Annotated[int, Field(ge=1)]
    game: str
    seq: Annotated[int, Field(ge=1, lt=2**30)]
    left_out: str = ""
    pieces: tuple[Data, ...]
    journal: tuple[Record, ...]


def export(game: str, seq: int, seat: str, seen: Iterable[Piece], newest_first: Iterable[Entry]) -> Archive:
    """All that one seat may see."""
    views = journal_page(newest_first, seat, size=None)
    return Archive(
        format="rushlight-table",
        version=1,
        game=game,
        seq=seq,
        left_out="Whatever is hidden from the seat that made this file, and the earlier values that undo needs.",
        pieces=tuple(map(dump_piece, seen)),
        journal=tuple(Record(**{name: getattr(view, name) for name in Record.model_fields}) for view in views),
    )


def restore(archive: Archive) -> tuple[State, list[Entry]]:
    if archive.version > 1:
        raise Malformed("A newer Rushlight made this file. Upgrade to import it.")
    game = find_game(archive.game)
    if len(archive.pieces) > limits().pieces:
        raise Malformed(f"A table may hold {limits().pieces:,} pieces at most.")
    # A table may hold longer text than can be typed, such as a note that it wrote up itself.
    check_input(archive.pieces, "pieces", any_length=True)
    pieces = [load_piece(game, data) for data in archive.pieces]
    _check_pieces(pieces, archive.seq)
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
    return state, [*(Entry(**dict(record), final=True) for record in archive.journal), imported]


def _check_pieces(pieces: list[Piece], seq: int) -> None:
    """An id that the table could hand out again would later be overwritten."""
    seen: set[str] = set()
    for piece in pieces:
        named_for_kind = piece.id.partition(":")[0].rstrip("0123456789.").removesuffix("-") == piece.kind
        is_gm = piece.id == GM_SEAT and isinstance(piece, Seat)
        if piece.id in seen or age(piece)[0] > seq or not (named_for_kind or is_gm):
            raise Malformed(f"A {piece.kind} in this file has a repeated or impossible id, “{clipped(piece.id)}”.")
        check_numbers(piece)
        seen.add(piece.id)
    if sum(isinstance(piece, Seat) for piece in pieces) > limits().seats:
        raise Malformed(f"A table has {limits().seats} seats at most.")
