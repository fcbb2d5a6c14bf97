"""Every game's list of foes: placing some from it, and saving one to it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import Field

from rushlight.engine import Bundle, Event, Game, GmPlay, Name, Piece, Play, Refused, picked_from
from rushlight.games.common.game_data.house_packs import lay_over
from rushlight.games.common.table.seats import Playable
from rushlight.packs import Pack, PackEntry
from rushlight.wording import clipped

E = TypeVar("E", bound=PackEntry)
F = TypeVar("F", bound=Piece)

MOST_OF_A_KIND = 30
HowMany = Annotated[int, Field(ge=1, le=MOST_OF_A_KIND)]


@dataclass
class Placed(Event):
    name: str
    foes: Sequence[Playable]


class Bestiary(Bundle):
    def __init__(self, pack: Pack[E], place: Callable[[Play, E, int, bool], object]) -> None:
        super().__init__()
        self.pack: Pack[Any] = pack
        self._place: Callable[[Play, Any, int, bool], object] = place

    def place(self, play: Play, name: str, count: int, hidden: bool) -> None:
        entry, audience, present = self.pack.entry(play, name), play.audience, {each.id for each in play.all(Playable)}
        self._place(play, entry, count, hidden)
        play.fire(Placed(entry.name, play.all(Playable, lambda each: each.id not in present)))
        play.audience = audience


@cache
def find_bestiary(game: Game) -> Bestiary | None:
    return next((bundle for bundle in game.bundles if isinstance(bundle, Bestiary)), None)


def bestiary_of(game: Game) -> Bestiary:
    if found := find_bestiary(game):
        return found
    raise Refused(f"{game.name} has no bestiary.")


def foe_names(play: Play) -> list[str]:
    return list(found.pack.at(play)) if (found := find_bestiary(play.game)) else []


def bestiary(
    pack: Pack[E], kind: type[F], place: Callable[[Play, E, int, bool], object], write_up: Callable[[Play, F], E]
) -> Bundle:
    """`place` is given an entry, a count and whether they hide. `write_up` describes a foe as it would be unhurt."""
    rules = Bestiary(pack, place)

    @rules.move("foe.place")
    def place_foes(
        play: GmPlay, name: Annotated[str, picked_from(pack=pack.id)], count: HowMany = 1, hidden: bool = False
    ) -> None:
        """Bring foes from the bestiary to the table, in sight or hidden."""
        rules.place(play, name, count, hidden)

    @rules.move("foe.save")
    def save_to_the_bestiary(play: GmPlay, foe: kind, name: Name | None = None, replace: bool = False) -> None:  # type: ignore[valid-type]
        """Keep this foe in the table’s bestiary, unhurt, to place it again later. It can take another name there."""
        entry = write_up(play, foe)
        entry = entry.but(name=name or entry.name)
        if not replace and any(known.casefold() == entry.name.casefold() for known in pack.at(play)):
            raise Refused(f"The bestiary already has “{entry.name}”. Choose another name, or replace it.")
        if pack.audience.public and not play.audience.public:
            raise Refused("Players can read this bestiary, so reveal the foe before you save it.")
        lay_over(play, pack, [entry], f"The GM saves {entry.name} to the bestiary.")

    return rules


def free_names(name: str, count: int, taken: set[str]) -> list[str]:
    """A lone foe keeps its name if it can, and others are numbered."""
    if count == 1 and name not in taken:
        return [name]
    numbered = (f"{clipped(name, 100)} {number}" for number in range(1, count + len(taken) + 1))
    return [each for each in numbered if each not in taken][:count]


def unnumbered(name: str) -> str:
    """What `free_names` made it from."""
    return re.sub(r" [0-9]+$", "", name)


def so_many(count: int, name: str) -> str:
    return name if count == 1 else f"{count} × {name}"
