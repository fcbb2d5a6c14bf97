"""A table in memory, for scripts, simulations and tests. It runs the same rules as the server."""

from collections.abc import Iterable, Sequence
from typing import Any, Self, TypeVar

from rushlight.dice.sources import DiceSource, SecureDice, SeededDice
from rushlight.engine.audiences import GM_SEAT
from rushlight.engine.bundles import Game
from rushlight.engine.entries import Entry
from rushlight.engine.offers import Offers, offers_for
from rushlight.engine.pieces import Piece
from rushlight.engine.previews import Preview
from rushlight.engine.prompts import Offer
from rushlight.engine.referee import Referee
from rushlight.engine.state import State
from rushlight.engine.views import EntryView, Sight, TableView, entry_view
from rushlight.errors import NotFound
from rushlight.games.registry import find_game

P = TypeVar("P", bound=Piece)


class Table:
    def __init__(self, game: Game, dice: DiceSource, state: State | None = None) -> None:
        """`state` takes up play where another table left off, without its journal."""
        self.state = state or State(game)
        self._first = self.state.seq + 1
        self.journal: list[Entry] = []
        self.referee = Referee(self.state, lambda seq: self.journal[max(seq - self._first, 0) :], dice)
        self.gm = Player(self, GM_SEAT)

    @classmethod
    def new(
        cls,
        game: str | Game,
        *,
        name: str = "Our table",
        options: Iterable[str] = (),
        seed: int | None = None,
        dice: DiceSource | None = None,
        demo: bool = False,
    ) -> Self:
        """Open a table. Its dice are secure, unless `seed` repeats them or `dice` supplies them."""
        source = dice or (SecureDice() if seed is None else SeededDice(seed))
        table = cls(find_game(game) if isinstance(game, str) else game, source)
        table.commit(table.referee.open_table(name, options, demo=demo))
        return table

    def join(self, name: str) -> "Player":
        return Player(self, str(self.commit(self.referee.join(name)).seat))

    def commit(self, entry: Entry) -> Entry:
        if not entry.empty:
            self.state.apply(entry)
            self.journal.append(entry)
            if entry.undoes or entry.redoes:
                self._mark(entry.undoes, undone=True)
                self._mark(entry.redoes, undone=False)
        return entry

    def _mark(self, seqs: Iterable[int], *, undone: bool) -> None:
        for place in (seq - self._first for seq in seqs):
            self.journal[place] = self.journal[place].but(undone=undone)


class Player:
    """One seat's hand on the table. It gets only what that seat may see."""

    def __init__(self, table: Table, seat: str) -> None:
        self.table, self.seat = table, seat

    def move(self, name: str, /, *, faces: Sequence[int] | None = None, **args: object) -> EntryView:
        """Make a move. An argument that is a piece may be given as the piece or as its id."""
        return entry_view(self.table.commit(self.table.referee.move(self.seat, name, args, faces)), self.seat)

    def preview(self, name: str, /, **args: object) -> Preview:
        return self.table.referee.preview(self.seat, name, args)()

    def offers(self, *, controls: bool = False) -> Offers:
        """Whom the table waits for, and the moves that are this seat's to make. `controls` adds what a screen needs."""
        return offers_for(self._sight(), controls=controls)

    def take(self, offer: Offer, *, faces: Sequence[int] | None = None) -> EntryView:
        return self.move(offer.move, faces=faces, **offer.args)

    def view(self) -> TableView:
        return self._sight().view(reversed(self.table.journal))

    def all(self, kind: type[P]) -> list[P]:
        return [piece for piece in self._sight().pieces() if isinstance(piece, kind)]

    def find(self, kind: type[P], **fields: Any) -> P:
        """The newest piece of that kind whose fields have those values."""
        for piece in reversed(self.all(kind)):
            if all(getattr(piece, name) == value for name, value in fields.items()):
                return piece
        raise NotFound(f"This seat sees no {kind.__name__} with {fields}.")

    def _sight(self) -> Sight:
        return Sight(self.table.state, self.seat)
