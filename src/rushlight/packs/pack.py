"""A built-in pack, and the entries that a table lays over it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from ruamel.yaml import YAML

from rushlight.engine import Model, Name, Piece, Play, Refused
from rushlight.engine.models import checked
from rushlight.wording import clipped, suggestion


class PackEntry(Model):
    name: Name
    stand_in: bool = False
    """Invented by us or by the table, and not taken from the game's own text."""


E = TypeVar("E", bound=PackEntry)


class HouseEntries(Piece):
    """One table's own entries for one pack, by name."""

    kind: Literal["house-entries"] = "house-entries"
    pack: str
    entries: dict[str, dict[str, Any]]

    protected = ("pack", "entries")


@dataclass(frozen=True)
class Pack(Generic[E]):
    id: str
    model: type[E]
    path: Path

    @property
    def house_id(self) -> str:
        return f"house-entries:{self.id}"

    @cached_property
    def builtin(self) -> Mapping[str, E]:
        entries = map(self.checked, YAML(typ="safe").load(self.path))
        return {entry.name: entry for entry in entries}

    def checked(self, data: object) -> E:
        return checked(self.model, data, f"An entry of the pack “{self.id}” is faulty.")

    def at(self, play: Play | None) -> Mapping[str, E]:
        """The entries in force at a table, or with none the built-in ones."""
        house = play.maybe(HouseEntries, self.house_id) if play else None
        if not house:
            return self.builtin
        return {**self.builtin, **{name: self.checked(data) for name, data in house.entries.items()}}

    def entry(self, play: Play | None, name: str) -> E:
        entries = self.at(play)
        if name not in entries:
            raise Refused(f"There is no “{clipped(name)}” among the {self.id}.{suggestion(name, entries)}")
        return entries[name]
