"""Spell books, which hold a spell only for someone who carries them."""

from collections.abc import Sequence

from rushlight.engine import Play
from rushlight.games.torchbearer.characters.creatures import Character, Item
from rushlight.games.torchbearer.packs import GEAR
from rushlight.wording import clipped


def less_one(names: Sequence[str], name: str) -> list[str]:
    left = list(names)
    if name in left:
        left.remove(name)
    return left


def erased(hero: Character, spell: str) -> Character:
    """Whoever loses their last page of a spell has to learn it again."""
    if hero.has_a_book and spell in hero.book:
        hero = hero.but(book=less_one(hero.book, spell))
    elif spare := next((item for item in hero.items if spell in (item.pages or ())), None):
        hero = hero.with_item(spare.but(pages=less_one(spare.pages or (), spell)))
    return hero if spell in hero.written else hero.but(known=less_one(hero.known, spell))


def erasure(hero: Character, spell: str) -> str:
    """The journal's line for `erased`."""
    forgotten = spell in hero.known and spell not in erased(hero, spell).known
    return f"{spell} is erased from {hero.name}’s book{', and must be learned again' * forgotten}."


def scroll_of(play: Play, spell: str) -> Item:
    blank = Item(**GEAR.entry(play, "Scroll").model_dump(exclude={"rules"}))
    return blank.but(name=clipped(f"Scroll of {spell}", 120), spell=spell, price=None)
