"""Applying a twist, and those that last. The spell's circle is its number of people and of turns."""

from typing import Literal

from rushlight.engine import EVERYONE, Bundle, GmPlay, Name, Piece, Play, Refused, Removing, Text
from rushlight.games.common.house_rules import Source, fire
from rushlight.games.torchbearer.adventuring.delve import Pace, PhaseBegan, TurnPassed
from rushlight.games.torchbearer.characters.creatures import (
    Character,
    heroes,
)
from rushlight.games.torchbearer.house_rules.moments import Twisting
from rushlight.games.torchbearer.house_rules.shorthands import rules_of_a_twist
from rushlight.games.torchbearer.magic.casting import Spellcasting
from rushlight.games.torchbearer.magic.twists import TWISTS, Effect, Omen
from rushlight.games.torchbearer.packs import Count
from rushlight.games.torchbearer.rolls.events import Reckoning
from rushlight.games.torchbearer.rolls.setbacks import Setback
from rushlight.wording import counted, listed


class Enchantment(Piece):
    """A twist that lasts."""

    kind: Literal["enchantment"] = "enchantment"
    name: Name
    text: Text
    turns_left: Count
    effect: Effect = "lasts"
    halves: tuple[str, ...] = ()
    """The caster and then the clone."""

    protected = ("effect", "halves")


rules = Bundle(pieces=[Enchantment])


@rules.move("twist.apply")
def bring_the_twist_into_play(play: GmPlay, omen: Omen, people: tuple[Character, ...] = ()) -> None:
    """Tell the table, and apply the twist. With no people named it falls on the caster, then on the next in line."""
    if len(people) > omen.circle:
        raise Refused(f"A spell of circle {omen.circle} affects {counted(omen.circle, 'person', 'people')} at most.")
    play.audience = EVERYONE
    setbacks = play.all(Setback, lambda each: each.id == omen.setback)
    failed = next((each.test.intent for each in setbacks if isinstance(each.test.intent, Spellcasting)), None)
    play.remove(omen, *setbacks)
    play.tell(f"Magic twist {omen.twist.number}: {omen.twist.text}", tone="failure")
    usual = sorted(heroes(play), key=lambda hero: hero.id != omen.caster)[: omen.circle]
    effects = rules_of_a_twist(omen.twist, TWISTS.builtin.get(omen.twist.name))
    if caster := play.maybe(Character, omen.caster) or next(iter(people or usual), None):
        at = Twisting(caster, omen.circle, omen, list(people) or usual, failed)
        fire(play, at, [Source(omen.twist.name, effects, f"{omen.twist.name}#twist")])
    elif effects:
        play.tell("There is no adventurer for it to fall on.", tone="aside")


@rules.hook
def time_runs_fast(play: Play, event: Pace) -> None:
    if any(each.effect == "haste" for each in play.all(Enchantment)):
        event.turns_a_condition, event.light_divisor = 2, 2


@rules.hook
def a_clone_halves_the_dice(play: Play, event: Reckoning) -> None:
    event.halvings += ["Halved by the clone" for each in play.all(Enchantment) if event.actor.id in each.halves]


def _end(play: Play, enchantment: Enchantment) -> None:
    play.remove(enchantment)
    play.tell(f"{enchantment.name} wears off.", tone="aside")
    for clone in filter(None, (play.maybe(Character, each) for each in enchantment.halves[1:])):
        if not clone.clone_of and clone.items:  # From an older table, where nothing marks the copies.
            play.tell(f"Gone with the clone: {listed(item.name for item in clone.items)}.", tone="aside")
        play.fire(Removing(clone))
        play.remove(clone)


@rules.hook
def count_down(play: Play, event: TurnPassed) -> None:
    for each in play.all(Enchantment):
        if each.turns_left > 1:
            play.put(each.but(turns_left=each.turns_left - 1))
        else:
            _end(play, each)


@rules.hook
def wear_off_at_rest(play: Play, event: PhaseBegan) -> None:
    for each in play.all(Enchantment) if event.phase != "adventure" else ():
        _end(play, each)


@rules.hook
def end_early(play: Play, event: Removing) -> None:
    if isinstance(event.piece, Enchantment):
        _end(play, event.piece)
    for each in play.all(Enchantment, lambda each: event.piece.id in each.halves[1:]):
        play.remove(each)
        play.tell(f"{each.name} wears off.", tone="aside")
