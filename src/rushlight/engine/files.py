"""Files that come to a table or leave it, as data. Reading and saving them is the host's job."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rushlight.engine.models import Model
from rushlight.engine.pieces import Piece

if TYPE_CHECKING:
    from rushlight.engine.play import Play

C = TypeVar("C", bound=Piece)
File = dict[str, Any]


class Upload(Model):
    """As a move's argument: a whole file, to which the limit on files applies and not that on text."""

    name: str = "the file"
    text: str


@dataclass(frozen=True)
class Adopted:
    """Another program's character as a file of ours, and what found no place in it."""

    file: File
    dropped: tuple[str, ...] = ()


@dataclass(frozen=True)
class CharacterFiles(Generic[C]):
    """How a game's characters leave one table and come to another. A file has `game` and `name` among its fields."""

    write: Callable[[C], File]
    read: Callable[["Play | None", File], C]
    bring_in: Callable[["Play", C, File], object]
    """Puts what `read` made on the table, with the belongings in its file."""
    adopt: Callable[[File], Adopted | None] = lambda _: None
    """Given every file first, since other programs have a `game` too. It returns None unless it knows the format."""
    belongings: Callable[["Play", C], File] = lambda _play, _character: {}
    """Further fields, for what the table keeps for a character in other pieces."""
