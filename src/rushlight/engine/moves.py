"""A move's function, with the validation, permission check and schema that its signature implies."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from pydantic import BeforeValidator, create_model

from rushlight.engine.files import Upload
from rushlight.engine.findings import label_of
from rushlight.engine.models import LongText, Model, check_input, checked
from rushlight.engine.pieces import Piece
from rushlight.engine.signatures import AnyPlay, Permission, id_of
from rushlight.errors import Malformed
from rushlight.limits import limits
from rushlight.wording import titled

Fetch = Callable[[AnyPlay, Any], Any]


@dataclass(frozen=True)
class Move:
    name: str
    function: Callable[..., None]
    anonymous: bool = False
    """Its entry records nobody."""
    reads_journal: bool = False
    edits: str = ""
    """An argument, or the kind of a single piece. A form opens with that piece's fields of the same names."""
    prepares: Callable[[Upload], Upload] | None = None
    """Set, if its file is not text. The move calls it, and a server calls it first, so that the table need not wait."""
    most_bytes: str = "file_bytes"
    """The limit that its file is held to."""

    @cached_property
    def title(self) -> str:
        return titled(self.function.__name__)

    @property
    def help(self) -> str:
        return " ".join((inspect.getdoc(self.function) or "").split())

    @cached_property
    def gm_only(self) -> bool:
        return Permission.GM in get_args(self._parameters[0].annotation)

    @cached_property
    def upload(self) -> str | None:
        """The argument that is a file, if it has one."""
        return next((each.name for each in self._parameters if each.annotation is Upload), None)

    @property
    def slow(self) -> bool:
        """A server runs it on another thread, and it has no preview."""
        return self.reads_journal or bool(self.upload)

    @cached_property
    def arguments(self) -> type[Model]:
        fields: dict[str, Any] = {
            each.name: (_on_the_wire(each.annotation)[0], ... if each.default is each.empty else each.default)
            for each in self._parameters[1:]
        }
        name = self.function.__name__.title().replace("_", "") + "Args"
        # It has no source, and pydantic would search the whole stack for some.
        return create_model(name, __base__=Model, __cls_kwargs__={"use_attribute_docstrings": False}, **fields)

    def values(self, play: AnyPlay, args: Mapping[str, object]) -> dict[str, Any]:
        """What to call its function with: the arguments, checked, with pieces in place of their ids."""
        for name, value in args.items():
            if name not in self._names:
                check_input(name)
            check_input(value, name, 1, any_length=name == self.upload or name in self._long)
            if name in self._long and isinstance(value, str) and len(value) > limits().chapter:
                raise Malformed(f"{label_of(name)} may be {limits().chapter:,} characters long at most.")
        values = dict(vars(checked(self.arguments, args)))
        for name, fetch in self._fetchers.items():
            values[name] = fetch(play, values[name])
        return values

    @cached_property
    def _parameters(self) -> list[inspect.Parameter]:
        hints = get_type_hints(self.function, include_extras=True)
        parameters = inspect.signature(self.function).parameters.values()
        return [each.replace(annotation=hints[each.name]) for each in parameters]

    @cached_property
    def _names(self) -> set[str]:
        return {each.name for each in self._parameters[1:]}

    @cached_property
    def _long(self) -> set[str]:
        return {each.name for each in self._parameters if LongText in (each.annotation, *get_args(each.annotation))}

    @cached_property
    def _fetchers(self) -> dict[str, Fetch]:
        return {each.name: fetch for each in self._parameters[1:] if (fetch := _on_the_wire(each.annotation)[1])}


def _on_the_wire(annotation: Any) -> tuple[Any, Fetch | None]:
    """An argument's type with ids in place of pieces, and how to get the pieces back."""
    origin, parts = get_origin(annotation), get_args(annotation)
    own = origin is Annotated and Permission.OWNER in parts
    kind = parts[0] if own else annotation
    if inspect.isclass(kind) and not get_origin(kind) and issubclass(kind, Piece):
        wire = Annotated[str, BeforeValidator(_as_id), id_of(kind, own=own)]
        return wire, lambda play, piece_id: play.named(kind, piece_id, own=own)
    if origin is tuple or (origin in (Union, UnionType) and parts[1:] == (NoneType,)):
        inner, fetch = _on_the_wire(parts[0])
        if fetch and origin is tuple:
            return tuple[inner, ...], lambda play, ids: tuple(fetch(play, each) for each in dict.fromkeys(ids))  # type: ignore[valid-type]
        if fetch:
            return inner | None, lambda play, piece_id: None if piece_id is None else fetch(play, piece_id)
    return annotation, None


def _as_id(value: object) -> object:
    return value.id if isinstance(value, Piece) else value
