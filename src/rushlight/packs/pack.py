"""A built-in pack, and the entries that a table lays over it."""

import weakref
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from pydantic import model_validator
from ruamel.yaml import YAML

from rushlight.engine import EVERYONE, GM_ONLY, Game, Malformed, Model, Name, Piece, Play, Refused
from rushlight.engine.models import Untitled, checked
from rushlight.wording import clipped, listed, suggestion

_LONGEST_NAME = 120


class PackEntry(Model):
    name: Name
    stand_in: bool = False
    """Invented by us or by the table, and not taken from the game's own text."""

    name_from: ClassVar[str] = ""
    """A format for the name of an entry that has none, such as a row of an XP table."""
    also_called: ClassVar[Mapping[str, str]] = {}
    """Other headings that people give a field."""
    named_for_file: ClassVar[str] = ""
    """A field that is the file's name, where the file does not give it."""
    shorthands: ClassVar[tuple[str, ...]] = ()
    """Headings that are no field, and that a validator turns into fields."""

    @model_validator(mode="before")
    @classmethod
    def _named(cls, data: Any) -> Any:
        if not (cls.name_from and isinstance(data, dict) and not data.get("name")):
            return data
        name = " ".join(cls.name_from.format_map({field: data.get(field, "?") for field in cls.model_fields}).split())
        if len(name) > _LONGEST_NAME:
            name = f"{clipped(name, _LONGEST_NAME - 9)} {zlib.crc32(name.encode(errors='replace')):08x}"
        return data | {"name": name}

    @classmethod
    def faults_among(cls, entries: Sequence[Self]) -> Iterator[tuple[Self, str, str]]:
        """What is wrong with one file's entries taken together: an entry, its field, and a message."""
        yield from ()


E = TypeVar("E", bound=PackEntry)


class HouseEntries(Piece):
    """One table's own entries for one pack, by name."""

    kind: Literal["house-entries"] = "house-entries"
    pack: str
    entries: dict[str, dict[str, Any]] = {}
    struck: tuple[str, ...] = ()
    """Built-in entries that this table does without."""

    protected = ("pack", "entries", "struck")


@dataclass(frozen=True)
class InForce(Mapping[str, E]):
    """A struck entry is in no list, but is still found by name: a rule may need it, or a character carry it."""

    known: Mapping[str, E]
    offered: tuple[str, ...]

    def __getitem__(self, name: str) -> E:
        return self.known[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.offered)

    def __len__(self) -> int:
        return len(self.offered)


# By the piece's identity, for as long as it lives. Pieces are frozen, but cannot be hashed.
_in_force: dict[int, InForce[Any]] = {}


@dataclass(frozen=True)
class Pack(Generic[E]):
    id: str
    model: type[E]
    path: Path | None = None
    secret: bool = False
    """Only the GM sees the table's own entries."""

    @cached_property
    def builtin(self) -> Mapping[str, E]:
        entries = map(self.checked, YAML(typ="safe").load(self.path) if self.path else ())
        return {entry.name: entry for entry in entries}

    @cached_property
    def schema(self) -> dict[str, Any]:
        schema = self.model.model_json_schema(schema_generator=Untitled)
        if self.model.name_from:
            schema["required"].remove("name")
            schema["properties"]["name"]["description"] = "It can be left out."
        return schema

    def checked(self, data: object) -> E:
        return checked(self.model, data, f"An entry of the pack “{self.id}” is faulty.")

    def house(self, play: Play) -> HouseEntries:
        piece_id, audience = self._house_id, GM_ONLY if self.secret else EVERYONE
        return play.maybe(HouseEntries, piece_id) or HouseEntries(id=piece_id, pack=self.id, audience=audience)

    def at(self, play: Play | None) -> Mapping[str, E]:
        """The entries in force at a table, or with none the built-in ones."""
        house = play.maybe(HouseEntries, self._house_id) if play else None
        if not house:
            return self.builtin
        if id(house) not in _in_force:
            known = {**self.builtin, **{name: self.checked(data) for name, data in house.entries.items()}}
            _in_force[id(house)] = InForce(known, tuple(name for name in known if name not in house.struck))
            weakref.finalize(house, _in_force.pop, id(house), None)
        return _in_force[id(house)]

    def entry(self, play: Play | None, name: str) -> E:
        entries = self.at(play)
        if name not in entries:
            raise Refused(f"There is no “{clipped(name)}” among the {self.id}.{suggestion(name, entries)}")
        return entries[name]

    @property
    def _house_id(self) -> str:
        return f"house-entries:{self.id}"


def packs_of(game: Game) -> dict[str, Pack[Any]]:
    return {name: pack for name, pack in game.packs.items() if isinstance(pack, Pack)}


def folded(text: str) -> str:
    """A heading or an id, whatever its case, spacing or spelling."""
    return "".join(filter(str.isalnum, text.casefold())).replace("armor", "armour").replace("rumour", "rumor")


def find_pack(game: Game, name: str) -> Pack[Any]:
    for pack in packs_of(game).values():
        if folded(pack.id) == folded(name):
            return pack
    remedy = suggestion(name, game.packs) or f" It has {listed(game.packs)}."
    raise Malformed(f"{game.name} has no pack “{clipped(name)}”.{remedy}")
