"""Scrolls and tomes: casting, learning and copying."""

from typing import Annotated

from rushlight.engine import Bundle, GmPlay, Own, Play, Refused, picked_from
from rushlight.games.torchlight.characters.fighters import Character, Fighter, SpellName, less
from rushlight.games.torchlight.entries import Spell
from rushlight.games.torchlight.house_rules.permits import can, require
from rushlight.games.torchlight.rolls.d12 import Result, Ticked
from rushlight.games.torchlight.scene import Fight, is_allowed
from rushlight.games.torchlight.spells.casting import magic_roll, require_unarmoured, work_spell
from rushlight.games.torchlight.tables import OUR_NUMBERS, SPELLS, Tables, origin

Scroll = Annotated[str, picked_from(argument="character", field="scrolls")]

rules = Bundle()


@rules.move("scroll.cast")
def cast_from_a_scroll(
    play: Play,
    character: Own[Character],
    spell: Scroll,
    targets: tuple[Fighter, ...] = (),
    luck: bool = False,
    using: Ticked = (),
) -> None:
    """Cast a scroll's spell at no cost in Power. The scroll is left blank."""
    chosen = _use_up_scroll(play, character, spell)
    require_unarmoured(play, character)
    work_spell(play, character, chosen, targets, luck, "from a scroll", using)


@rules.move("scroll.learn")
def learn_from_a_scroll(play: Play, character: Own[Character], spell: Scroll, luck: bool = False) -> None:
    """Try to learn a scroll's spell. The scroll is left blank either way."""
    _learn(play, character, _use_up_scroll(play, character, spell), luck)


@rules.move("scroll.copy")
def copy_a_scroll_into_a_tome(play: Play, character: Own[Character], spell: Scroll, luck: bool = False) -> None:
    """Try to copy a scroll's spell into a tome, where it can be studied again and again. The scroll is left blank."""
    _use_up_scroll(play, character, spell)
    if not can(Tables(play), character, "keep spells in a tome"):
        raise Refused(f"Copying needs a Tome, and {character.name} carries none.")
    if spell in character.tome:
        raise Refused(f"{spell} is already in {character.name}’s tome.")
    result = _scroll_roll(play, character, spell, "Scroll copying difficulty", luck)
    result.tell(play, f"{character.name} {'copies' if result.success else 'fails to copy'} {spell} into a tome")
    if result.success:
        play.put(character.but(tome=(*character.tome, spell)))


@rules.move("tome.study")
def study_a_tome(
    play: Play,
    character: Own[Character],
    spell: Annotated[str, picked_from(argument="character", field="tome")],
    luck: bool = False,
) -> None:
    """Spend a day trying to learn a spell from your tome, which keeps it."""
    if spell not in character.tome or not can(Tables(play), character, "keep spells in a tome"):
        raise Refused(f"{character.name} carries no tome with that spell in it.")
    if play.one(Fight).round:
        raise Refused("Studying a tome takes a day. End the fight first.")
    chosen = SPELLS.entry(play, spell)
    _require_realm(character, chosen)
    _learn(play, character, chosen, luck)


@rules.move("scroll.give")
def give_a_scroll(play: GmPlay, character: Character, spell: SpellName) -> None:
    """Give a character a scroll of one spell."""
    play.put(character.but(scrolls=(*character.scrolls, SPELLS.entry(play, spell).name)))
    play.tell(f"{character.name} gains a scroll of {spell}.")


def can_cast_from_a_scroll(play: Play, character: Character, spell: Spell) -> bool:
    """If they had one."""
    can_read = can(Tables(play), character, "use scrolls") and spell.realm in character.realms
    return can_read and is_allowed(lambda: require_unarmoured(play, character))


def _use_up_scroll(play: Play, character: Character, name: str) -> Spell:
    require(Tables(play), character, "use scrolls", "Using a scroll")
    spell = SPELLS.entry(play, name)
    if name not in character.scrolls:
        raise Refused(f"{character.name} has no scroll of {name}.")
    _require_realm(character, spell)
    play.put(character.but(scrolls=less(character.scrolls, name)))
    play.tell(f"{character.name} uses up a scroll of {name}.", tone="aside")
    return spell


def _require_realm(character: Character, spell: Spell) -> None:
    if spell.realm not in character.realms:
        raise Refused(f"{spell.name} needs the realm of {spell.realm}, which {character.name} lacks.")


def _scroll_roll(play: Play, character: Character, spell: str, number: str, luck: bool) -> Result:
    difficulty = OUR_NUMBERS.entry(play, number)
    return magic_roll(play, character, spell, difficulty.value, luck, origin(difficulty)).roll(play)


def _learn(play: Play, character: Character, spell: Spell, luck: bool) -> None:
    if spell.name in character.spells:
        raise Refused(f"{character.name} already knows {spell.name}.")
    result = _scroll_roll(play, character, spell.name, "Scroll learning difficulty", luck)
    result.tell(play, f"{character.name} {'learns' if result.success else 'fails to learn'} {spell.name}")
    if result.success:
        play.put(character.but(spells=(*character.spells, spell.name)))
