"""What a game can print, as plain data. `rushlight.printing` sets it in type."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from rushlight.engine.signatures import AnyPlay

Ink = Literal["ember", "moss", "slate", "plum", "earth"]


@dataclass(frozen=True)
class Row:
    """Whatever is left empty becomes room to write in."""

    name: str = ""
    value: str = ""
    note: str = ""
    die: int | None = None
    """Drawn in place of the value. At 0, every size is drawn, to be circled."""
    boxes: Sequence[tuple[str, int, int]] = ()
    """Groups to tick: a letter, how many are ticked, and how many there are."""
    page: str = ""


@dataclass(frozen=True)
class Section:
    title: str
    rows: Sequence[Row] = ()
    spare: int = 0
    """Empty lines after the rows."""
    prose: bool = False
    """Its values are sentences, and run on after their names."""
    spare_die: bool = False


@dataclass(frozen=True)
class Sheet:
    game: str
    name: str
    facts: Sequence[Row]
    """Short ones, across the top."""
    left: Sequence[Section]
    right: Sequence[Section]
    portrait: str = ""
    """A picture's hash."""


@dataclass(frozen=True)
class Face:
    title: str
    suit: str = ""
    ink: Ink = "earth"
    rows: Sequence[tuple[str, str]] = ()
    text: str = ""
    foot: str = ""
    turns: int = 0
    """Its edges are numbered up to this, so that it can be turned to count."""
    broken: bool = False


@dataclass(frozen=True)
class Card:
    front: Face
    back: Face
    """One with a title alone is drawn as a patterned back."""


@dataclass(frozen=True)
class Cards:
    title: str
    cards: Sequence[Card]


@dataclass(frozen=True)
class Node:
    """A part of a running text, tagged as HTML would tag it. Bare words have no tag."""

    tag: str = ""
    text: str = ""
    children: Sequence["Node"] = ()
    to: str = ""
    """What it stands for: a link's target, some dice, a foe or a picture."""

    @classmethod
    def of(cls, tag: str, *children: "Node | str") -> "Node":
        return cls(tag, children=[cls(text=each) if isinstance(each, str) else each for each in children])


@dataclass(frozen=True)
class Booklet:
    title: str
    subtitle: str
    body: Sequence[Node]
    contents: bool = False


Document = Sheet | Cards | Booklet


@dataclass(frozen=True)
class Wanted:
    character: str | None = None
    decks: tuple[str, ...] = ()
    adventure: str | None = None


@dataclass(frozen=True)
class Printable:
    id: str
    name: str
    help: str
    make: Callable[[AnyPlay, Wanted], Document]
    gm_only: bool = False
