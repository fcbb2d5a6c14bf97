"""Random characters, and single elements, from the grids."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from rushlight.engine import Play, Refused
from rushlight.games.torchlite.character_file import CharacterFile
from rushlight.games.torchlite.packs import GRIDS
from rushlight.games.torchlite.quick import quick_character, sfx_on_offer

Element = Literal["people", "ancestry", "profession", "persona", "name"]

# A table's own grid might hold too few different results to ever give two.
_MOST_TRIES = 100


@dataclass(frozen=True)
class Roller:
    draw: Callable[[int], int]
    play: Play | None = None

    def element(self, element: Element) -> list[str]:
        if element == "people":
            return self._one_or_two(self._people, "Multiple")
        if element == "profession":
            return self._one_or_two(lambda: self._cell("Profession"), "Dual")
        return [self._cell("Cambion ancestry" if element == "ancestry" else element.capitalize())]

    def character(self, name: str = "") -> CharacterFile:
        peoples, professions = self.element("people"), self.element("profession")
        (persona,) = self.element("persona")
        sfx = sfx_on_offer(self.play, peoples, professions)
        while len(sfx) > 3:
            del sfx[self.draw(len(sfx)) - 1]
        usual = sfx if len(sfx) == 3 else ()
        return quick_character(self.play, name or self._cell("Name"), peoples, professions, persona, usual)

    def _cell(self, grid: str) -> str:
        rows = GRIDS.entry(self.play, grid).rows
        row = rows[self.draw(len(rows)) - 1]
        return row[self.draw(len(row)) - 1]

    def _people(self) -> str:
        people = self._cell("People")
        return f"Cambion ({self._cell('Cambion ancestry')})" if people == "Cambion" else people

    @staticmethod
    def _one_or_two(roll: Callable[[], str], special: str) -> list[str]:
        if (first := roll()) != special:
            return [first]
        found: dict[str, str] = {}
        for _ in range(_MOST_TRIES):
            if (result := roll()) != special:
                # Two kinds of dwarf are one people.
                found.setdefault(result.partition(" (")[0], result)
            if len(found) == 2:
                return list(found.values())
        raise Refused(f"This grid gives “{special}”, but not two different results to go with it.")
