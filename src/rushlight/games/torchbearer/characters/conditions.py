"""Taking and losing conditions."""

from dataclasses import dataclass

from rushlight.engine import Bundle, Event, GmPlay, Own, Play, Refused
from rushlight.games.common.house_rules import consult, ends, fire
from rushlight.games.torchbearer.characters.creatures import (
    DEAD,
    FRESH,
    HUNGRY,
    Character,
    Creature,
    MealId,
    require_alive,
)
from rushlight.games.torchbearer.gear.inventory import require_usable, use_up
from rushlight.games.torchbearer.house_rules.moments import Afflicting
from rushlight.games.torchbearer.house_rules.rule import has_word
from rushlight.games.torchbearer.packs import CONDITIONS, ConditionName

rules = Bundle()


@dataclass
class PartyChanged(Event):
    """Someone has arrived, died or come back."""


def afflict(
    play: Play, creature: Creature, condition: str, *, by: str = "", grind: bool = False, willing: bool = False
) -> None:
    """`by` names the rule that gives it. No rule can shrug off what is taken willingly."""
    if play.now(creature).has(condition):
        return
    if not (willing or condition == FRESH) and fire(play, Afflicting(play.now(creature), condition, grind)).shrugged:
        play.tell(f"{creature.name} {creature.verb('does')} not become {condition}.")
        return
    if (creature := play.now(creature)).has(condition):
        return
    held = {*creature.conditions, condition} - {FRESH} or {FRESH}
    # One that the table no longer lists, or that came in a character file, is kept after the others.
    order = dict.fromkeys((*CONDITIONS.at(play), *creature.conditions, condition))
    play.put(creature.but(conditions=[name for name in order if name in held]))
    play.tell(
        f"{by and by + ': '}{creature.name} {creature.verb('is')} {condition}.",
        tone="success" if condition == FRESH else "failure",
    )
    if condition == DEAD:
        play.fire(PartyChanged())


def require_no_immunity(play: Play, creature: Creature, condition: str) -> None:
    """A rule that always shrugs it off would make it no price at all."""
    for each in consult(play, Afflicting(creature, condition)).fired:
        if has_word(each.rule, "shrug off") and not (each.rule.costs or has_word(each.rule, "chance")):
            raise Refused(f"With {each.name}, {creature.name} cannot be made {condition}. Choose another price.")


def relieve(play: Play, creature: Creature, condition: str, *, by: str = "") -> None:
    creature = play.now(creature)
    if creature.has(condition):
        play.put(creature.but(conditions=[name for name in creature.conditions if name != condition]))
        play.tell(
            f"{by and by + ': '}{creature.name} {creature.verb('is')} no longer {condition}.",
            tone="story" if condition == FRESH else "success",
        )
        if condition != FRESH and not ailments(play, play.now(creature)):
            ends(play, "cured", holder=creature)
        play.fire(PartyChanged())


def ailments(play: Play, creature: Creature) -> list[str]:
    """What there is to recover from, in the order of recovery."""
    return [name for name in CONDITIONS.at(play) if creature.has(name) and name not in (FRESH, DEAD)]


@rules.move("condition.set")
def give_or_lift_a_condition(play: GmPlay, creature: Creature, condition: ConditionName, held: bool = True) -> None:
    """Give a condition outside any test, as in a compromise, or lift one."""
    if not creature.has(condition):
        CONDITIONS.entry(play, condition)
    if held and condition == FRESH and set(creature.conditions) - {FRESH}:
        raise Refused(f"Nobody is Fresh while they have another condition. Lift {creature.name}’s first.")
    (afflict if held else relieve)(play, creature, condition)


@rules.move("eat")
def eat_or_drink(play: Play, hero: Own[Character], item: MealId, feed: Creature | None = None) -> None:
    """Use up food or water to end Hungry and Thirsty, your own or someone else's. It takes no turn."""
    meal, eater = hero.item(item), feed or hero
    require_alive(eater)
    if not {"food", "water"}.intersection(meal.tags):
        raise Refused(f"{meal.name} is neither food nor drink.")
    require_usable(meal)
    if not eater.has(HUNGRY):
        raise Refused(f"{eater.name} is not {HUNGRY}. Save it for later.")
    whose = "their" if eater.id == hero.id else f"{hero.name}’s"
    play.tell(f"{eater.name} {'drinks from' if meal.is_vessel else 'has some of'} {whose} {meal.name}.")
    use_up(play, hero, meal)
    relieve(play, eater, HUNGRY)
