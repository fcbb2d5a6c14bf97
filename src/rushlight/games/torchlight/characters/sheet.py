"""A character on paper."""

from collections import Counter

from rushlight.engine import Bundle, Play
from rushlight.engine.prints import Row, Section, Sheet
from rushlight.games.common.characters.sheets import facts, printable_sheet, purse
from rushlight.games.torchlight.characters import stats
from rushlight.games.torchlight.characters.fighters import Character
from rushlight.games.torchlight.entries import TRAININGS, Weapon
from rushlight.games.torchlight.rolls.d12 import summed
from rushlight.games.torchlight.tables import SKILLS, SPELLS, WEAPONS, Tables, origin

_POINTS = ("Body", "Luck", "Power")
_IN_A_FIGHT = ("Defense", "Armour value", "Move")


def sheet(play: Play, character: Character | None) -> Sheet:
    left, right = _filled(Tables(play), character) if character else _blank()
    about = [*purse(play, character), *([Row(value=character.about)] if character and character.about else [])]
    return Sheet(
        play.game.name,
        character.name if character else "",
        facts(character, race="Race", size="Size", level="Level", xp="XP"),
        left,
        [*right, Section("Notes", about, spare=4, prose=True)],
    )


def _blank() -> tuple[list[Section], list[Section]]:
    named = {"Training": TRAININGS, "Points": _POINTS, "In a fight": _IN_A_FIGHT}
    left = [Section(title, [Row(name) for name in names]) for title, names in named.items()]
    left += [Section("Skills", spare=12), Section("Racial abilities", spare=9)]
    return left, [Section("Weapons", spare=5), Section("Spells", spare=9), Section("Gear", spare=13)]


def _filled(tables: Tables, character: Character) -> tuple[list[Section], list[Section]]:
    training = [Row(t, str(character.rank(t)), ", ".join(stats.titles(tables, character, t)[-1:])) for t in TRAININGS]
    points = [Row(p, f"{getattr(character, p.lower())} of {getattr(character, 'max_' + p.lower())}") for p in _POINTS]
    base, bonuses = stats.defense(tables, character)
    fight = [
        Row("Defense", str(base + summed(bonuses))),
        Row(
            "Armour value",
            str(stats.armour_value(tables, character)),
            ", ".join(p.name for p in stats.worn(tables, character)),
        ),
        Row("Move", stats.move_in_words(tables, character)),
    ]
    known = tables.of(SKILLS)
    skills = [Row(name, note=known[name].help if name in known else "") for name in character.skills]
    abilities = [Row(ability.name, note=ability.help) for ability in stats.abilities(tables, character)]
    arms, gear = tables.of(WEAPONS), Counter(character.gear)
    weapons = [_weapon(arms[name], character, count) for name, count in gear.items() if name in arms]
    others = [Row(name, f"×{count}" if count > 1 else "") for name, count in gear.items() if name not in arms]
    held = {"": character.spells, "scroll": character.scrolls, "in the tome": character.tome}
    spells = [_spell(tables, name, where) for where, names in held.items() for name in names]
    spells = [Row("Realms", ", ".join(character.realms))] * bool(character.realms) + spells
    left = [Section("Training", training), Section("Points", points), Section("In a fight", fight)]
    left += [Section("Skills", skills, spare=2), Section("Racial abilities", abilities)]
    return left, [Section("Weapons", weapons, spare=2), Section("Spells", spells), Section("Gear", others, spare=4)]


def _weapon(weapon: Weapon, character: Character, count: int) -> Row:
    favored = "favored" if weapon.name == character.favored_weapon else ""
    notes = [f"×{count}" * (count > 1), weapon.type, f"{weapon.range} ft" * bool(weapon.range), favored, origin(weapon)]
    return Row(weapon.name, f"{weapon.damage:+}", ", ".join(filter(None, notes)))


def _spell(tables: Tables, name: str, where: str) -> Row:
    if not (spell := tables.of(SPELLS).get(name)):
        return Row(name, note=where)
    return Row(
        name, f"{spell.cost} Power", ", ".join(filter(None, [where, f"difficulty {spell.difficulty}", origin(spell)]))
    )


rules = Bundle(prints=[printable_sheet(Character, sheet)])
