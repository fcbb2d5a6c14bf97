"""Choosing weapons, at the start of each round."""

from collections.abc import Callable
from functools import partial

from rushlight.engine import Bundle, Name, Part, Play, Preview, Refused
from rushlight.games.common.game_data.house_packs import PackChanged
from rushlight.games.common.house_rules.running import sources_of
from rushlight.games.torchbearer.characters.creatures import BODY, Character, Creature, Item
from rushlight.games.torchbearer.characters.monsters import habits_of
from rushlight.games.torchbearer.conflicts.conflict import (
    Fighter,
    creature_of,
    current,
    does,
    latest,
    under_way,
    update,
)
from rushlight.games.torchbearer.conflicts.events import Arming
from rushlight.games.torchbearer.gear.inventory import HandedOver
from rushlight.games.torchbearer.house_rules.listening import only_items_have_rules, rearmed
from rushlight.games.torchbearer.house_rules.rule import has_word
from rushlight.games.torchbearer.packs import GEAR, SPELLS, WEAPONS, Action, Bonus, Weapon
from rushlight.wording import clipped, listed

rules = Bundle()


def carries(creature: Creature, fighter: Fighter, name: str) -> bool:
    """Whether they have a sound one left, besides any that they have thrown or been disarmed of."""
    return len(_sound(creature, name)) > fighter.lost.count(name)


def _sound(creature: Creature, name: str) -> list[Item]:
    return [item for item in creature.items if item.name == name and item.weapon and not item.damage]


def has_hands_for(creature: Creature, weapon: Weapon) -> bool:
    lights = len(creature.burning) if isinstance(creature, Character) else 0
    return not lights or weapon.hands <= BODY["carried"] - lights


def _rules_of(play: Play, weapon: str) -> Weapon:
    """One that came in a character file is a plain weapon until the GM writes it."""
    return WEAPONS.at(play).get(weapon) or Weapon(name=weapon)


def _at_hand(play: Play, fighter: Fighter) -> dict[str, Weapon]:
    creature = creature_of(play, fighter)
    items = sorted(creature.items, key=lambda item: item.place != "carried")
    held = {i.name: _rules_of(play, i.weapon) for i in items if i.weapon and carries(creature, fighter, i.name)}
    weapons = {name: each for name, each in held.items() if has_hands_for(creature, each)}
    others = (*habits_of(play, creature).weapons, *fighter.gained)
    weapons |= {each.name: each for each in others if each.name not in fighter.lost}
    kind = current(play).type
    return {name: each for name, each in weapons.items() if kind.suits(each.conflicts)}


def wield(play: Play, fighter: Fighter, name: str, weapon: Weapon) -> None:
    update(play, fighter := latest(play, fighter).but(weapon=weapon, wields=name, disarmed=False, favours=False))
    rearmed(play)
    ruled = () if only_items_have_rules(play) else sources_of(play, creature_of(play, fighter))
    held = (rule for source in ruled for rule in source.rules)
    if any(has_word(rule, "favoured") for rule in (*weapon.rules, *held)) or weapon.versatile:
        first = {} if fighter.favoured else {"favoured": "Attack", "favoured_in": max(current(play).round, 1)}
        update(play, fighter.but(favours=True, **first))


def gain(play: Play, fighter: Fighter, weapon: Weapon) -> None:
    """Take up a weapon that lasts for this conflict."""
    fighter = latest(play, fighter)
    lost = [name for name in fighter.lost if name != weapon.name]
    update(play, fighter.but(gained=[*(e for e in fighter.gained if e.name != weapon.name), weapon], lost=lost))
    _take_up(play, fighter, weapon.name, weapon)


def _take_up(play: Play, fighter: Fighter, name: str, weapon: Weapon) -> None:
    wield(play, fighter, name, weapon)
    play.tell(f"{does(play, fighter, 'takes')} up {name}.", tone="aside")


def arm_as_usual(play: Play, fighter: Fighter) -> None:
    for name, weapon in list(_at_hand(play, fighter).items())[:1]:
        wield(play, fighter, name, weapon)


def _free_to_arm(play: Play, fighter_id: str) -> Fighter:
    conflict = current(play)
    fighter = conflict.fighter(fighter_id)
    play.require_control(creature_of(play, fighter))
    if conflict.stage != "scripting":
        raise Refused("Weapons are chosen at the start of a round, before its first action is revealed.")
    if not fighter.hp:
        raise Refused(f"{fighter.name} is out of the conflict.")
    return fighter


def weapon_choices(play: Play, fighter: Fighter) -> Arming:
    held: dict[str, Callable[[], None]] = {
        name: partial(_take_up, play, fighter, name, each) for name, each in _at_hand(play, fighter).items()
    }
    return play.fire(Arming(fighter, held))


@rules.move("conflict.arm")
def choose_a_weapon(play: Play, fighter: str, weapon: str = "") -> None:
    """Choose this round's weapon."""
    who = _free_to_arm(play, fighter)
    arming = weapon_choices(play, who)
    choices, costs = arming.choices, tuple(Part(name=name, note=cost) for name, cost in arming.costs.items())
    play.declare(lambda: Preview(choices=tuple(choices), items=costs, warning=arming.costs.get(weapon, "")))
    if weapon not in choices:
        raise Refused(f"{who.name} cannot take up “{clipped(weapon)}” here, and has {listed(choices)} to choose from.")
    choices[weapon]()


@rules.move("conflict.favour")
def favour_an_action(play: Play, fighter: str, action: Action) -> None:
    """Choose the action to which a sword adds +1D in this conflict."""
    who = _free_to_arm(play, fighter)
    if not who.may_favour:
        raise Refused(f"{who.name}’s weapon has no bonus to place.")
    if current(play).round > who.favoured_in:
        raise Refused(f"The bonus is chosen once for the conflict, and {who.name} chose {who.favoured}.")
    update(play, who.but(favoured=action))
    play.tell(f"{who.name}’s {who.wields} favours {action}.", tone="aside")


@rules.move("conflict.improvise")
def improvise_a_weapon(play: Play, fighter: str, name: Name, action: Action) -> None:
    """Take up whatever the GM agrees would serve, such as evidence or a chair. It gives +1D to one action."""
    weapon = Weapon(name=name, bonuses=(Bonus(action=action, dice=1),), conflicts=(current(play).type.name,))
    who = _free_to_arm(play, fighter)
    if name in (*WEAPONS.at(play), *GEAR.at(play), *SPELLS.at(play)):
        raise Refused(f"{name} is not something to improvise. Give yours another name.")
    gain(play, who, weapon)


@rules.hook
def a_weapon_in_hand_follows_its_entry(play: Play, event: PackChanged) -> None:
    conflict = under_way(play) if event.pack == WEAPONS.id else None
    for fighter in conflict.fighters if conflict else ():
        hero = play.maybe(Character, fighter.creature)
        if hero and fighter.weapon and fighter.weapon not in fighter.gained:
            for item in _sound(hero, fighter.wields)[:1]:
                if item.weapon and item.weapon in event.names:
                    wield(play, fighter, fighter.wields, _rules_of(play, item.weapon))


@rules.hook
def a_lost_weapon_is_out_of_reach(play: Play, event: HandedOver) -> None:
    conflict, giver, name = under_way(play), event.giver, event.given.name
    for fighter in conflict.fighters if conflict else ():
        if fighter.creature == giver.id and len(_sound(giver, name)) < fighter.lost.count(name):
            raise Refused(f"{giver.name} has lost hold of {name}, and cannot reach it until the conflict ends.")
