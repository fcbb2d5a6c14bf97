"""The things on a table."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, ClassVar, Literal, Self

from rushlight.engine.audiences import EVERYONE, GM_SEAT, Audience
from rushlight.engine.models import Model, Name, reviser_of

Upgrade = Callable[[dict[str, Any]], dict[str, Any]]


class Piece(Model):
    # A slot takes no part in comparing, copying or saving.
    __slots__ = ("_origin",)

    id: str = ""
    kind: str
    audience: Audience = EVERYONE

    upgrades: ClassVar[tuple[Upgrade, ...]] = ()
    """Item n turns stored data of version n + 1 into the next version. Never remove one."""
    pending: ClassVar[bool] = False
    """Whether the piece is a choice that somebody has yet to make."""
    protected: ClassVar[tuple[str, ...]] = ()
    """Fields that only their own moves may change, and that an override leaves alone."""

    @classmethod
    @cache
    def kind_name(cls) -> str:
        return str(cls.model_fields["kind"].default)

    @classmethod
    def noun(cls) -> str:
        """What a message calls one that is not there."""
        return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cls.__name__).lower()

    @classmethod
    def brought_up_to_date(cls, data: dict[str, Any], packs: Mapping[str, Any]) -> dict[str, Any]:
        """Runs on stored data after `upgrades`, for a piece whose contents have versions of their own."""
        return data

    def but(self, **changes: Any) -> Self:
        copy: Self = reviser_of(type(self)).revised(self.__dict__, changes)
        _set_origin(copy, (self, changes))
        return copy

    def under(self, piece_id: str) -> Self:
        """A copy with that id, which is a new piece and has no origin."""
        if self.__pydantic_private__ or self.__pydantic_extra__:
            return self.model_copy(update={"id": piece_id})
        copy: Self = reviser_of(type(self)).assembled(self.__dict__ | {"id": piece_id})
        _set_origin(copy, None)
        return copy

    def origin(self) -> "tuple[Piece, Iterable[str]] | None":
        """The piece that `but` made this from, and the fields that it set. See `copies.py`."""
        try:
            return _get_origin(self)
        except AttributeError:
            return None

    def forget_origin(self) -> None:
        _set_origin(self, None)

    @property
    def is_personal(self) -> bool:
        """Whether it is one seat's own affair and no part of the story, so that a rewind leaves it alone."""
        return False

    @property
    def label(self) -> str:
        """What a message calls this piece."""
        return str(getattr(self, "name", "") or f"the {self.kind.replace('-', ' ')}")


_get_origin: Callable[[Piece], tuple[Piece, Iterable[str]] | None] = vars(Piece)["_origin"].__get__
_set_origin = vars(Piece)["_origin"].__set__


@cache
def lineage(kind: type[Piece]) -> tuple[type, ...]:
    """The classes under which a piece of that kind is listed."""
    return tuple(each for each in kind.__mro__ if each not in Model.__mro__)


class Single(Piece):
    """A piece of which a table has exactly one. Its id is its kind, and every field has a default."""

    def model_post_init(self, context: Any) -> None:
        self.__dict__["id"] = self.kind


class Owned(Piece):
    """A piece that one seat controls. The GM controls all of them."""

    owner: str | None = None

    protected: ClassVar[tuple[str, ...]] = ("owner",)


class Seat(Piece):
    kind: Literal["seat"] = "seat"
    name: Name
    away: bool = False

    @property
    def is_gm(self) -> bool:
        return self.id == GM_SEAT

    @property
    def called(self) -> str:
        """At the start of a sentence. A GM who has given no name of their own is “The GM”."""
        return "The GM" if self.name == "GM" else self.name


class Settings(Single):
    kind: Literal["settings"] = "settings"
    name: Name = "Our table"
    options: tuple[str, ...] = ()
    open: bool = True
    """Whether newcomers may join."""

    protected = ("options",)
