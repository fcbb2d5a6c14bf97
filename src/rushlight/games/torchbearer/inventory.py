"""Slots, and what goes in them."""

from collections.abc import Iterable
from itertools import count
from typing import Annotated

from pydantic import Field

from rushlight.engine import Bundle, Name, Own, Play, Preview, Refused
from rushlight.games.torchbearer.creatures import Character, Creature, Item, ItemId
from rushlight.games.torchbearer.delve import PhaseBegan
from rushlight.games.torchbearer.packs import GEAR, Gear, GearName, Place, Rating
from rushlight.wording import counted, listed

rules = Bundle()


def as_item(gear: Gear, holder: Creature) -> Item:
    taken = {item.id for item in holder.items}
    free = next(item_id for n in count(1) if (item_id := f"item-{n}") not in taken)
    return Item(**(dict(gear) | {"id": free}))


def _overflow(hero: Character) -> dict[Place, int]:
    return {slots.place: slots.used - slots.room for slots in hero.inventory if slots.used > slots.room}


def _overfilled(before: Character, after: Character) -> list[Place]:
    """Only what has got worse counts, so that someone overloaded by a twist can still put things right."""
    was = _overflow(before)
    return [place for place, excess in _overflow(after).items() if excess > was.get(place, 0)]


def _placings(hero: Character, item: Item, places: Iterable[Place]) -> dict[Place, Character]:
    others = hero.without(item).items
    tried = {place: hero.but(items=[*others, item.but(place=place)]) for place in places}
    return {place: laden for place, laden in tried.items() if not _overfilled(hero, laden)}


def stowed(hero: Character, gear: Gear) -> Character:
    """The hero with that gear in the first place that has room."""
    for laden in _placings(hero, as_item(gear, hero), gear.slots).values():
        return laden
    needs = listed((f"{counted(size, 'slot')} ({place})" for place, size in gear.slots.items()), "or")
    raise Refused(f"{hero.name} has no room for {gear.name}, which needs {needs}. Move or drop something.")


def receive(play: Play, hero: Character, gear: Gear) -> None:
    """What the dice have already won is never refused. Without room, it overfills the hands."""
    try:
        play.put(stowed(hero, gear))
    except Refused:
        play.put(hero.but(items=[*hero.items, as_item(gear, hero).but(place="carried")]))
        play.tell(f"{hero.name} has no room for {gear.name}, and must drop something.", tone="aside")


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
    play.tell(f"{hero.name} moves {moved.name}: {place}.", tone="aside")


@rules.move("item.drop")
def drop_an_item(play: Play, hero: Own[Character], item: ItemId) -> None:
    """Leave an item behind."""
    play.put(_parted_from(hero, hero.item(item)))
    play.tell(f"{hero.name} drops {hero.item(item).name}.")


@rules.move("item.use")
def use_one_up(play: Play, hero: Own[Character], item: ItemId) -> None:
    """Use up one of a bundle, such as an iron spike."""
    used = hero.item(item)
    play.put(hero.after_using(used) if used.uses > 1 else _parted_from(hero, used))
    play.tell(f"{hero.name} uses {used.name}: {max(used.uses - 1, 0)} left.")


@rules.move("item.give")
def hand_over_an_item(play: Play, hero: Own[Character], item: ItemId, to: Character) -> None:
    """Hand an item to another adventurer who has room for it."""
    given = hero.item(item)
    play.put(_parted_from(hero, given))
    play.put(stowed(play.now(to), given))
    play.tell(f"{hero.name} hands {given.name} to {to.name}.")


@rules.hook
def powers_return(play: Play, event: PhaseBegan) -> None:
    for hero in play.all(Character) if event.phase == "adventure" else ():
        play.put(hero.but(items=[item.but(spent=()) for item in hero.items]))
