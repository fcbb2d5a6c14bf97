"""Casting from memory and from scrolls, and what spells do."""

from typing import Annotated, Literal

from rushlight.engine import Bundle, GmPlay, Own, Play, Refused, picked_from
from rushlight.games.torchlight import stats
from rushlight.games.torchlight.awaited import Awaited
from rushlight.games.torchlight.checks import save_against
from rushlight.games.torchlight.d12 import D12, Result, spend_luck
from rushlight.games.torchlight.entries import Spell
from rushlight.games.torchlight.fighters import Character, Effect, Fighter, SpellName, less
from rushlight.games.torchlight.scene import Scene, take_action
from rushlight.games.torchlight.tables import OUR_NUMBERS, SPELLS, Tables, origin
from rushlight.games.torchlight.wounds import hurt, regain_body, require_alive
from rushlight.wording import counted, listed

Scroll = Annotated[str, picked_from(argument="character", field="scrolls")]


class Resistance(Awaited):
    """A spell that waits for its target's real save."""

    kind: Literal["resistance"] = "resistance"
    spell: Spell

    def roll(self, play: Play, target: Fighter, *, own: bool) -> None:
        _resist(play, self.spell, target, own=own)


rules = Bundle(pieces=[Resistance])


@rules.move("cast")
def cast_a_spell(
    play: Play,
    character: Own[Character],
    spell: Annotated[str, picked_from(argument="character", field="spells")],
    targets: tuple[Fighter, ...] = (),
    luck: bool = False,
) -> None:
    """Spend a spell's Power and roll Magic. The Power is gone even if the spell fails."""
    chosen = SPELLS.entry(play, spell)
    character.require("Cast Spells", "Casting")
    if spell not in character.spells:
        raise Refused(f"{character.name} does not know {spell}. It can be learned from a scroll.")
    _require_unarmoured(play, character)
    if character.power < chosen.cost:
        raise Refused(
            f"{spell} costs {chosen.cost} Power, and {character.name} has {character.power}. Rest restores it."
        )
    play.put(character.but(power=character.power - chosen.cost))
    _cast(play, character, chosen, targets, luck, f"for {chosen.cost} Power")


@rules.move("scroll.cast")
def cast_from_a_scroll(
    play: Play, character: Own[Character], spell: Scroll, targets: tuple[Fighter, ...] = (), luck: bool = False
) -> None:
    """Cast a scroll's spell at no cost in Power. The scroll is left blank."""
    chosen = _use_up_scroll(play, character, spell)
    _require_unarmoured(play, character)
    _cast(play, character, chosen, targets, luck, "from a scroll")


@rules.move("scroll.learn")
def learn_from_a_scroll(play: Play, character: Own[Character], spell: Scroll, luck: bool = False) -> None:
    """Try to learn a scroll's spell. The scroll is left blank either way."""
    _learn(play, character, _use_up_scroll(play, character, spell), luck)


@rules.move("scroll.copy")
def copy_a_scroll_into_a_tome(play: Play, character: Own[Character], spell: Scroll, luck: bool = False) -> None:
    """Try to copy a scroll's spell into a tome, where it can be studied again and again. The scroll is left blank."""
    _use_up_scroll(play, character, spell)
    if "Tome" not in character.gear:
        raise Refused(f"Copying needs a Tome, and {character.name} carries none.")
    if spell in character.tome:
        raise Refused(f"{spell} is already in {character.name}’s tome.")
    result = _scroll_roll(play, character, spell, "Scroll copying difficulty", luck)
    result.tell(play, f"{character.name} {'copies' if result.success else 'fails to copy'} {spell} into a tome")
    if result.success:
        play.put(play.now(character).but(tome=(*character.tome, spell)))


@rules.move("tome.study")
def study_a_tome(
    play: Play,
    character: Own[Character],
    spell: Annotated[str, picked_from(argument="character", field="tome")],
    luck: bool = False,
) -> None:
    """Spend a day trying to learn a spell from your tome, which keeps it."""
    if spell not in character.tome or "Tome" not in character.gear:
        raise Refused(f"{character.name} carries no tome with that spell in it.")
    _learn(play, character, SPELLS.entry(play, spell), luck)


@rules.move("scroll.give")
def give_a_scroll(play: GmPlay, character: Character, spell: SpellName) -> None:
    """Give a character a scroll of one spell."""
    play.put(character.but(scrolls=(*character.scrolls, SPELLS.entry(play, spell).name)))
    play.tell(f"{character.name} gains a scroll of {spell}.")


def _require_unarmoured(play: Play, character: Character) -> None:
    worn = stats.worn(Tables(play), character)
    if worn and not character.has("Transcend Armor"):
        raise Refused(f"Casting in armour needs Transcend Armor. Take off {listed(piece.name for piece in worn)}.")


def _use_up_scroll(play: Play, character: Character, name: str) -> Spell:
    character.require("Scroll Lore", "Using a scroll")
    spell = SPELLS.entry(play, name)
    if name not in character.scrolls:
        raise Refused(f"{character.name} has no scroll of {name}.")
    if spell.realm not in character.realms:
        raise Refused(f"That scroll needs the realm of {spell.realm}, which {character.name} lacks.")
    play.put(character.but(scrolls=less(character.scrolls, name)))
    return spell


def _magic_roll(play: Play, character: Character, name: str, difficulty: int, luck: bool, why: str) -> Result:
    take_action(play, character)
    bonuses = tuple(stats.trained(character, "Magic"))
    return D12(name, difficulty, bonuses, spend_luck(play, character, luck), why).roll(play)


def _scroll_roll(play: Play, character: Character, spell: str, number: str, luck: bool) -> Result:
    difficulty = OUR_NUMBERS.entry(play, number)
    return _magic_roll(play, character, spell, difficulty.value, luck, origin(difficulty))


def _learn(play: Play, character: Character, spell: Spell, luck: bool) -> None:
    if spell.name in character.spells:
        raise Refused(f"{character.name} already knows {spell.name}.")
    result = _scroll_roll(play, character, spell.name, "Scroll learning difficulty", luck)
    result.tell(play, f"{character.name} {'learns' if result.success else 'fails to learn'} {spell.name}")
    if result.success:
        play.put(play.now(character).but(spells=(*character.spells, spell.name)))


def _cast(play: Play, caster: Character, spell: Spell, targets: tuple[Fighter, ...], luck: bool, how: str) -> None:
    needs_target = spell.damage or spell.heals or spell.save or _effect(spell)
    if len(targets) > spell.targets or (needs_target and not targets):
        raise Refused(
            f"Choose {'up to ' if spell.targets > 1 else ''}{counted(spell.targets, 'target')} for {spell.name}."
        )
    for target in targets:
        target.require_in_play()
        require_alive(target)
    result = _magic_roll(play, caster, spell.name, spell.difficulty, luck, origin(spell))
    result.tell(play, f"{caster.name} {'casts' if result.success else 'fails to cast'} {spell.name} {how}")
    if not result.success:
        return
    if spell.help:
        play.tell(spell.help, tone="aside")
    if spell.light and play.one(Scene).light in ("dim", "dark"):
        play.put(play.one(Scene).but(light="bright"))
        play.tell("The scene is lit.")
    for target in targets:
        if not spell.save:
            _affect(play, spell, target)
        elif target.real_dice:
            play.add(Resistance(target=target.id, spell=spell))
        else:
            _resist(play, spell, target, own=False)


def _resist(play: Play, spell: Spell, target: Fighter, *, own: bool) -> None:
    roll = save_against(Tables(play), target, ["magic", *map(str.strip, spell.save.split(","))])
    result = roll.roll(play) if own else roll.faces(play, own=False)
    result.tell(play, f"{target.name} {'resists' if result.success else 'fails to resist'} {spell.name}")
    if not result.success:
        _affect(play, spell, target)


def _affect(play: Play, spell: Spell, target: Fighter) -> None:
    if spell.damage:
        hurt(play, play.now(target), spell.damage, spell.type)
    if spell.heals:
        regain_body(play, target, spell.heals)
    if effect := _effect(spell):
        target = play.now(target)
        play.put(target.but(effects=[*(each for each in target.effects if each.name != spell.name), effect]))
        play.tell(f"{target.name} is under {spell.name}.")


def _effect(spell: Spell) -> Effect | None:
    effect = Effect(name=spell.name, attack=spell.attack, defense=spell.defense, av=spell.av, holds=spell.holds)
    return None if effect == Effect(name=spell.name) else effect
