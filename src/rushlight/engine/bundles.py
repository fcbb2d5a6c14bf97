"""Games and options: declared bundles of piece kinds, moves, hooks and packs."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol, TypeVar, get_type_hints, overload

from rushlight.dice.sources import DiceSource
from rushlight.engine.events import Event
from rushlight.engine.files import CharacterFiles, Upload
from rushlight.engine.models import Model
from rushlight.engine.moves import Move
from rushlight.engine.pieces import Piece, Seat, Settings
from rushlight.engine.prints import Printable
from rushlight.engine.signatures import AnyPlay
from rushlight.errors import Malformed, Refused
from rushlight.wording import clipped, listed, suggestion

F = TypeVar("F", bound=Callable[..., None])
Hook = Callable[[AnyPlay, Any], None]


class PackLike(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def model(self) -> type[Model]: ...
    @property
    def builtin(self) -> Mapping[str, Model]: ...


class Bundle:
    def __init__(
        self,
        *,
        pieces: Iterable[type[Piece]] = (),
        packs: Iterable[PackLike] = (),
        prints: Iterable[Printable] = (),
        parts: Iterable["Bundle"] = (),
    ) -> None:
        self.pieces, self.packs, self.prints, self.parts = tuple(pieces), tuple(packs), tuple(prints), tuple(parts)
        self.moves: list[Move] = []
        self.hooks: list[Hook] = []

    @overload
    def move(self, name: F) -> F: ...
    @overload
    def move(
        self,
        name: str,
        *,
        anonymous: bool = False,
        reads_journal: bool = False,
        edits: str = "",
        prepares: Callable[[Upload], Upload] | None = None,
        most_bytes: str = "file_bytes",
    ) -> Callable[[F], F]: ...
    def move(self, name: str | F, **flags: Any) -> F | Callable[[F], F]:
        """Declare a move, under the given name or else its function's."""

        def declare(function: F) -> F:
            self.moves.append(Move(name if isinstance(name, str) else function.__name__, function, **flags))
            return function

        return declare if isinstance(name, str) else declare(name)

    def hook(self, function: F) -> F:
        """Declare `function(play, event)`. The annotation of `event` says when it runs."""
        self.hooks.append(function)
        return function

    def walk(self) -> Iterator["Bundle"]:
        for part in self.parts:
            yield from part.walk()
        yield self


class Option(Bundle):
    """A bundle that a table switches on. `replaces` names base moves that it takes out of play."""

    def __init__(
        self, id: str, name: str, help: str, *, conflicts: Iterable[str] = (), replaces: Iterable[str] = (), **rest: Any
    ) -> None:
        super().__init__(**rest)
        self.id, self.name, self.help = id, name, help
        self.conflicts, self.replaces = frozenset(conflicts), frozenset(replaces)


@dataclass(frozen=True)
class Rulebook:
    """The moves and hooks in force under one choice of options."""

    moves: dict[str, Move]
    hooks: dict[type[Event], list[Hook]]


@dataclass(frozen=True)
class Demo:
    """A small adventure, ready to play."""

    name: str
    lay_out: Callable[[AnyPlay], None]
    """It runs as the GM, in the entry that opens the table."""
    options: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    name: str
    help: str
    rules: Bundle
    options: Sequence[Option] = ()
    random_character: Callable[[DiceSource], dict[str, Any]] | None = None
    """Makes a character file, with `game` and `name` among its fields."""
    character_files: CharacterFiles[Any] | None = None
    demo: Demo | None = None
    _rulebooks: dict[tuple[str, ...], Rulebook] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def bundles(self) -> list[Bundle]:
        return [bundle for top in (self.rules, *self.options) for bundle in top.walk()]

    @cached_property
    def kinds(self) -> dict[str, type[Piece]]:
        kinds: list[type[Piece]] = [Settings, Seat, *(kind for bundle in self.bundles for kind in bundle.pieces)]
        return {kind.kind_name(): kind for kind in kinds}

    @cached_property
    def packs(self) -> dict[str, PackLike]:
        return {pack.id: pack for bundle in self.bundles for pack in bundle.packs}

    @cached_property
    def prints(self) -> dict[str, Printable]:
        return {each.id: each for bundle in self.bundles for each in bundle.prints}

    def all_moves(self) -> Iterator[tuple[Move, Option | None]]:
        for option in (None, *self.options):
            for bundle in (option or self.rules).walk():
                yield from ((move, option) for move in bundle.moves)

    def chosen(self, options: Iterable[str]) -> list[Option]:
        """Those options, checked, in their declared order."""
        wanted, known = set(options), [option.id for option in self.options]
        for name in sorted(wanted.difference(known)):
            raise Malformed(f"{self.name} has no option “{clipped(name)}”. It has {listed(known)}.")
        found = [option for option in self.options if option.id in wanted]
        for option in found:
            for other in found:
                if other.id in option.conflicts:
                    raise Refused(f"{option.name} and {other.name} cannot both be on.")
        return found

    def rivals_of(self, option: Option) -> tuple[str, ...]:
        return tuple(other.id for other in self.options if other.id in option.conflicts or option.id in other.conflicts)

    def rulebook(self, options: tuple[str, ...]) -> Rulebook:
        if options not in self._rulebooks:
            book = Rulebook({}, defaultdict(list))
            for top in (self.rules, *self.chosen(options)):
                for name in top.replaces if isinstance(top, Option) else ():
                    book.moves.pop(name, None)
                for bundle in top.walk():
                    book.moves.update((move.name, move) for move in bundle.moves)
                    for hook in bundle.hooks:
                        book.hooks[get_type_hints(hook)["event"]].append(hook)
            self._rulebooks[options] = book
        return self._rulebooks[options]

    def move(self, name: str, options: tuple[str, ...]) -> Move:
        if move := self.rulebook(options).moves.get(name):
            return move
        for option in self.chosen(options):
            if name in option.replaces:
                raise Refused(f"“{name}” is not used with the option {option.name}.")
        for move, owner in self.all_moves():
            if move.name == name and owner:
                raise Refused(f"“{name}” needs the option {owner.name}, which is off.")
        close = suggestion(name, self.rulebook(options).moves)
        raise Malformed(f"{self.name} has no move “{clipped(name)}”.{close}")
