"""A move in progress. Its changes lie over the state and touch nothing until they are committed."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from functools import cache, lru_cache
from typing import Annotated, Any, TypeVar, get_args

from rushlight.dice.sources import DiceSource, SourceName, TypedDice
from rushlight.engine.audiences import EVERYONE, GM_SEAT, Audience
from rushlight.engine.copies import Copies
from rushlight.engine.entries import LAST_SEQ, Change, Drawn, Entry, Line, Shown, Tone
from rushlight.engine.events import Event
from rushlight.engine.files import Blob
from rushlight.engine.pieces import Owned, Piece, Seat, Single, lineage
from rushlight.engine.previews import Preview, WhatIf
from rushlight.engine.revising import assembler
from rushlight.engine.signatures import Permission
from rushlight.engine.state import State, place_in_order
from rushlight.errors import Forbidden, Refused
from rushlight.limits import limits

T = TypeVar("T")
P = TypeVar("P", bound=Piece)
S = TypeVar("S", bound=Single)
E = TypeVar("E", bound=Event)

Journal = Callable[[int], Iterable[Entry]]
"""The entries from a given `seq` on, oldest first."""
Hooks = Mapping[type[Event], Sequence[Callable[[Any, Any], None]]]

_TONES = frozenset(get_args(Tone))
_line, _entry = assembler(Line), assembler(Entry)


class Play:
    is_rehearsal = False
    """True in a preview. A move may ask, to skip gathering what only `declare` needs, and must change nothing else."""

    def __init__(
        self, state: State, seat: Seat, dice: DiceSource, typed: TypedDice | None = None, journal: Journal | None = None
    ) -> None:
        self.game, self.seat, self.seq = state.game, seat, state.seq + 1
        self.journal: Journal = journal or _no_journal
        self.audience = EVERYONE
        """Who hears `tell` by default. Naming a secret piece narrows it, so forgetting cannot leak."""
        self.undoes: set[int] = set()
        self.redoes: set[int] = set()
        self.showed_secret = False
        self._state, self._dice, self._typed = state, dice, typed
        self._changed: dict[str, Piece | None] = {}
        self._changed_of: dict[type, dict[str, Any]] = defaultdict(dict)
        """The same, under each piece's kind and the kinds above it."""
        self._hooks: Hooks | None = None
        self._derived: dict[object, Any] = {}
        self._copies = Copies()
        self._used: set[Any] = set()
        self._lines: list[Line] = []
        self._drawn: list[Drawn] = []
        self._blobs: tuple[Blob, ...] = ()
        self._added = 0

    # Reading

    def maybe(self, kind: type[P], piece_id: str | None) -> P | None:
        changed = self._changed
        piece: Any = changed[piece_id] if piece_id in changed else self._state.pieces.get(piece_id or "")
        if piece is None or not isinstance(piece, kind):
            return None
        self._used.add(piece_id)
        return piece

    def get(self, kind: type[P], piece_id: str | None) -> P:
        if piece := self.maybe(kind, piece_id):
            return piece
        raise _missing(kind)

    def now(self, piece: P) -> P:
        """That piece as it stands after what this move has done so far."""
        return self.get(type(piece), piece.id)

    def has(self, piece_id: str) -> bool:
        """Asking is no use of the piece, so it keeps nobody from undoing the move that made it."""
        changed = self._changed
        return changed[piece_id] is not None if piece_id in changed else piece_id in self._state.pieces

    def one(self, kind: type[S]) -> S:
        return self.maybe(kind, _id_of(kind)) or kind.model_validate({})

    def all(self, kind: type[P], where: Callable[[P], bool] | None = None) -> list[P]:
        """With its subclasses, oldest first. Listing is no use of a piece."""
        known = self._state.listings.get(kind)
        if known is None:
            known = self._state.listed(kind)
        found: Iterable[Any]
        if kind in self._changed_of:
            now = known | self._changed_of[kind]
            is_in_order = len(now) == len(known) or len(now) == 1
            found = filter(None, now.values() if is_in_order else map(now.get, sorted(now, key=place_in_order)))
        elif known:
            found = known.values()
        else:
            return []
        return [*filter(where, found)] if where else [*found]

    def derived(self, work_out: Callable[["Play"], T]) -> T:
        """Its answer, which is kept until this move next changes a piece. It must read only pieces."""
        if work_out not in self._derived:
            self._derived[work_out] = work_out(self)
        return self._derived[work_out]  # type: ignore[no-any-return]

    def touched(self, *kinds: type[Piece]) -> bool:
        """Whether this move has put or removed a piece of any of those kinds. A hook on every move asks first."""
        return not self._changed_of.keys().isdisjoint(kinds)

    def named(self, kind: type[P], piece_id: str | None, *, own: bool = False) -> P:
        """A piece whose id came from the mover. A hidden one is refused exactly as a missing one."""
        piece = self.get(kind, piece_id)
        audience = piece.audience
        if audience is not EVERYONE and not audience.includes(self.seat.id):
            raise _missing(kind)
        if own and isinstance(piece, Owned):
            self.require_control(piece)
        if audience is not EVERYONE and not audience.public:
            self.audience = self.audience.shared_with(audience)
        return piece

    @property
    def lines(self) -> tuple[Line, ...]:
        return tuple(self._lines)

    @property
    def changes(self) -> list[Change]:
        """What this move has put and removed so far."""
        return [Change(key, self._state.pieces.get(key), after) for key, after in self._changed.items()]

    def controls(self, piece: Owned) -> bool:
        return self.seat.id in (GM_SEAT, piece.owner)

    def require_control(self, piece: Owned) -> None:
        if not self.controls(piece):
            raise Forbidden(f"You do not play {piece.label}.")

    # Changing

    def add(self, piece: P) -> P:
        """Put a new piece on the table, and return it with its id."""
        suffix = f".{self._added}" if self._added else ""
        self._added += 1
        return self.put(piece.under(f"{piece.kind}-{self.seq}{suffix}"))

    def put(self, piece: P, *more: Piece) -> P:
        """Set the fields that `but` changed, keep what else this move has changed, and return the first piece."""
        piece_id = piece.id
        assert piece_id, "A new piece goes on the table with add()."
        piece = self._copies.laid_over(self._current(piece_id), piece)
        self._set(piece_id, type(piece), piece)
        for each in more:
            self.put(each)
        return piece

    def remove(self, *pieces: Piece) -> None:
        for piece in pieces:
            self._copies.note_replaced(self._current(piece.id))
            self._set(piece.id, type(piece), None)

    def attach(self, blob: Blob) -> None:
        """Have those bytes saved with this move, for a `Backed` piece that it puts."""
        self._blobs += (blob,)

    def tell(self, text: str, *, to: Audience | None = None, tone: Tone = "story", dice: Iterable[Shown] = ()) -> None:
        audience, shown = to or self.audience, tuple(dice)
        line = {
            "text": text,
            "audience": audience if audience is EVERYONE else self._resolved(audience),
            "tone": tone,
            "dice": shown,
            "speaker": self.seat.name if tone == "speech" else "",
        }
        is_plain = type(text) is str and tone in _TONES and (not shown or {*map(type, shown)} == {Shown})
        self._lines.append(_line(line) if is_plain else Line.model_validate(line))

    def fire(self, event: E) -> E:
        for hook in (self._hooks or self._hooks_in_force()).get(type(event), ()):
            hook(self, event)
        return event

    # Dice

    def declare(self, preview: Callable[[], Preview]) -> None:
        """Say what is about to be rolled. A preview stops here and calls the function; a real move goes on."""

    def advise(self, what_ifs: Callable[[], Iterable[WhatIf]]) -> None:
        """Before `declare`: have a preview say what each of these would do. A real move never calls the function."""

    def draw(self, size: int, *, own: bool = True, to: Audience | None = None) -> int:
        """Roll one die. Typed-in faces serve only the mover's own dice."""
        source = self._typed if own and self._typed else self._dice
        face = source.draw(size)
        audience = to or self.audience
        if audience is EVERYONE:
            self._drawn.append(_openly_drawn(size, face, source.name))
        else:
            self._drawn.append(Drawn(size=size, face=face, source=source.name, audience=self._resolved(audience)))
        return face

    # The engine's side

    def restore(self, piece: Piece) -> None:
        """Put an earlier version back whole, as undo does."""
        self._copies.note_replaced(self._current(piece.id))
        self._set(piece.id, type(piece), piece)

    def entry(self, move: str, at: datetime, *, anonymous: bool = False, final: bool = False) -> Entry:
        if self._typed:
            self._typed.finish()
        if self.seq > LAST_SEQ:
            raise Refused(f"A journal may hold {LAST_SEQ:,} entries at most.")
        self._follow_owners()
        pieces, changes, growth, showed_secret = self._state.pieces, [], 0, self.showed_secret
        for piece_id, after in self._changed.items():
            before = pieces.get(piece_id)
            if before is after or (before and after and before == after):
                continue
            changes.append(change := Change(piece_id, before, after))
            self._used.discard(piece_id)
            if not (before and after):
                growth += 1 if after else -1
            elif before.audience is not EVERYONE and change.reveals:
                showed_secret = True
        if growth > 0 and len(pieces) + growth > limits().pieces:
            raise Refused(f"A table may hold {limits().pieces:,} pieces at most. Remove some first.")
        return _entry(
            {
                "seq": self.seq,
                "at": at,
                "seat": None if anonymous else self.seat.id,
                "move": move,
                "lines": tuple(self._lines),
                "dice": tuple(self._drawn),
                "undoes": tuple(sorted(self.undoes)) if self.undoes else (),
                "redoes": tuple(sorted(self.redoes)) if self.redoes else (),
                "undone": False,
                "changes": tuple(changes),
                "blobs": self._blobs,
                "used": tuple(sorted(self._used)),
                "showed_secret": showed_secret,
                "final": final,
            }
        )

    def _set(self, piece_id: str, piece_kind: type[Piece], piece: Piece | None) -> None:
        self._derived.clear()
        self._changed[piece_id] = piece
        for kind in lineage(piece_kind):
            self._changed_of[kind][piece_id] = piece
        if piece_id == "settings":
            self._hooks = None

    def _hooks_in_force(self) -> Hooks:
        settings: Any = self._changed.get("settings") or self._state.settings
        self._hooks = self.game.rulebook(settings.options).hooks
        return self._hooks

    def _current(self, piece_id: str) -> Piece | None:
        return self._changed[piece_id] if piece_id in self._changed else self._state.pieces.get(piece_id)

    def _resolved(self, audience: Audience) -> Audience:
        if not audience.character:
            return audience
        return audience.but(owner=getattr(self._current(audience.character), "owner", None))

    def _follow_owners(self) -> None:
        """Hand a character's secrets on with it. Only a change of owner pays for a look at every piece."""
        pieces = self._state.pieces
        concerned = [key for key, piece in self._changed.items() if piece and piece.audience is not EVERYONE]
        for piece_id, after in self._changed_of.get(Owned, {}).items():
            before: Any = pieces.get(piece_id)
            if before and before.owner != (after and after.owner):
                concerned += pieces
                break
        for piece_id in concerned:
            if (piece := self._current(piece_id)) and piece.audience.character:
                self.put(piece.but(audience=self._resolved(piece.audience)))


GmPlay = Annotated[Play, Permission.GM]
"""As a move's first argument: only the GM may make this move."""


@cache
def _id_of(kind: type[Single]) -> str:
    return kind.kind_name()


def _no_journal(seq: int) -> Iterable[Entry]:
    return ()


@lru_cache(maxsize=256)
def _openly_drawn(size: int, face: int, source: SourceName) -> Drawn:
    return Drawn(size=size, face=face, source=source, audience=EVERYONE)


def _missing(kind: type[Piece]) -> Refused:
    return Refused(f"There is no such {kind.noun()} on the table.")
