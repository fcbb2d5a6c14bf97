"""A table's committed pieces."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, TypeVar

from rushlight.engine.audiences import DISPLAY_SEAT
from rushlight.engine.bundles import Game
from rushlight.engine.entries import Entry
from rushlight.engine.pieces import Piece, Seat, Settings, lineage
from rushlight.errors import Unauthorized

P = TypeVar("P", bound=Piece)

_MADE_AT = re.compile(r"-([0-9]{1,10})(?:\.([0-9]{1,10}))?$")


def age(piece: Piece) -> tuple[int, int]:
    """Ids end in the entry that made them, which gives pieces an order that survives undo and reload."""
    return place_in_order(piece.id)[0]


def oldest_first(piece: Piece) -> tuple[tuple[int, int], str]:
    return place_in_order(piece.id)


@lru_cache(maxsize=1_000)
def place_in_order(piece_id: str) -> tuple[tuple[int, int], str]:
    found = _MADE_AT.search(piece_id)
    return (int(found[1]), int(found[2] or 0)) if found else (0, 0), piece_id


@cache
def _among(kind: type[Piece], game: Game) -> list[type[Piece]]:
    return [each for each in game.kinds.values() if issubclass(each, kind)]


class State:
    def __init__(self, game: Game, pieces: Iterable[Piece] = (), seq: int = 0) -> None:
        self.game, self.seq = game, seq
        self.pieces: dict[str, Piece] = {}
        self.by_kind: dict[type[Piece], dict[str, Piece]] = defaultdict(dict)
        self.listings: dict[type, dict[str, Any]] = {}
        """What `listed` has answered so far. `apply` keeps each one current."""
        for piece in pieces:
            self.pieces[piece.id] = self.by_kind[type(piece)][piece.id] = piece

    @property
    def settings(self) -> Settings:
        settings: Any = self.pieces.get("settings") or Settings()
        return settings  # type: ignore[no-any-return]

    def of_kind(self, kind: type[P]) -> Sequence[P]:
        """With its subclasses, oldest first."""
        return list(self.listed(kind).values())

    def listed(self, kind: type[P]) -> dict[str, P]:
        """`of_kind`, by id. It changes as the state does."""
        if (found := self.listings.get(kind)) is None:
            ids = (piece_id for each in _among(kind, self.game) for piece_id in self.by_kind.get(each, ()))
            found = self.listings[kind] = {each: self.pieces[each] for each in sorted(ids, key=place_in_order)}
        return found

    def copy(self) -> "State":
        """Pieces are frozen, so a copy can be read on another thread while play goes on."""
        copy = State(self.game, (), self.seq)
        copy.pieces = dict(self.pieces)
        copy.listings = {kind: some.copy() for kind, some in self.listings.copy().items()}
        copy.by_kind.update((kind, dict(some)) for kind, some in self.by_kind.items())
        return copy

    def seat(self, seat_id: str) -> Seat | None:
        piece = self.pieces.get(seat_id)
        return piece if isinstance(piece, Seat) else None

    def seated(self, seat_id: str) -> Seat:
        if isinstance(seat := self.pieces.get(seat_id), Seat):
            return seat
        raise Unauthorized("This seat is no longer at the table.")

    def viewer(self, seat_id: str) -> Seat:
        """As `seated`, for looking only, which a display may do too."""
        return Seat(id=DISPLAY_SEAT, name="The display") if seat_id == DISPLAY_SEAT else self.seated(seat_id)

    def apply(self, entry: Entry) -> None:
        self.seq = entry.seq
        for change in entry.changes:
            before, after = change.before, change.after
            if before and type(before) is not type(after):
                self._remove(change.id, type(before))
            if after:
                self._put(change.id, after)

    def _put(self, piece_id: str, piece: Piece) -> None:
        self.pieces[piece_id] = self.by_kind[type(piece)][piece_id] = piece
        for kind in lineage(type(piece)):
            if (some := self.listings.get(kind)) is None:
                continue
            if piece_id in some or not some or place_in_order(next(reversed(some))) < place_in_order(piece_id):
                some[piece_id] = piece
            else:
                del self.listings[kind]

    def _remove(self, piece_id: str, piece_kind: type[Piece]) -> None:
        del self.pieces[piece_id], self.by_kind[piece_kind][piece_id]
        for kind in lineage(piece_kind):
            if some := self.listings.get(kind):
                some.pop(piece_id, None)
