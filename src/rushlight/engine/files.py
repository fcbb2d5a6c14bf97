"""Files that come to a table or leave it, as data. Reading and saving them is the host's job."""

from base64 import b64decode
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import BeforeValidator, Field

from rushlight.engine.models import Model
from rushlight.engine.pieces import Piece
from rushlight.engine.signatures import AnyPlay

C = TypeVar("C", bound=Piece)
File = dict[str, Any]


def _from_base64(value: object) -> object:
    try:
        return b64decode(value, validate=True) if isinstance(value, str) else value
    except ValueError:
        raise ValueError("it is not base64") from None


class Upload(Model):
    """As a move's argument: a whole file, to which the limit on files applies and not that on text."""

    name: str = "the file"
    text: str = ""
    data: Annotated[bytes, BeforeValidator(_from_base64)] = b""
    """In place of `text`, for a picture or a zip. JSON gives it in base64."""


@dataclass(frozen=True)
class Blob:
    """Bytes that are stored by their hash, apart from the pieces that name them."""

    hash: str
    data: bytes = field(repr=False)

    @classmethod
    def of(cls, data: bytes) -> Self:
        return cls(sha256(data).hexdigest(), data)


class Backed(Piece):
    """A piece that stands for a blob. Whoever may see the piece may have its bytes."""

    hash: Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
    size: Annotated[int, Field(ge=0)]

    def label_among(self, pieces: Mapping[str, Piece]) -> str:
        """For the GM, who may know it by a name that a secret piece keeps."""
        return self.label


@dataclass(frozen=True)
class Adopted:
    """Another program's character as a file of ours, and what found no place in it."""

    file: File
    dropped: tuple[str, ...] = ()


@dataclass(frozen=True)
class CharacterFiles(Generic[C]):
    """How a game's characters leave one table and come to another. A file has `game` and `name` among its fields."""

    write: Callable[[C], File]
    read: Callable[[AnyPlay, File], C]
    """Its play is None when the file is read apart from any table."""
    bring_in: Callable[[AnyPlay, C, File], object]
    """Puts what `read` made on the table, with the belongings in its file."""
    adopt: Callable[[File], Adopted | None] = lambda _: None
    """Given every file first, since other programs have a `game` too. It returns None unless it knows the format."""
    belongings: Callable[[AnyPlay, C], File] = lambda _play, _character: {}
    """Further fields, for what the table keeps for a character in other pieces."""
