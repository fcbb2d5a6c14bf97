"""Who may wield and wear what, and buying it."""

from collections.abc import Sequence
from contextlib import suppress

from rushlight.engine import Refused
from rushlight.games.common.aids.coins import Coins
from rushlight.games.torchlight.characters.fighters import Character, less
from rushlight.games.torchlight.entries import SIZES, Armour, Goods, Race, Weapon
from rushlight.games.torchlight.house_rules.permits import Permit, can, granted_by, skill_for
from rushlight.games.torchlight.tables import ARMOUR, RACES, WEAPONS, Tables

STARTING_GEAR = ("Clothes", "Dagger", "Pouch")


def why_barred(race: Race, weapon: Weapon) -> str:
    """What no skill can mend."""
    if weapon.natural and weapon.name != "Fists":
        return f"No {race.name.lower()} has {weapon.name.lower()} to fight with."
    if {weapon.name, weapon.group}.intersection(race.barred):
        return f"No {race.name.lower()} can wield a {(weapon.group or weapon.name).lower()}."
    if SIZES.index(weapon.size) > SIZES.index(race.largest_weapon):
        return f"No {race.name.lower()} can wield a weapon larger than {race.largest_weapon}."
    return ""


def why_unusable(tables: Tables, character: Character, item: Goods) -> str:
    race = tables.get(RACES, character.race)
    if isinstance(item, Weapon):
        if why := why_barred(race, item):
            return why
        if item.advanced and not can(tables, character, "wield advanced weapons"):
            return f"{item.name} needs the skill {skill_for(tables, 'wield advanced weapons')}."
    if isinstance(item, Armour) and item.advanced and not can(tables, character, "wear advanced armour"):
        return f"{item.name} needs the skill {skill_for(tables, 'wear advanced armour')}."
    return ""


def bars_casting(tables: Tables, character: Character, item: Goods) -> bool:
    if not isinstance(item, Armour) or "cast in armour" in granted_by(item.rules):
        return False
    return can(tables, character, "cast spells") and not can(tables, character, "cast in armour")


def takes_both_hands(race: Race, weapon: Weapon) -> bool:
    return weapon.two_handed or SIZES.index(weapon.size) >= SIZES.index(race.two_handed_from)


def check_loadout(tables: Tables, character: Character) -> None:
    """Refuses what is held and worn, if the rules do not allow it all at once."""
    race = tables.get(RACES, character.race)
    weapons = [tables.get(WEAPONS, name) for name in character.hands]
    pieces = [tables.get(ARMOUR, name) for name in (character.armour, character.shield) if name]
    for item in (*weapons, *pieces):
        if why := why_unusable(tables, character, item):
            raise Refused(why)
    for weapon in weapons:
        if takes_both_hands(race, weapon) and (
            other := character.shield or "".join(less(character.hands, weapon.name))
        ):
            whose = "" if weapon.two_handed else f" for any {race.name.lower()}"
            raise Refused(f"{weapon.name} takes both hands{whose}, which leaves none for {other}. Put one away.")
    if len(weapons) == 2:
        if character.shield:
            raise Refused(f"Two weapons leave no hand for {character.shield}. Put one away.")
        any_size: Permit = "hold any one-handed weapon in the off hand"
        if SIZES.index(weapons[1].size) >= SIZES.index(character.size) and not can(tables, character, any_size):
            skill = skill_for(tables, any_size)
            raise Refused(f"A second weapon must be smaller than {character.size}, without the skill {skill}.")


def readied(tables: Tables, character: Character, name: str, *, second: bool = False) -> Character:
    """With that weapon in hand, or that armour on."""
    if name not in character.gear:
        raise Refused(f"{character.name} carries no {name}.")
    if name in tables.of(WEAPONS):
        hands = (*character.hands[:1], name) if second else (name,)
        if hands.count(name) > character.gear.count(name) - character.stance.thrown.count(name):
            raise Refused(
                f"{character.name} has no {name} to spare. What was thrown or dropped comes back after the fight."
            )
        character = character.but(hands=hands)
    elif armour := tables.of(ARMOUR).get(name):
        character = character.but(shield=name) if armour.shield else character.but(armour=name)
    else:
        raise Refused(f"{name} is neither a weapon nor armour.")
    check_loadout(tables, character)
    return character


def stowed(character: Character, name: str) -> Character:
    armour, shield = ("" if each == name else each for each in (character.armour, character.shield))
    return character.but(hands=less(character.hands, name), armour=armour, shield=shield)


def without(character: Character, name: str, count: int = 1, *, tables: Tables | None = None) -> Character:
    before, tables = character, tables or Tables()
    if (carried := character.gear.count(name)) < count:
        raise Refused(f"{character.name} carries {f'only {carried} ×' if carried else 'no'} {name}.")
    if carried - character.stance.thrown.count(name) < count:
        raise Refused(f"{character.name} has thrown or dropped that {name}. It comes back after the fight.")
    for _ in range(count):
        character = character.but(gear=less(character.gear, name))
        if (*character.hands, character.armour, character.shield).count(name) > (
            character.gear.count(name) - character.stance.thrown.count(name)
        ):
            character = stowed(character, name)
    if name in character.gear:
        return character
    unloaded = [each for each in character.stance.unloaded if each != name]
    had, has = (bool(each.tome) and can(tables, each, "keep spells in a tome") for each in (before, character))
    return character.but(tome=() if had and not has else character.tome).with_stance(unloaded=unloaded)


def handed(before: Character, after: Character, to: Character, name: str) -> Character:
    """The receiver, with what the giver had before and lacks after. A tome's spells and an empty crossbow travel."""
    unloaded = [name] * (name in before.stance.unloaded and name not in after.stance.unloaded)
    spells = [each for each in before.tome if each not in (*after.tome, *to.tome)]
    to = to.but(gear=(*to.gear, name), tome=(*to.tome, *spells))
    return to.with_stance(unloaded=(*to.stance.unloaded, *unloaded))


def bought(tables: Tables, character: Character, item: Goods, count: int = 1) -> tuple[Character, Coins]:
    """With the goods, and the change. A new character takes up at once whatever improves on what they have."""
    coins, change = character.coins.paying(item.copper * count)
    character = character.but(coins=coins, gear=(*character.gear, *[item.name] * count))
    if not character.in_play and _improves(tables, character, item):
        with suppress(Refused):
            character = readied(tables, character, item.name)
    return character, change


def made_good(tables: Tables, before: Character, after: Character) -> Character:
    """A new character who has lost the use of a weapon or of armour takes up the best that is left."""
    if after.in_play:
        return after
    weapons = sorted(tables.rows(WEAPONS), key=lambda each: -each.damage)
    suits = sorted((each for each in tables.rows(ARMOUR) if not each.shield), key=lambda each: -each.av)
    shelves: dict[str, Sequence[Goods]] = {"hands": weapons, "armour": suits}
    for place, shelf in shelves.items():
        for item in shelf:
            if getattr(before, place) and not getattr(after, place) and not bars_casting(tables, after, item):
                with suppress(Refused):
                    after = readied(tables, after, item.name)
    return after


def _improves(tables: Tables, character: Character, item: Goods) -> bool:
    if isinstance(item, Weapon):
        held = filter(None, map(tables.of(WEAPONS).get, character.hands))
        return all(
            each.name in STARTING_GEAR or (each.missile == item.missile and each.damage < item.damage) for each in held
        )
    if not isinstance(item, Armour) or bars_casting(tables, character, item):
        return False
    old = tables.of(ARMOUR).get(character.shield if item.shield else character.armour)
    return not old or item.av > old.av
