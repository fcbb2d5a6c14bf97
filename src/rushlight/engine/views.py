"""The one door for secrets. Whatever reaches a seat is made from its `Sight`, which asks each audience.

The functions give a seat's view of one entry, which needs no table. They serve the path of a move, and the moves that
read the journal.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar

from pydantic import SerializeAsAny

from rushlight.dice.sources import SecureDice
from rushlight.engine.audiences import DISPLAY_SEAT, EVERYONE, GM_SEAT
from rushlight.engine.entries import Drawn, Entry, Line, Record
from rushlight.engine.events import Removing
from rushlight.engine.making import make
from rushlight.engine.models import Model
from rushlight.engine.moves import Move
from rushlight.engine.pieces import Piece
from rushlight.engine.play import Play
from rushlight.engine.revising import assembler
from rushlight.engine.state import State, oldest_first

T = TypeVar("T", Line, Drawn)
P = TypeVar("P", bound=Piece)

PAGE = 50


class EntryView(Record):
    can_undo: bool
    put: tuple[SerializeAsAny[Piece], ...] = ()
    removed: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)


_entry_view = assembler(EntryView)


class TableView(Model):
    game: str
    seat: str
    seq: int
    pieces: tuple[SerializeAsAny[Piece], ...]
    journal: tuple[EntryView, ...]


class Sight:
    """What one seat may see of a table. A display's is what everyone may, and is what Discord and shared prints use."""

    def __init__(self, state: State, seat: str) -> None:
        self._state, self.seat = state, seat
        self.game, self.seq, self.settings = state.game, state.seq, state.settings

    def shared(self) -> "Sight":
        return Sight(self._state, DISPLAY_SEAT)

    def pieces(self) -> list[Piece]:
        return visible_pieces(self._state, self.seat)

    def play(self) -> Play:
        """For reading the table as the rules do. What is done to it is never committed."""
        return SeenPlay(self._state, self._state.viewer(self.seat), SecureDice())

    def table(self) -> State:
        """A table to play on apart. What this seat cannot see is discarded, and the rules clear up after it."""
        play = Play(self._state, self._state.viewer(self.seat), SecureDice())
        for piece in play.all(Piece, lambda each: not each.audience.includes(self.seat)):
            play.fire(Removing(piece))
            play.remove(piece)
        return State(self.game, play.all(Piece), self.seq)

    def journal(self, entries: Iterable[Entry]) -> Iterator[EntryView]:
        """Those that have something to show, without their changes."""
        return _told(entries, self.seat)

    def following(self, entries: Iterable[Entry]) -> Iterator[tuple[EntryView, dict[str, Piece]]]:
        """For a follower that keeps no pieces: each entry, and those that it changed as this seat last saw them."""
        for entry in entries:
            before = (change.before for change in entry.changes if change.before)
            yield entry_view(entry, self.seat), {each.id: each for each in before if each.audience.includes(self.seat)}

    def view(self, newest_first: Iterable[Entry]) -> TableView:
        return table_view(self._state, self.seat, journal_page(newest_first, self.seat))

    def try_out(self, move: Move, args: Mapping[str, object]) -> None:
        """Raise the refusal that sending this would get. It runs on the whole table, and tells no more than that."""
        with suppress(_Accepted):
            make(_Trial(self._state, self._state.seated(self.seat), SecureDice()), move, args)


class SeenPlay(Play):
    """A play that reaches only what its seat can see. It is never committed."""

    is_rehearsal = True

    def maybe(self, kind: type[P], piece_id: str | None) -> P | None:
        changed = self._changed
        piece: Any = changed[piece_id] if piece_id in changed else self._state.pieces.get(piece_id or "")
        if piece and isinstance(piece, kind) and (piece.audience is EVERYONE or piece.audience.includes(self.seat.id)):
            return piece
        return None

    def has(self, piece_id: str) -> bool:
        return self.maybe(Piece, piece_id) is not None

    def all(self, kind: type[P], where: Callable[[P], bool] | None = None) -> list[P]:
        if not (found := super().all(kind)):
            return found
        seat = self.seat.id
        seen = [piece for piece in found if piece.audience is EVERYONE or piece.audience.includes(seat)]
        return [*filter(where, seen)] if where else seen


class _Accepted(Exception):
    pass


class _Trial(Play):
    """It stops at the first die. A rule that refused a move after its dice would be a way to reroll them."""

    def draw(self, size: int, **_: Any) -> int:
        raise _Accepted


def visible_pieces(state: State, seat: str) -> list[Piece]:
    seen = (piece for piece in state.pieces.values() if piece.audience.includes(seat))
    return sorted(seen, key=oldest_first)


def _seen(told: tuple[T, ...], seat: str) -> tuple[T, ...]:
    for each in told:
        if each.audience is not EVERYONE:
            return tuple(each for each in told if each.audience.includes(seat))
    return told


def visible_lines(entry: Entry, seat: str) -> tuple[Line, ...]:
    lines = _seen(entry.lines, seat)
    # A message is most often taken back because it went to the wrong people.
    return tuple(line.but(text="") if line.tone == "speech" else line for line in lines) if entry.undone else lines


def may_undo(entry: Entry, seat: str) -> bool:
    return not entry.final and (seat == GM_SEAT or (seat == entry.seat and not (entry.dice or entry.showed_secret)))


def entry_view(entry: Entry, seat: str, *, with_changes: bool = True) -> EntryView:
    """A seat gets no before-images: only the puts and removals that keep its own pieces right."""
    put, removed = [], []
    for change in entry.changes if with_changes else ():
        if (after := change.after) and (after.audience is EVERYONE or after.audience.includes(seat)):
            put.append(after)
        elif change.before and change.before.audience.includes(seat):
            removed.append(change.id)
    return _entry_view(
        {
            "seq": entry.seq,
            "at": entry.at,
            "seat": entry.seat,
            "move": entry.move,
            "lines": visible_lines(entry, seat),
            "dice": _seen(entry.dice, seat),
            "undoes": entry.undoes,
            "redoes": entry.redoes,
            "undone": entry.undone,
            "can_undo": may_undo(entry, seat),
            "put": tuple(put),
            "removed": tuple(removed),
        }
    )


def update_for(entry: Entry, seat: str) -> EntryView | None:
    """What to send a seat live, or None when the entry is wholly hidden from it."""
    view = entry_view(entry, seat)
    return view if view.lines or view.dice or view.put or view.removed else None


def updates_for(entry: Entry, seats: Iterable[str]) -> dict[str, str]:
    """`update_for` as JSON, written once for all the seats to which the entry looks the same."""
    told = [line.audience for line in entry.lines] + [die.audience for die in entry.dice]
    changed = (piece.audience for change in entry.changes for piece in (change.before, change.after) if piece)
    narrow = [audience for audience in (*told, *changed) if not audience.public]
    written: dict[tuple[bool, ...], str | None] = {}
    found = {}
    for seat in seats:
        looks = tuple(audience.includes(seat) for audience in narrow)
        if looks not in written:
            update = update_for(entry, seat)
            written[looks] = update.model_dump_json(exclude={"can_undo"}) if update else None
        if message := written[looks]:
            found[seat] = message[:-1] + (',"can_undo":true}' if may_undo(entry, seat) else ',"can_undo":false}')
    return found


def journal_page(newest_first: Iterable[Entry], seat: str, size: int | None = PAGE) -> tuple[EntryView, ...]:
    """The latest entries that have something to show to this seat, oldest first."""
    return tuple(islice(_told(newest_first, seat), size))[::-1]


def _told(entries: Iterable[Entry], seat: str) -> Iterator[EntryView]:
    views = (entry_view(entry, seat, with_changes=False) for entry in entries)
    return (view for view in views if view.lines or view.dice)


def table_view(state: State, seat: str, journal: tuple[EntryView, ...]) -> TableView:
    pieces = tuple(visible_pieces(state, seat))
    return TableView(game=state.game.id, seat=seat, seq=state.seq, pieces=pieces, journal=journal)
