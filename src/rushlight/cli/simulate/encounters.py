"""From the flags of `rushlight simulate` to a table and its encounters."""

import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from rushlight.cli.desk import bring_in, table_from
from rushlight.engine.models import checked
from rushlight.errors import Malformed, NotFound
from rushlight.games.common.adventures.prepared import PreparedScene
from rushlight.games.common.characters.bestiary import foe_names
from rushlight.games.common.house_rules.scribe import scribe_of
from rushlight.games.common.policies import policy_of
from rushlight.library import Table
from rushlight.packs.files import read_upload
from rushlight.simulation import Encounter, Foes, Item, Step
from rushlight.simulation.choices import choices_at
from rushlight.simulation.setups import made_explicit
from rushlight.wording import clipped, listed, suggestion

T = TypeVar("T")


def table_for(
    game: str | None,
    saved: str | None,
    db: str | None,
    packs: Sequence[Path],
    options: Sequence[str],
    party: Sequence[Path],
) -> Table:
    if not (saved or (game and party)):
        raise Malformed("Name a saved table with --table, or a game and a --party file of its characters.")
    table = table_from(game or "", saved, db, packs)
    if game and game != table.state.game.id:
        raise Malformed(f"That table plays {table.state.game.name}, and not “{clipped(game)}”.")
    for option in options:
        table.gm.move("table.option", option=option, instead=bool(saved))
    for path in party:
        bring_in(table, read_upload(path), keep_ours=bool(packs or saved))
    return table


def first_version(table: Table, named: Sequence[str], scene: str | None, way: str) -> Encounter:
    ways = choices_at(table.referee.reader(table.gm.seat)).ways
    scenes = [(each.title, each.id) for each in table.gm.all(PreparedScene)]
    fields = {
        "scene": _found(scene, scenes, "prepared scene") if scene is not None else None,
        "foes": [foes(table, each) for each in named] or None,
        "way": next((each for each in ways if each.casefold() == way.casefold()), way),
    }
    return checked(Encounter, fields)


def foes(table: Table, text: str) -> Foes:
    """`Goblin:4`. A name may have a colon of its own."""
    names = foe_names(table.referee.reader(table.gm.seat))
    counted = None if text in names else re.fullmatch(r"(.*):\s*([-+]?[0-9]{1,9})\s*", text)
    name, count = counted.groups() if counted else (text, 1)
    name = _found(name, [(each, each) for each in names], "foe")
    return checked(Foes, {"name": name, "count": count}, f"--foe {name}:")


@dataclass(frozen=True)
class Changes:
    """How a second version differs from the first."""

    foes: Sequence[str]
    packs: Sequence[Path]
    options: Mapping[str, bool]
    dropped_rules: Sequence[str]
    items: Mapping[str, bool]

    def made_to(self, table: Table, first: Encounter) -> Encounter | None:
        if not any(vars(self).values()):
            return None
        more, items = [foes(table, each) for each in self.foes], [self._item(table, each) for each in self.items]
        second = made_explicit(table.state, first) if more else first
        words = [
            *(f"with {each.count} more {each.name}" for each in more),
            *(f"with {path.name}" for path in self.packs),
            *(f"{'with' if on else 'without'} {name}" for name, on in [*self.options.items(), *self.items.items()]),
            *(f"without {name}" for name in self.dropped_rules),
        ]
        fields = {
            "name": clipped(listed(words), 500),
            "foes": [*(second.foes or ()), *more] if more else second.foes,
            "first": self._steps(table),
            "items": items,
        }
        return checked(Encounter, dict(second) | fields)

    def _steps(self, table: Table) -> list[Step]:
        steps = []
        for file in map(read_upload, self.packs):
            sent = {"name": file.name, "text": file.text, "data": b64encode(file.data).decode()}
            steps.append(Step(move="pack.upload", args={"file": sent}))
        for option, on in self.options.items():
            steps.append(Step(move="table.option", args={"option": option, "on": on, "instead": True}))
        for name in self.dropped_rules:
            pack = scribe_of(table.state.game).table_pack
            known = [(each, each) for each in pack.at(table.referee.reader(table.gm.seat))]
            steps.append(Step(move="pack.drop", args={"pack": pack.id, "name": _found(name, known, "house rule")}))
        return steps

    def _item(self, table: Table, text: str) -> Item:
        who, colon, item = text.partition(":")
        if not (colon and item.strip()):
            raise Malformed(f"Name the character and the item, as in “Wren:Sword”, and not “{clipped(text)}”.")
        play = table.referee.reader(table.gm.seat)
        hero = _found(who, [(each.name, each) for each in choices_at(play).party], "character")
        spelt = {each.casefold(): each for each in (*policy_of(play.game).items(play), *hero.items)}
        fields = {"character": hero.id, "item": spelt.get(item.strip().casefold(), item), "carried": self.items[text]}
        return checked(Item, fields)


def _found(name: str, known: Sequence[tuple[str, T]], noun: str) -> T:
    matches = [value for each, value in known if each.casefold() == name.strip().casefold()]
    if not matches:
        raise NotFound(f"There is no {noun} called “{clipped(name)}”.{suggestion(name, (each for each, _ in known))}")
    if len(matches) > 1:
        raise Malformed(f"More than one {noun} is called “{clipped(name)}”. Rename one of them.")
    return matches[0]
