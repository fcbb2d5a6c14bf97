"""Casting, and what spells do."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Annotated, Literal

from rushlight.engine import Bundle, Own, Play, Preview, Refused, picked_from
from rushlight.games.common.house_rules import Rule, Source, fire
from rushlight.games.torchlight.characters import stats
from rushlight.games.torchlight.characters.fighters import Character, Effect, Fighter, cast
from rushlight.games.torchlight.combat.awaited import Awaited
from rushlight.games.torchlight.combat.wounds import hurt, regain_body, require_alive, require_open_to_harm
from rushlight.games.torchlight.entries import Spell
from rushlight.games.torchlight.house_rules.moments import Casting
from rushlight.games.torchlight.house_rules.permits import can, require, skill_for
from rushlight.games.torchlight.rolls.checks import after_a_check, save_against
from rushlight.games.torchlight.rolls.d12 import D12, Ticked, spend_luck
from rushlight.games.torchlight.scene import Scene, take_action
from rushlight.games.torchlight.tables import SPELLS, Tables, origin
from rushlight.wording import counted, listed

_HARMFUL = ("harm", "hold", "disarm", "fumble")


class Resistance(Awaited):
    """A spell that waits for its target's real save."""

    kind: Literal["resistance"] = "resistance"
    spell: Spell
    caster: str | None = None

    protected = ("target", "caster")

    @property
    def label(self) -> str:
        return f"the save against {self.spell.name}"

    @property
    def asks(self) -> str:
        return f"save against {self.spell.name}"

    @property
    def button(self) -> str:
        return "Roll the save"

    def roll(self, play: Play, target: Fighter, *, own: bool) -> None:
        _resist(play, play.maybe(Fighter, self.caster), self.spell, target, own=own)


rules = Bundle(pieces=[Resistance])


@rules.move("cast")
def cast_a_spell(
    play: Play,
    character: Own[Fighter],
    spell: Annotated[str, picked_from(argument="character", field="spells")],
    targets: tuple[Fighter, ...] = (),
    luck: bool = False,
    using: Ticked = (),
) -> None:
    """Spend a spell's Power and roll Magic. The Power is gone even if the spell fails."""
    chosen = SPELLS.entry(play, spell)
    require_castable(play, character, chosen)
    play.put(character.but(power=character.power - chosen.cost))
    work_spell(play, character, chosen, targets, luck, f"for {chosen.cost} Power", using)


def require_castable(play: Play, caster: Fighter, spell: Spell) -> None:
    if isinstance(caster, Character):
        require(Tables(play), caster, "cast spells", "Casting")
    if spell.name not in caster.spells:
        raise Refused(f"{caster.name} does not know {spell.name}. It can be learned from a scroll.")
    require_unarmoured(play, caster)
    if caster.power < spell.cost:
        raise Refused(f"{spell.name} costs {spell.cost} Power, and {caster.name} has {caster.power}. Rest restores it.")


def require_unarmoured(play: Play, character: Fighter) -> None:
    tables = Tables(play)
    if (worn := stats.worn(tables, character)) and not can(tables, character, "cast in armour"):
        skill, pieces = skill_for(tables, "cast in armour"), listed(piece.name for piece in worn)
        raise Refused(f"Casting in armour needs {skill}. Take off {pieces}.")


def magic_roll(
    play: Play, character: Fighter, name: str, difficulty: int, luck: bool, why: str, using: Collection[str] = ()
) -> D12:
    take_action(play, character)
    roll = D12(name, difficulty, luck_dice=spend_luck(play, character, luck), why=why)
    return with_magic(play, character, roll, using)


def with_magic(play: Play, caster: Fighter, roll: D12, using: Collection[str] = ()) -> D12:
    return replace(roll, bonuses=tuple(stats.trained(caster, "Magic"))).ruled(play, caster, "Casting", using=using)


def work_spell(
    play: Play,
    caster: Fighter,
    spell: Spell,
    targets: tuple[Fighter, ...],
    luck: bool,
    how: str,
    using: Collection[str] = (),
) -> None:
    needs_target = needs_a_target(spell)
    if needs_target and not targets:
        within = tuple(each.id for each in cast(play) if (each.open_to_harm if is_hostile(spell) else not each.dead))
        play.declare(lambda: Preview(choices=within))
    if len(targets) > spell.targets or (needs_target and not targets):
        raise Refused(
            f"Choose {'up to ' if spell.targets > 1 else ''}{counted(spell.targets, 'target')} for {spell.name}."
        )
    for target in targets:
        target.require_in_play()
        (require_open_to_harm if is_hostile(spell) else require_alive)(target)
    roll = magic_roll(play, caster, spell.name, spell.difficulty, luck, origin(spell), using)
    saves = {target.name: save_from(play, spell, target) for target in targets if spell.save}
    play.declare(
        lambda: roll.preview(**{f"{name} succumbs": roll.chance * (1 - save.chance) for name, save in saves.items()})
    )
    result = roll.faces(play)
    result.tell(play, f"{caster.name} {'casts' if result.success else 'fails to cast'} {spell.name} {how}")
    if result.success:
        take_effect(play, caster, spell, targets)


def take_effect(play: Play, caster: Fighter, spell: Spell, targets: Sequence[Fighter]) -> None:
    if spell.help:
        play.tell(spell.help, tone="aside")
    if spell.light and play.one(Scene).light in ("dim", "dark"):
        play.put(play.one(Scene).but(light="bright"))
        play.tell("The scene is lit.")
    _fire_rules(play, caster, spell, None)
    for target in map(play.now, targets):
        if not spell.save:
            _affect(play, caster, spell, target)
        elif target.real_dice:
            by = caster.id if caster.in_play else None
            play.add(Resistance(target=target.id, spell=spell, caster=by, audience=target.audience))
        else:
            _resist(play, caster, spell, target, own=False)


def needs_a_target(spell: Spell) -> bool:
    return bool(spell.damage or spell.heals or spell.save or effect_of(spell) or rules_for_a_target(spell))


def rules_for_a_target(spell: Spell) -> list[Rule]:
    return [rule for rule in spell.rules if rule.when == "cast" and rule.needs_other]


def rules_on(spell: Spell, target: Fighter | None) -> Source:
    """Those that need a target fire for each, and the others once."""
    rules = [rule for rule in spell.rules if rule.when != "cast" or rule.needs_other == bool(target)]
    return Source(spell.name, rules, f"{spell.name}#{'target' if target else 'caster'}")


def _fire_rules(play: Play, caster: Fighter, spell: Spell, target: Fighter | None) -> None:
    if spell.rules and (source := rules_on(spell, target)).rules:
        fire(play, Casting(play.now(caster), other=play.now(target) if target else None), [source])


def _threats(spell: Spell) -> list[str]:
    return ["magic", *map(str.strip, spell.save.split(","))]


def save_from(play: Play, spell: Spell, target: Fighter) -> D12:
    return save_against(Tables(play), target, _threats(spell))


def _resist(play: Play, caster: Fighter | None, spell: Spell, target: Fighter, *, own: bool) -> None:
    roll = save_from(play, spell, target)
    result = roll.roll(play) if own else roll.faces(play, own=False)
    result.tell(play, f"{target.name} {'resists' if result.success else 'fails to resist'} {spell.name}")
    after_a_check(play, target, "Save", _threats(spell), result)
    if not result.success:
        _affect(play, caster, spell, target)


def _affect(play: Play, caster: Fighter | None, spell: Spell, target: Fighter) -> None:
    if spell.damage:
        hurt(play, target, spell.damage, spell.type, by=caster if caster and caster.in_play else None)
    if spell.heals:
        regain_body(play, target, spell.heals)
    if effect := effect_of(spell):
        target = play.now(target)
        play.put(target.but(effects=[*(each for each in target.effects if each.name != spell.name), effect]))
        play.tell(f"{target.name} is under the effect of {spell.name}.")
    # A caster may have left the table while the save waited.
    _fire_rules(play, caster or target, spell, target)


def is_hostile(spell: Spell) -> bool:
    verbs = (verb for rule in rules_for_a_target(spell) for verb in rule.verbs)
    harms = any(verb.id in _HARMFUL or any(amount.given(1) < 0 for _, amount in verb.amounts()) for verb in verbs)
    return bool(harms or spell.damage or spell.save or spell.holds or min(spell.attack, spell.defense) < 0)


def effect_of(spell: Spell) -> Effect | None:
    if not (spell.attack or spell.defense or spell.av or spell.holds):
        return None
    return Effect(name=spell.name, attack=spell.attack, defense=spell.defense, av=spell.av, holds=spell.holds)
