"""What a Torg pool may hold: one axiom that the reaction must share, two aspects, and contradiction dice."""

from collections import Counter
from dataclasses import dataclass

from rushlight.engine import Bundle, Event, Play, Refused
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.characters.traits import SPECIALTY, Trait
from rushlight.games.cortex.conflict.resolving import Finished
from rushlight.games.cortex.dice.pools import BuildingPool, Pool
from rushlight.games.cortex.dice.roll import Die, unmerged
from rushlight.games.cortex.dice.throwing import Thrown
from rushlight.games.torg.cosms.reality import Contradiction, contradiction, disconnection_of
from rushlight.games.torg.dice.usual_pools import axiom_of
from rushlight.games.torg.dice.usual_pools import react_with_what_is_allowed as react_with_what_is_allowed
from rushlight.games.torg.setup import AXIOM, EQUIPMENT, POWER, RESOURCE
from rushlight.wording import listed

CONTRADICTION = "Contradiction"
ONE_USE = "one use"
RANKS = {8: "Expert", 10: "Master"}

_BOUGHT_DICE = ("Push", "Stunt")


@dataclass
class Contradicting(Event):
    """A pool holds an unsupported tool. A hook that has another rule for that clears `adds_dice`."""

    pool: Pool
    level: int
    reacting: bool
    adds_dice: bool = True


before_sfx = Bundle()
rules = Bundle()


def _aspect(trait: Trait | Die) -> str:
    """A power's first keyword is its ability set."""
    return "Equipment" if trait.set == EQUIPMENT else trait.tags[0] if trait.tags else "Powers"


@before_sfx.hook
def take_one_die_an_aspect(play: Play, event: BuildingPool) -> None:
    for aspect, count in Counter(_aspect(die) for die in event.pool.dice if die.set == POWER).items():
        if count > 1:
            raise Refused(f"A pool takes one die from {aspect}. A second costs a plot point: use Second Trait.")
    event.pool.dice[:] = [
        die.but(tags=[*die.tags, RANKS[die.size]]) if die.set == SPECIALTY and die.size in RANKS else die
        for die in event.pool.dice
    ]


@before_sfx.hook
def react_with_the_same_axiom(play: Play, event: BuildingPool) -> None:
    axiom = axiom_of(event.attack) if event.attack else None
    if axiom and (trait := event.actor.find(axiom)):
        used = [die.name for die in event.pool.dice if die.set == AXIOM]
        if used and used != [trait.name]:
            raise Refused(f"A reaction must use the axiom that the action used: {axiom}.")
        if not used:
            event.pool.dice.insert(0, Die.of(trait))


@before_sfx.hook
def let_contradiction_dice_be_merged(play: Play, event: BuildingPool) -> None:
    """They are ordinary dice, so they are in the pool by the time that an SFX looks for a pair."""
    used = (event.actor.sfx_named(use.sfx, play) for use in event.picks.sfx)
    if any(step.do == "merge" for sfx in used for step in sfx.steps):
        worst = _worst(play, event.actor, event.pool)
        if (
            worst.level
            and play.fire(Contradicting(Pool(terms={"marks": ()}), worst.level, bool(event.attack))).adds_dice
        ):
            event.pool.dice += _dice_for(worst)


@rules.hook
def keep_within_the_caps(play: Play, event: BuildingPool) -> None:
    dice = unmerged(event.pool.dice)
    aspects = list(dict.fromkeys(_aspect(die) for die in dice if die.set in (POWER, EQUIPMENT)))
    if len(aspects) > 2:
        raise Refused(f"A pool takes dice from two aspects at most, and this has {listed(aspects)}.")
    used = [each.use.sfx for each in event.pool.terms.get("sfx", ())]
    bought = {die.name for die in dice if die.set == RESOURCE} | set(used).intersection(_BOUGHT_DICE)
    if len(bought) > 1:
        raise Refused(f"A pool takes one push, stunt or resource, so choose {listed(sorted(bought), 'or')}.")
    if len([name for name in used if name.startswith("Split")]) > 1:
        raise Refused("A specialty splits one way.")


@rules.hook
def add_contradiction_dice(play: Play, event: BuildingPool) -> None:
    # A reaction waits with the marks of its usual pool, and its roller may have picked another.
    event.pool.terms.setdefault("marks", ())
    worst = _worst(play, event.actor, event.pool)
    if not worst.level:
        return
    if disconnection_of(play, event.actor):
        raise Refused(f"{event.actor.name} is disconnected, and {worst.reason}. Reconnect first.")
    pool = event.pool
    pool.warning = f"A {'double' if worst.level > 1 else 'single'} contradiction: {worst.reason}."
    pool.terms["marks"] = (CONTRADICTION, pool.warning)
    pool.working.append(pool.warning)
    if play.fire(Contradicting(pool, worst.level, bool(event.attack))).adds_dice:
        pool.dice += _dice_for(worst)[sum(map(_is_contradiction_die, unmerged(pool.dice))) :]
        pool.dice.sort(key=_is_contradiction_die)


def _dice_for(worst: Contradiction) -> list[Die]:
    return [Die(name=CONTRADICTION, size=4, note=worst.reason)] * worst.level


def _is_contradiction_die(die: Die) -> bool:
    return die.name == CONTRADICTION and not die.set


def _worst(play: Play, actor: Actor, pool: Pool) -> Contradiction:
    found = (contradiction(play, actor, die.name, die.tags) for die in unmerged(pool.dice) if die.tags)
    return max(found, key=lambda each: each.level, default=Contradiction(0, ""))


@rules.hook
def say_why(play: Play, event: Thrown) -> None:
    roll = event.roll
    if CONTRADICTION in roll.marks and not roll.rerolled:
        play.tell(roll.marks[1], tone="aside")
    if any(map(_is_contradiction_die, unmerged(roll.hitches))):
        play.tell(f"A contradiction die shows 1: a brief disconnection for {roll.name}.")


@rules.hook
def use_up_a_push_or_stunt(play: Play, event: Finished) -> None:
    used = {die.name for die in unmerged(event.roll.dice) if ONE_USE in die.tags}
    if used and (actor := event.roll.roller(play)):
        play.put(actor.without(*(trait for trait in actor.traits if trait.name in used)))
