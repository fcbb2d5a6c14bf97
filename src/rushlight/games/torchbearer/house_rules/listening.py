"""Whether anyone's rules could care about a moment. It keeps a table with no house rules from paying for them."""

from functools import cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from rushlight.engine import Play
from rushlight.games.common.characters.kept import Kept
from rushlight.games.common.house_rules import Moment, Rule, Source
from rushlight.games.common.house_rules.running import sources_of
from rushlight.games.common.pictures.portraits import Portrait
from rushlight.games.torchbearer.characters.creatures import Creature
from rushlight.games.torchbearer.conflicts.conflict import Conflict, Fighter
from rushlight.games.torchbearer.house_rules.facing import fighter_of
from rushlight.games.torchbearer.house_rules.holding import of_items
from rushlight.games.torchbearer.packs import ARMOUR, GEAR, WEAPONS, Armour, GearEntry, Weapon
from rushlight.packs import HouseEntries


class _Survey(NamedTuple):
    house: bool
    in_conflict: bool
    oddly_armed: set[str]
    """Those who have a spell, or a weapon with rules that is no item."""


_surveys: WeakKeyDictionary[Play, _Survey] = WeakKeyDictionary()


def has_house_rules(play: Play) -> bool:
    """The bestiary does not count, since a monster holds a copy of its rules."""
    return bool(play.all(HouseEntries, lambda page: page.pack != "monsters") or play.all(Kept, _is_about_rules))


def _is_about_rules(piece: Kept) -> bool:
    return not isinstance(piece, Portrait)


def _survey(play: Play) -> _Survey:
    """It is made once a move, unless someone takes up a weapon."""
    if not (survey := _surveys.get(play)):
        fighters = [each for conflict in play.all(Conflict) for each in conflict.fighters]
        odd = {each.creature for each in fighters if each.gained or (each.weapon and _is_odd(each))}
        survey = _surveys[play] = _Survey(has_house_rules(play), bool(fighters), odd)
    return survey


def only_items_have_rules(play: Play) -> bool:
    """The built-in items, that is."""
    survey = _survey(play)
    return not (survey.house or survey.oddly_armed)


def rearmed(play: Play) -> None:
    _surveys.pop(play, None)


def _is_odd(fighter: Fighter) -> bool:
    weapon = None if fighter.creature.startswith("character") else fighter.weapon
    return bool(weapon and (weapon.rules or weapon.has_shorthands))


@cache
def _listeners(moment: type) -> frozenset[str]:
    """The names of the built-in gear, weapons and armour that have a rule for such a moment."""

    def listens(rule: Rule) -> bool:
        standing = tuple(verb.moment() for verb in rule.verbs if verb.standing)
        return issubclass(moment, standing) or issubclass(rule.trigger.moment, moment)

    entries: tuple[GearEntry | Weapon | Armour, ...]
    entries = (*GEAR.builtin.values(), *WEAPONS.builtin.values(), *ARMOUR.builtin.values())
    return frozenset(entry.name for entry in entries if any(map(listens, entry.rules)))


def listening(play: Play, creature: Creature, moment: type[Moment]) -> list[Source]:
    """Their sources, without some or all of those in which no rule can fit a moment of that kind."""
    house, in_conflict, oddly_armed = _survey(play)
    if house or creature.id in oddly_armed:
        return list(sources_of(play, creature))
    kind: type = moment
    if not (names := _listeners(kind)):
        return []
    # No built-in weapon does anything outside a conflict.
    items = [
        item
        for item in creature.items
        if (item.name in names or item.weapon in names or item.armour in names) and (in_conflict or not item.weapon)
    ]
    found: dict[str, Source] = {}
    for source in of_items(play, fighter_of(play, creature), items) if items else ():
        found.setdefault(source.key, source)
    return list(found.values())
