"""Annotations that tell the engine, and the browser's forms, what a move's arguments mean."""

from collections.abc import Iterator
from enum import Enum
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias, TypeVar

from pydantic import Field

from rushlight.engine.pieces import Owned, Piece
from rushlight.errors import Refused

P = TypeVar("P", bound=Owned)

AnyPlay: TypeAlias = Any
"""A `Play`, in the declaration of a game. A play holds its game, so the game cannot import it in turn."""


class Permission(Enum):
    GM = "gm"
    OWNER = "owner"


if TYPE_CHECKING:
    Own = Annotated[P, Permission.OWNER]
else:

    class Own:
        """`Own[Character]`: a character that the mover controls."""

        def __class_getitem__(cls, kind: type[Owned]) -> object:
            return Annotated[kind, Permission.OWNER]


Expected = Annotated[str | None, Field(json_schema_extra={"x-offered": True})]
"""Names the turn, round or step that a move is meant to end. Offers fill it in, and forms do not ask for it."""


def require_expected(expected: str | None, actual: str, refusal: str) -> None:
    """Refuses a second tap, and a tap that someone else's got ahead of."""
    if expected is not None and expected != actual:
        raise Refused(refusal)


def id_of(kind: type[Piece], *, own: bool = False) -> Any:
    """Marks a string as a piece's id, so that a form offers names to pick from."""

    def describe(schema: dict[str, Any]) -> None:
        schema["x-pick"] = {"kinds": sorted(set(_kinds(kind))), "own": own}

    return Field(json_schema_extra=describe)


def picked_from(*, argument: str = "", single: str = "", field: str = "", having: str = "", pack: str = "") -> Any:
    """Marks a string as the name of an entry in a pack, or of an item in a piece's field.

    The piece is another argument of the move, or a single piece named by its kind. `having` keeps
    only items with one of these words, separated by spaces, as their set or among their tags.
    """
    source = {"argument": argument, "single": single, "field": field, "having": having, "pack": pack}
    return Field(json_schema_extra={"x-pick": {key: value for key, value in source.items() if value}})


def _kinds(kind: type[Piece]) -> Iterator[str]:
    if not kind.model_fields["kind"].is_required():
        yield kind.kind_name()
    for subclass in kind.__subclasses__():
        yield from _kinds(subclass)
