"""Random characters, and single elements, from the grids."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from rushlight.engine import Chance, Part, Play, Preview, Refused
from rushlight.games.torchlite.characters.character_file import CharacterFile
from rushlight.games.torchlite.making.quick import quick_character, sfx_on_offer
from rushlight.games.torchlite.packs import GRIDS, Grid

Element = Literal["people", "ancestry", "profession", "persona", "name"]

# A table's own grid might hold too few different results to ever give two.
_MOST_TRIES = 100


def grid_for(play: Play | None, element: Element) -> Grid:
    return GRIDS.entry(play, "Cambion ancestry" if element == "ancestry" else element.capitalize())


def odds_of(grid: Grid) -> Preview:
    return Preview(pool=_dice(grid), odds={name: Chance.of(chance) for name, chance in _chances(grid).items()})


def odds_of_all(grids: Sequence[Grid]) -> Preview:
    lines = (
        f"{grid.name}: {', '.join(f'{name} {chance}' for name, chance in _chances(grid).items())}." for grid in grids
    )
    return Preview(pool=tuple(die for grid in grids for die in _dice(grid)), working=tuple(lines))


def _dice(grid: Grid) -> tuple[Part, ...]:
    return Part(name=f"{grid.name} row", size=len(grid.rows)), Part(name=f"{grid.name} column", size=len(grid.rows[0]))


def _chances(grid: Grid) -> dict[str, Fraction]:
    """Of the first throw, likeliest first."""
    cells = Counter(_without_kind(cell) for row in grid.rows for cell in row)
    if len(cells) == cells.total():
        return {f"each of the {len(cells)}": Fraction(1, len(cells))}
    return {name: Fraction(count, cells.total()) for name, count in cells.most_common()}


def _without_kind(result: str) -> str:
    return result.partition(" (")[0]


@dataclass(frozen=True)
class Roller:
    draw: Callable[[int], int]
    play: Play | None = None

    def element(self, element: Element) -> list[str]:
        if element == "people":
            return self._one_or_two(self._people, "Multiple")
        if element == "profession":
            return self._one_or_two(lambda: self._cell("profession"), "Dual")
        return [self._cell(element)]

    def character(self, name: str = "") -> CharacterFile:
        peoples, professions = self.element("people"), self.element("profession")
        (persona,) = self.element("persona")
        sfx = sfx_on_offer(self.play, peoples, professions, only_quick=True)
        while len(sfx) > 3:
            del sfx[self.draw(len(sfx)) - 1]
        usual = sfx if len(sfx) == 3 else ()
        return quick_character(self.play, name or self._cell("name"), peoples, professions, persona, usual)

    def _cell(self, element: Element) -> str:
        rows = grid_for(self.play, element).rows
        row = rows[self.draw(len(rows)) - 1]
        return row[self.draw(len(row)) - 1]

    def _people(self) -> str:
        people = self._cell("people")
        return f"Cambion ({self._cell('ancestry')})" if people == "Cambion" else people

    @staticmethod
    def _one_or_two(roll: Callable[[], str], special: str) -> list[str]:
        if (first := roll()) != special:
            return [first]
        found: dict[str, str] = {}
        for _ in range(_MOST_TRIES):
            if (result := roll()) != special:
                # Two kinds of dwarf are one people.
                found.setdefault(_without_kind(result), result)
            if len(found) == 2:
                return list(found.values())
        raise Refused(f"This grid gives “{special}”, but not two different results to go with it.")
