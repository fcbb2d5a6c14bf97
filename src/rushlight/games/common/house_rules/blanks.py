"""The blanks of a word, as its fields' annotations describe them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import TypeAdapter
from pydantic.fields import FieldInfo

from rushlight.engine import Play
from rushlight.games.common.house_rules.amounts import Amount
from rushlight.games.common.table.seats import Playable
from rushlight.packs import Pack
from rushlight.packs.pack import folded
from rushlight.wording import capitalised, titled


@dataclass(frozen=True)
class Among:
    """In an annotation: the text is a name that the table must know."""

    names: Pack[Any] | Callable[[Play, Playable | None], Iterable[str]]
    """A pack, or a function that is given the rule's holder where there is only one."""
    noun: str = ""
    """What they are called together, if not by the pack's name."""
    open: bool = False
    """They are only suggestions, and any other name will do."""

    def at(self, play: Play, holder: Playable | None) -> list[str]:
        return list(dict.fromkeys(self.names.at(play) if isinstance(self.names, Pack) else self.names(play, holder)))

    def has(self, play: Play, holder: Playable | None, name: str) -> bool:
        """A pack still knows an entry that the table has struck."""
        return self.open or name in (self.names.at(play) if isinstance(self.names, Pack) else self.at(play, holder))

    @property
    def called(self) -> str:
        return self.noun or (self.names.id if isinstance(self.names, Pack) else "choices")


class _APeriod:
    pass


Period = Annotated[str, _APeriod()]
"""One of the game's spans in which uses come back."""


@dataclass(frozen=True, eq=False)
class Blank:
    name: str
    field: FieldInfo

    @property
    def label(self) -> str:
        return self.field.title or titled(self.name)

    @cached_property
    def _parts(self) -> tuple[Any, list[Any], bool]:
        """The type of one value, every mark on the way down to it, and whether there may be several."""
        kind, marks, many = self.field.annotation, list(self.field.metadata), False
        while (origin := get_origin(kind)) in (Annotated, tuple, Union, UnionType):
            many |= origin is tuple
            for mark in get_args(kind)[1:] if origin is Annotated else ():
                marks += mark.metadata if isinstance(mark, FieldInfo) else [mark]
            kind = next(each for each in get_args(kind) if each is not NoneType)
        return kind, marks, many

    @property
    def type(self) -> Any:
        return self._parts[0]

    @property
    def many(self) -> bool:
        return self._parts[2]

    @property
    def among(self) -> Among | None:
        return next((mark for mark in self._parts[1] if isinstance(mark, Among)), None)

    @property
    def is_period(self) -> bool:
        return any(isinstance(mark, _APeriod) for mark in self._parts[1])

    @property
    def is_amount(self) -> bool:
        return isinstance(self.type, type) and issubclass(self.type, Amount)

    @property
    def literals(self) -> tuple[Any, ...]:
        return get_args(self.type) if get_origin(self.type) is Literal else ()

    def label_of(self, literal: object) -> str:
        """A field can name its choices as a form's can, with `x-names`."""
        extra: Any = self.field.json_schema_extra if isinstance(self.field.json_schema_extra, dict) else {}
        name = extra.get("x-names", {}).get(literal, literal)
        return f"d{literal}" if extra.get("format") == "die" else capitalised(str(name)) or "None"

    def bound(self, which: Literal["ge", "le"]) -> int | None:
        return next((getattr(mark, which) for mark in self._parts[1] if hasattr(mark, which)), None)

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        marks = self.field.metadata
        annotation: Any = Annotated[self.field.annotation, *marks] if marks else self.field.annotation
        return TypeAdapter(annotation)

    def as_meant(self, value: Any) -> Any:
        """People write one name where a list may stand, and a choice in any case."""
        if self.many and not isinstance(value, list | tuple):
            value = [] if value in (None, "") else [value]
        return [self._one(each) for each in value] if self.many else self._one(value)

    def _one(self, value: Any) -> Any:
        if not isinstance(value, str) or value in self.literals:
            return value
        value = value.replace("−", "-") if self.type is int else value.strip()
        return next((each for each in self.literals if folded(str(each)) == folded(value)), value)
