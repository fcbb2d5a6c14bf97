"""The caster's clone, and its copies of their gear, which last no longer than it does."""

from typing import TypeVar

from rushlight.engine import Bundle, Play, Removing
from rushlight.games.common.aids.coins import Coins
from rushlight.games.common.house_rules.keeping import keep_own_rules, keep_spent, own_rules, spent_by
from rushlight.games.torchbearer.adventuring.lights import Light, burn_down
from rushlight.games.torchbearer.characters.conditions import PartyChanged
from rushlight.games.torchbearer.characters.creatures import Character, Companion, Creature
from rushlight.games.torchbearer.gear.inventory import described, receive
from rushlight.wording import clipped, listed

C = TypeVar("C", bound=Creature)

rules = Bundle()


def make_a_clone(play: Play, caster: Character) -> Character:
    """It has no coins and no checks, since nobody could tell its own from real ones once they changed hands."""
    name = clipped(f"{caster.name}’s clone", 120)
    clone = play.add(caster.but(name=name, clone_of=caster.id, coins=Coins(), checks=0))
    play.put(clone.but(items=[item.but(came_with=clone.id) for item in clone.items]))
    keep_own_rules(play, clone, own_rules(play, caster))
    keep_spent(play, clone, spent_by(play, caster))
    copies = f", with copies of {listed(item.name for item in clone.items)}" if clone.items else ""
    play.tell(f"{name} steps out{copies}.")
    play.fire(PartyChanged())
    return play.now(clone)


@rules.hook
def its_copies_vanish_with_it(play: Play, event: Removing) -> None:
    clone = event.piece
    if not (isinstance(clone, Character) and clone.clone_of):
        return
    burn_down(play, dict.fromkeys(play.all(Light, lambda each: each.came_with == clone.id), 0))
    for holder in play.all(Creature, lambda each: each.id != clone.id):
        play.put(_without_copies(play, holder, clone))
    _leave_behind(play, _without_copies(play, clone, clone))


def _without_copies(play: Play, holder: C, clone: Character) -> C:
    copies = [item for item in holder.items if item.came_with == clone.id]
    if copies:
        play.tell(f"Gone with the clone, from {holder.name}: {listed(item.name for item in copies)}.", tone="aside")
    for item in copies:
        holder = holder.without(holder.item(item.id))
    return holder


def _leave_behind(play: Play, clone: Character) -> None:
    """Whatever it was given or has found is real, and goes to the caster."""
    caster = play.maybe(Character, clone.clone_of)
    for item in clone.items:
        play.tell(f"{clone.name} leaves {described(clone, item)} {f'to {caster.name}' if caster else 'on the ground'}.")
        if caster:
            receive(play, play.now(caster), clone.as_it_leaves(item))
    if not caster:
        return
    if clone.coins != Coins():
        purse = {metal: count + getattr(caster.coins, metal) for metal, count in clone.coins}
        play.put(play.now(caster).but(coins=purse))
        play.tell(f"{clone.name} leaves its coins to {caster.name}.")
    for animal in play.all(Companion, lambda each: each.master == clone.id):
        play.put(animal.but(master=caster.id, owner=caster.owner))
        play.tell(f"{animal.name} now follows {caster.name}.")
