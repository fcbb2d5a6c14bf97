"""The things on a table."""

from collections.abc import Callable
from functools import cache
from typing import Any, ClassVar, Literal

from rushlight.engine.audiences import EVERYONE, GM_SEAT, Audience
from rushlight.engine.models import Model, Name

Upgrade = Callable[[dict[str, Any]], dict[str, Any]]


class Piece(Model):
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

    @property
    def label(self) -> str:
        """What a message calls this piece."""
        return str(getattr(self, "name", "") or f"the {self.kind.replace('-', ' ')}")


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


class Settings(Single):
    kind: Literal["settings"] = "settings"
    name: Name = "Our table"
    options: tuple[str, ...] = ()
    open: bool = True
    """Whether newcomers may join."""

    protected = ("options",)
