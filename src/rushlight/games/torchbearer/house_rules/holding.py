"""Which entries' rules a creature plays by."""

from collections.abc import Iterator, Sequence

from rushlight.engine import Play
from rushlight.games.common.house_rules import Rule, Source
from rushlight.games.common.house_rules.plain_words import Counted
from rushlight.games.torchbearer.characters.creatures import Character, Creature, Item
from rushlight.games.torchbearer.conflicts.conflict import Fighter
from rushlight.games.torchbearer.house_rules.facing import fighter_of
from rushlight.games.torchbearer.house_rules.shorthands import as_a_weapon, rules_of_a_weapon
from rushlight.games.torchbearer.packs import ARMOUR, BENEFITS, GEAR, SKILLS, SPELLS, WEAPONS, Weapon


def carried(play: Play, creature: Creature) -> Iterator[Source]:
    fighter = fighter_of(play, creature)
    yield from of_items(play, fighter, creature.items)
    if fighter and fighter.weapon and (fighter.wields_no_item or not isinstance(creature, Character)):
        yield of_a_weapon(play, fighter, fighter.weapon)
    if isinstance(creature, Character):
        yield from _learned(play, creature)


def of_items(play: Play, fighter: Fighter | None, items: Sequence[Item]) -> Iterator[Source]:
    in_hand = fighter.wields if fighter and not fighter.wields_no_item else ""
    gear = GEAR.at(play) if items else {}
    for item in items:
        # In a conflict only the weapon in hand counts, and armour never counts in a pack.
        if item.damage or (item.weapon and fighter and item.name != in_hand) or (item.armour and not item.worn):
            continue
        rules: Sequence[Rule] = entry.rules if (entry := gear.get(item.name)) else ()
        if item.weapon and (weapon := WEAPONS.at(play).get(item.weapon)):
            rules = (*rules, *rules_of_a_weapon(weapon))
        if item.armour and (armour := ARMOUR.at(play).get(item.armour)):
            rules = (*rules, *armour.rules)
        if rules:
            # Two alike do not add up, unless each has uses of its own.
            has_uses = any(isinstance(cost, Counted) for rule in rules for cost in rule.costs)
            yield Source(item.name, rules, key_of(item) if has_uses or _stores(rules) else item.name, item.id)


def key_of(item: Item) -> str:
    return f"{item.name}#{item.id}"


def _stores(rules: Sequence[Rule]) -> bool:
    return any(verb.id == "store spell" for rule in rules for verb in rule.verbs)


def of_a_weapon(play: Play, fighter: Fighter, weapon: Weapon) -> Source:
    """One that is no item: a monster's, a spell's, or something improvised."""
    spell = SPELLS.at(play).get(weapon.name) if weapon in fighter.gained else None
    rules = rules_of_a_weapon((spell and as_a_weapon(play, spell)) or weapon)
    return Source(weapon.name, rules, f"{weapon.name}#weapon", weapon.name)


def _learned(play: Play, hero: Character) -> Iterator[Source]:
    skills = SKILLS.at(play)
    for name, rating in hero.skills.items():
        if rating and (skill := skills.get(name)) and skill.rules:
            yield Source(name, skill.rules, f"{name}#skill")
    for name in hero.level_benefits:
        if benefit := BENEFITS.at(play).get(name):
            yield Source(name, benefit.rules, f"{name}#benefit")
