"""Numbers that follow from a sheet and the tables: light, defense, armour value, Move, titles and XP."""

from collections.abc import Iterable
from operator import attrgetter
from typing import TypeVar

from rushlight.games.torchlight.characters.fighters import Character, Effect, Fighter, Foe, cast
from rushlight.games.torchlight.entries import Ability, Armour, Light, Race, Training
from rushlight.games.torchlight.house_rules.moments import Armouring, Defending, Figure, Moving, Seeing, Shining
from rushlight.games.torchlight.house_rules.reading import consult, heeding
from rushlight.games.torchlight.rolls.d12 import Bonus, as_bonuses, bonus, summed
from rushlight.games.torchlight.tables import ABILITIES, ARMOUR, BUILDS, EXPERIENCE, TITLES, Tables
from rushlight.wording import with_minus

F = TypeVar("F", bound=Figure | Seeing | Shining | Defending)

_AV = attrgetter("av")
_MOVE_DICE = (3, 4, 6, 8, 10, 12)


def abilities(tables: Tables, fighter: Fighter) -> list[Ability]:
    race = fighter.race if isinstance(fighter, Character) else None
    return [ability for ability in tables.rows(ABILITIES) if ability.race == race]


def _heard(tables: Tables, at: F) -> F:
    return consult(tables.play, at) if tables.play else at


def trained(fighter: Fighter, training: Training | None) -> list[Bonus]:
    if training and isinstance(fighter, Character):
        return [bonus(training, fighter.rank(training))]
    if training == "Magic" and isinstance(fighter, Foe):
        return [bonus(training, fighter.magic)]
    return []


def gloom(tables: Tables, fighter: Fighter, light: Light, feet: int) -> list[Bonus]:
    """The penalty for bad light, and the eyes or the lamp that cancel it."""
    if light == "bright":
        return []
    penalty = tables.number("Dim light penalty" if light == "dim" else "Darkness penalty")
    eyes = _heard(tables, Seeing(fighter, light=light, feet=feet)).eyes
    if isinstance(fighter, Foe) and fighter.sees_in_dark and light != "magical darkness":
        eyes.append("sees in the dark")
    if not eyes and tables.play and light != "magical darkness":
        eyes = [name for each in cast(tables.play) for name in _heard(tables, Shining(each)).lights]
    name = {"dim": "dim light", "dark": "darkness"}.get(light, light)
    return [bonus(name, -penalty), *(bonus(each, penalty) for each in eyes[:1])]


def worn(tables: Tables, fighter: Fighter) -> list[Armour]:
    if not (isinstance(fighter, Character) and (fighter.armour or fighter.shield)):
        return []
    known = tables.of(ARMOUR)
    return [known[name] for name in (fighter.armour, fighter.shield) if name in known]


def armour_value(tables: Tables, fighter: Fighter, at: Armouring | None = None) -> int:
    """`at` is for rules that have been read already."""
    av = fighter.av if isinstance(fighter, Foe) else _layered(worn(tables, fighter))
    if not at and tables.play and heeding(tables.play, fighter, Armouring):
        at = consult(tables.play, Armouring(fighter))
    return max(0, av + _layered(fighter.effects) + (summed(at.shares) if at else 0))


def _layered(layers: Iterable[Armour | Effect]) -> int:
    return sum(map(_AV, layers))


def defense(
    tables: Tables, fighter: Fighter, attacker: Fighter | None = None, at: Defending | None = None
) -> tuple[int, list[Bonus]]:
    """The base, and what is added to it against that attacker. `at` is for rules that have been read already."""
    at = at or _heard(tables, Defending(fighter, other=attacker, facts=facts_of(attacker) if attacker else ()))
    bonuses = [bonus(effect.name, effect.defense) for effect in fighter.effects]
    if isinstance(fighter, Character) and (ranks := tables.number("Combat ranks for +1 defense")):
        bonuses.append(bonus("Combat", fighter.rank("Combat") // ranks))
    return fighter.defense if isinstance(fighter, Foe) else tables.number("Defense"), bonuses + as_bonuses(at.guards)


def facts_of(attacker: Fighter) -> tuple[str, ...]:
    return attacker.size, kin_of(attacker)


def kin_of(fighter: Fighter) -> str:
    return fighter.kin.strip() if isinstance(fighter, Foe) else ""


def move_die(tables: Tables, fighter: Fighter) -> int:
    place = _MOVE_DICE.index(tables.get(BUILDS, fighter.size).move_die)
    return _MOVE_DICE[place - any(piece.heavy for piece in worn(tables, fighter))]


def extra_feet(tables: Tables, fighter: Fighter) -> list[Bonus]:
    return as_bonuses(_heard(tables, Moving(fighter)).shares)


def move_in_words(tables: Tables, fighter: Fighter) -> str:
    feet = sum(each.amount for each in extra_feet(tables, fighter))
    return f"d{move_die(tables, fighter)}" + (with_minus(f" {feet:+} ft") if feet else "")


def titles(tables: Tables, character: Character, training: Training) -> list[str]:
    """Those earned in one training, lowest first."""
    ladder = sorted((each for each in tables.rows(TITLES) if each.training == training), key=lambda each: each.rank)
    return [title.name for title in ladder if title.rank <= character.rank(training)]


def xp_needed(tables: Tables, race: Race) -> dict[int, int]:
    """By level. The racial adjustment starts at level 2, and is rounded up."""
    return {
        row.level: row.xp if row.level == 1 else -(-row.xp * (100 + race.extra_xp) // 100)
        for row in tables.rows(EXPERIENCE)
    }


def level_for(tables: Tables, race: Race, xp: int) -> int:
    return max((level for level, needed in xp_needed(tables, race).items() if xp >= needed), default=1)
