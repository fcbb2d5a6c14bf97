"""Where a caster's spells are: in memory, in a book, on a scroll, or wherever else a hook supplies them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from rushlight.engine import Event, Play
from rushlight.games.torchbearer.characters.creatures import (
    Character,
    Item,
)
from rushlight.games.torchbearer.magic.books import erased, erasure, less_one
from rushlight.games.torchbearer.packs import SPELLS


@dataclass(frozen=True)
class Source:
    spell: str
    origin: str
    spend: Callable[[Character], Character]
    ob: int | None = None
    """Set where casting from here takes a test, even if the spell needs none."""
    item: Item | None = None
    """The scroll or the magic item that holds it."""
    cost: str = ""
    """A warning of what casting spends."""
    spent: str = ""
    """The journal's line once it has."""

    @property
    def name(self) -> str:
        return f"{self.spell} ({self.origin})"


@dataclass
class Gathering(Event):
    """The spells that a caster has at hand."""

    hero: Character
    sources: list[Source]


def _forget(spell: str, hero: Character) -> Character:
    return hero.but(memory=less_one(hero.memory, spell))


def _own_sources(hero: Character) -> Iterator[Source]:
    for spell in hero.memory:
        yield Source(spell, "memory", partial(_forget, spell), cost="Casting takes it from memory.")
    for spell in hero.written:
        cost = "Casting erases it from the book. You must then learn it and scribe it again."
        yield Source(spell, "book", partial(erased, spell=spell), cost=cost, spent=erasure(hero, spell))
    for item in hero.items:
        if item.spell:
            cost, spent = "Casting uses up the scroll.", f"{hero.name}’s {item.name} crumbles."
            yield Source(item.spell, "scroll", partial(Character.without, item=item), None, item, cost, spent)


def gathered(play: Play, hero: Character) -> list[Source]:
    found = play.fire(Gathering(hero, list(_own_sources(hero)))).sources
    return [each for each in found if each.spell in SPELLS.at(play)]


def sources(play: Play, hero: Character) -> dict[str, Source]:
    return {each.name: each for each in gathered(play, hero)}


def expend(play: Play, hero: Character, source: Source) -> Character:
    if source.spent:
        play.tell(source.spent, tone="aside")
    return play.put(source.spend(hero))
