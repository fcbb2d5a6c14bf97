"""Slots, and what goes in them."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from typing import Annotated

from pydantic import Field

from rushlight.engine import Bundle, Event, Name, Own, Play, Preview, Refused, picked_from
from rushlight.games.torchbearer.adventuring.delve import PhaseBegan
from rushlight.games.torchbearer.characters.creatures import Character, Creature, Item, ItemId
from rushlight.games.torchbearer.packs import GEAR, Gear, GearName, Place, Rating
from rushlight.wording import counted, listed

rules = Bundle()


@dataclass
class HandedOver(Event):
    """An item has gone from one adventurer to another, with whom it has a new id. A hook may refuse."""

    giver: Character
    given: Item
    taker: Character
    taken: Item


def as_item(gear: Gear, holder: Creature) -> Item:
    taken = {item.id for item in holder.items}
    free = next(item_id for n in count(1) if (item_id := f"item-{n}") not in taken)
    return Item(**({name: value for name, value in gear if name != "rules"} | {"id": free}))


def _overflow(hero: Character) -> dict[Place, int]:
    return {slots.place: slots.used - slots.room for slots in hero.inventory if slots.used > slots.room}


def _overfilled(before: Character, after: Character) -> list[Place]:
    """Only what has got worse counts, so that someone overloaded by a twist can still put things right."""
    was = _overflow(before)
    return [place for place, excess in _overflow(after).items() if excess > was.get(place, 0)]


def _placings(hero: Character, item: Item, places: Iterable[Place]) -> dict[Place, Character]:
    others = [each for each in hero.items if each.id != item.id]
    tried = {place: hero.but(items=[*others, item.but(place=place)]) for place in places}
    return {place: laden for place, laden in tried.items() if not _overfilled(hero, laden)}


def stowed(hero: Character, gear: Gear) -> Character:
    """The hero with that gear in the first place that has room."""
    item = as_item(gear, hero)
    for place in _placings(hero, item, gear.slots):
        return hero.with_new(item.but(place=place))
    needs = listed((f"{counted(size, 'slot')} ({place})" for place, size in gear.slots.items()), "or")
    raise Refused(f"{hero.name} has no room for {gear.name}, which needs {needs}. Move or drop something.")


def receive(play: Play, hero: Character, gear: Gear) -> None:
    """What the dice have already won is never refused. Without room, it overfills the hands."""
    try:
        play.put(stowed(hero, gear))
    except Refused:
        play.put(hero.with_new(as_item(gear, hero).but(place="carried")))
        play.tell(f"{hero.name} has no room for {gear.name}, and must drop something.", tone="aside")


def described(hero: Character, item: Item) -> str:
    """What the journal calls an item as it leaves them."""
    pages = hero.as_it_leaves(item).pages
    return f"{item.name} (with {listed(pages)} in it)" if pages else item.name


def require_usable(item: Item) -> None:
    if item.fault:
        raise Refused(
            f"{item.name}: {item.fault}, and no good to anyone.{' Fill it with water first.' * item.is_vessel}"
        )


def use_up(play: Play, hero: Character, item: Item) -> Character:
    """Spend one of an item's uses, and say so if it was the last."""
    if item.is_vessel and item.uses == 1:
        play.tell(f"{hero.name}’s {item.name} is empty.", tone="aside")
    elif item.uses <= 1:
        play.tell(f"That was the last of {hero.name}’s {described(hero, item)}.", tone="aside")
    return play.put(hero.after_using(item))


def lose(play: Play, hero: Character, items: Iterable[Item], how: str = "loses") -> Character:
    """Take items from someone, with a line that names them."""
    names = []
    for item in items:
        names.append(described(hero, hero.item(item.id)))
        hero = hero.without(hero.item(item.id))
    if names:
        play.tell(f"{hero.name} {how} {listed(names)}.")
    return play.put(hero)


def take_in_hand(play: Play, hero: Character, light: str) -> None:
    """Find a hand for a light, by putting away something that is held if need be."""
    bearing = hero.but(burning=[*hero.burning, light])
    if not _overfilled(hero, bearing):
        play.put(bearing)
        return
    for item in (each for each in hero.items if each.place == "carried"):
        for place in item.slots:
            if not _overfilled(hero, freed := bearing.with_item(item.but(place=place))):
                play.put(freed)
                play.tell(f"{hero.name} puts {item.name} away ({place}) to free a hand.", tone="aside")
                return
    raise Refused(f"A {light.lower()} takes a hand, and {hero.name} has none free. Drop something, or put a light out.")


def _parted_from(hero: Character, item: Item) -> Character:
    lighter = hero.without(item)
    if places := _overfilled(hero, lighter):
        raise Refused(f"What is in the {listed(places)} would have nowhere to go. Empty {item.name} first.")
    return lighter


@rules.move("item.take")
def take_gear(play: Play, hero: Own[Character], gear: GearName) -> None:
    """Pick up gear, a weapon or a magic item. It goes where there is room."""
    play.put(stowed(hero, GEAR.entry(play, gear)))
    play.tell(f"{hero.name} takes {gear}.")


@rules.move("item.loot")
def take_loot(
    play: Play, hero: Own[Character], name: Name, slots: Annotated[int, Field(ge=0, le=6)] = 1, cash_dice: Rating = 0
) -> None:
    """Pick up something that is on no list. Treasure is worth dice, spent on one Resources roll."""
    play.put(stowed(hero, Gear(name=name, slots={"pack": slots, "sack": slots, "carried": slots}, cash=cash_dice)))
    play.tell(f"{hero.name} takes {name}{f', worth {cash_dice}D' if cash_dice else ''}.")


_PLACE_NAMES = {"carried": "hands", "hands": "hands, to be worn"}


@rules.move("item.move")
def move_an_item(play: Play, hero: Own[Character], item: ItemId, place: Place | None = None) -> None:
    """Move an item to another slot."""
    moved = hero.item(item)
    open_places = _placings(hero, moved, (each for each in moved.slots if each != moved.place))
    play.declare(lambda: Preview(choices=tuple(open_places)))
    if place not in moved.slots:
        raise Refused(f"{moved.name} goes only here: {listed(moved.slots, 'or')}.")
    if place not in open_places:
        raise Refused(f"{hero.name} has no room to move {moved.name} there. Move or drop something first.")
    play.put(open_places[place])
    play.tell(f"{hero.name} moves {moved.name} to their {_PLACE_NAMES.get(place, place)}.", tone="aside")


@rules.move("item.drop")
def drop_an_item(play: Play, hero: Own[Character], item: ItemId) -> None:
    """Leave an item behind."""
    play.put(_parted_from(hero, hero.item(item)))
    play.tell(f"{hero.name} drops {described(hero, hero.item(item))}.")


@rules.move("item.use")
def use_one_up(play: Play, hero: Own[Character], item: ItemId) -> None:
    """Use up one of a bundle, such as an iron spike."""
    used = hero.item(item)
    if used.is_empty:
        require_usable(used)
    play.put(hero.after_using(used) if used.uses > 1 or used.is_vessel else _parted_from(hero, used))
    play.tell(f"{hero.name} uses {described(hero, used)}, and has {max(used.uses - 1, 0) or 'none'} left.")


@rules.move("item.refill")
def fill_with_water(
    play: Play, hero: Own[Character], item: Annotated[str, picked_from(argument="hero", field="items", having="water")]
) -> None:
    """Rinse a waterskin and fill it, where the GM agrees that there is good water. It takes no turn."""
    vessel = hero.item(item)
    if not vessel.is_vessel:
        raise Refused(f"{vessel.name} is not made to hold water.")
    if vessel.damage in ("rusted", "broken"):
        raise Refused(f"{vessel.name}: {vessel.damage}, and it holds nothing.")
    full = max(GEAR.at(play).get(vessel.name, vessel).uses, vessel.uses, 1)
    if vessel.uses == full and not vessel.damage:
        raise Refused(f"{vessel.name} is full.")
    play.put(hero.with_item(vessel.but(uses=full, damage="")))
    play.tell(f"{hero.name} fills {vessel.name} with water.")


@rules.move("item.give")
def hand_over_an_item(play: Play, hero: Own[Character], item: ItemId, to: Character) -> None:
    """Hand an item to another adventurer who has room for it."""
    given = hero.item(item)
    if to.id == hero.id:
        raise Refused(f"{hero.name} has {given.name} already. Choose someone else.")
    giver, taker = play.put(_parted_from(hero, given)), play.put(stowed(to, hero.as_it_leaves(given)))
    play.tell(f"{hero.name} hands {described(hero, given)} to {to.name}.")
    play.fire(HandedOver(giver, given, taker, taker.items[-1]))


@rules.hook
def powers_return(play: Play, event: PhaseBegan) -> None:
    for hero in play.all(Character) if event.phase == "adventure" else ():
        play.put(hero.but(items=[item.but(spent=()) for item in hero.items]))
