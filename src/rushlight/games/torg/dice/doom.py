"""The doom pool: how it grows, what it opposes and what it buys."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from rushlight.dice.cortex import Size
from rushlight.engine import Bundle, Expected, GmPlay, Name, Play, Refused
from rushlight.games.cortex.characters.actors import Actor, Character, TraitName, party
from rushlight.games.cortex.characters.milestones import award
from rushlight.games.cortex.characters.presence import with_the_party
from rushlight.games.cortex.characters.traits import DieSize
from rushlight.games.cortex.conflict.opposing import Testing
from rushlight.games.cortex.conflict.order import about_to_act, interrupt
from rushlight.games.cortex.dice.gm_pool import GmPool
from rushlight.games.cortex.dice.ones import Hitches
from rushlight.games.cortex.dice.pools import BuildingPool
from rushlight.games.cortex.dice.roll import Die, Roll, unmerged
from rushlight.games.cortex.dice.throwing import Thrown
from rushlight.games.cortex.plot_points import GmCurrency, earn
from rushlight.games.cortex.scenes import Scene, end_scene, require_this_scene
from rushlight.games.cortex.sfx.activating import TriggeredLimit, activate
from rushlight.games.cortex.sfx.doing import Doing
from rushlight.games.cortex.sfx.vocabulary import Use
from rushlight.games.torg.cosms.reality import is_barred

_ADDED = "Doom die"
_MOST_READY = 10
_QUICKNESS = ("reflexes", "senses")


class DoomPool(GmPool):
    kind: Literal["doom-pool"] = "doom-pool"
    ready: Annotated[tuple[DieSize, ...], Field(max_length=_MOST_READY)] = ()
    """Spent dice that join the GM's next roll."""
    unaimed: Annotated[int, Field(ge=0)] = 0
    """How many d12s among those have no target yet, and so have earned nobody XP."""

    title = "doom pool"

    def pay(self, play: Play, why: str, count: int, worth: int) -> None:
        """With no target named, it is the hero whose dice are on the table, if there is just one."""
        rolling = {roll.actor for roll in play.all(Roll)}
        heroes = [hero for hero in party(play) if hero.id in rolling]
        _DoomAgainst(heroes[0] if len(heroes) == 1 else None, self).pay(play, why, count, worth)

    def spend_on_an_sfx(self, play: Play, price: int, why: str) -> None:
        self.pay(play, why, 1, price)


@dataclass(frozen=True)
class _DoomAgainst:
    target: Actor | None
    pool: DoomPool

    def could_pay(self, count: int, worth: int) -> bool:
        return self.pool.could_pay(count, worth)

    def pay(self, play: Play, why: str, count: int, worth: int) -> None:
        for _ in range(count):
            _spend(play, worth, None, why, self.target)

    def earn(self, play: Play, why: str, count: int) -> None:
        play.one(DoomPool).earn(play, why, count)


rules = Bundle(pieces=[DoomPool])


def _spend(play: Play, price: int, die: Size | None, why: str, target: Actor | None) -> Size:
    spent = play.one(DoomPool).spend_at_least(play, price, die, why)
    if spent == 12:
        _reward_a_d12(play, target)
    return spent


def _reward_a_d12(play: Play, target: Actor | None) -> None:
    if isinstance(target, Character) and target.is_pc:
        award(play, target, 1, "as a d12 of doom is spent on them")


@rules.hook
def be_the_gms_currency(play: Play, event: GmCurrency) -> None:
    target = play.maybe(Actor, event.against)
    event.purse = _DoomAgainst(target, play.one(DoomPool)) if target else play.one(DoomPool)


@rules.hook
def react_when_nobody_does(play: Play, event: Testing) -> None:
    doom = play.one(DoomPool)
    event.name, event.told_as = "Doom pool", "against the doom pool"
    event.dice = [*(Die(name="Doom", size=size) for size in doom.dice), *_ready(play)]
    if event.aim.kind == "recover":
        ailment = play.get(Actor, event.aim.target).trait(event.aim.name)
        event.dice.append(Die(name=ailment.name, size=ailment.size))
        event.fixed = True


@rules.hook
def join_a_gm_characters_pool(play: Play, event: BuildingPool) -> None:
    if not with_the_party(event.actor):
        event.pool.dice += _ready(play)


@rules.hook
def be_used_up(play: Play, event: Thrown) -> None:
    roll, doom = event.roll, play.one(DoomPool)
    if roll.rerolled or not (count := len(_added_to(roll))):
        return
    rolled, left = doom.ready[:count], doom.ready[count:]
    # An SFX may have changed a die's size, and then only their number tells which they were.
    if Counter(_added_to(roll)) <= Counter(doom.ready):
        rolled, left = _added_to(roll), tuple((Counter(doom.ready) - Counter(_added_to(roll))).elements())
    aimed_now = min(doom.unaimed, rolled.count(12))
    play.put(doom.but(ready=left, unaimed=doom.unaimed - aimed_now))
    for facing in ([play.get(Roll, roll.answers)] if roll.answers else roll.reactions(play))[:1] * aimed_now:
        _reward_a_d12(play, facing.roller(play))


def _added_to(roll: Roll) -> tuple[Size, ...]:
    return tuple(die.size for die in unmerged(roll.dice) if die.name == _ADDED)


def _ready(play: Play) -> list[Die]:
    """Each serves one roll, so not those in a reaction that is built already and will roll itself."""
    if not (ready := Counter(play.one(DoomPool).ready)):
        return []
    for roll in play.all(Roll, lambda each: each.stage == "waiting" and each.unasked):
        ready -= Counter(_added_to(roll))
    return [Die(name=_ADDED, size=size) for size in ready.elements()]


@rules.move("doom.buy")
def buy_opportunities(play: GmPlay, hitches: Hitches, how: Literal["add a d6", "step up", "all at once"]) -> None:
    """Pay a plot point for one, to add a d6 or step up the smallest die. Or pay one for all, for a larger die."""
    doom, why = play.one(DoomPool), f"on {hitches.label}"
    count = len(hitches.sizes) if how == "all at once" else 1
    if how == "step up" and not doom.dice:
        raise Refused("The doom pool has no die to step up.")
    hitches.use(play, count)
    doom.grow(play, count, min(doom.dice) if how == "step up" else None, why)
    earn(play, play.get(Character, hitches.actor), "for the opportunity")


@rules.move("doom.add_die")
def add_a_doom_die_to_your_next_roll(play: GmPlay, die: DieSize, against: Character | None = None) -> None:
    """Spend a doom die, and roll it with the next pool that you build."""
    if len(play.one(DoomPool).ready) == _MOST_READY:
        raise Refused(f"{_MOST_READY} doom dice are waiting for your next roll already.")
    _spend(play, die, die, "on their next roll", against)
    doom = play.one(DoomPool)
    play.put(doom.but(ready=[*doom.ready, die], unaimed=doom.unaimed + (die == 12 and not against)))


@rules.move("doom.distinction")
def add_a_scene_distinction(
    play: GmPlay, name: Name, die: DieSize | None = None, against: Character | None = None
) -> None:
    """Spend a d8 or larger to add a distinction to the scene."""
    scene = play.one(Scene)
    if len(scene.distinctions) == 3 or name in scene.distinctions:
        raise Refused("A scene has three distinctions at most, each different.")
    _spend(play, 8, die, "to add a scene distinction", against)
    play.put(scene.but(distinctions=[*scene.distinctions, name]))
    play.tell(f"The scene is now {name}.")


def interrupt_price(hero: Actor, play: Play | None = None) -> int:
    """At a table, a tool that the disconnected cannot use does not count."""
    quick = (trait for trait in hero.traits if any(word in trait.name.lower() for word in _QUICKNESS))
    usable = (trait for trait in quick if not (trait.shut_down or trait.afflicts))
    return max((trait.size for trait in usable if not (play and is_barred(play, hero, trait))), default=4)


@rules.move("doom.interrupt")
def interrupt_with_doom(play: GmPlay, gmc: Actor, die: DieSize | None = None) -> None:
    """Spend a die as large as the acting hero's best reflexes or senses, to have a GMC go first."""
    hero = about_to_act(play, gmc)
    if gmc.is_pc or not hero.is_pc:
        raise Refused("A doom die has a GMC interrupt a hero.")
    _spend(play, interrupt_price(hero, play), die, f"to interrupt {hero.name}", hero)
    interrupt(play, gmc)


@rules.move("doom.force")
def force_a_refused_limit(
    play: GmPlay, limit: TriggeredLimit, actor: Actor | None = None, trait: TraitName = "", die: DieSize | None = None
) -> None:
    """Spend a doom die to impose a limit that its player refused. They earn no plot point."""
    if actor and actor.id != limit.actor:
        raise Refused(f"That limit is not {actor.whose}.")
    actor = play.get(Actor, limit.actor)
    if not limit.refused:
        raise Refused(f"{actor.does('has')} not refused it. Offer the plot point first.")
    _spend(play, 4, die, f"to force {limit.name}", actor)
    use, steps = activate(play, actor, Use(sfx=limit.name, trait=trait), "any", None)
    Doing(play, actor, use, lasts=actor.sfx_named(use.sfx, play).lasts).carry_out(s for s in steps if s.do != "earn")


@rules.move("doom.end_scene")
def end_the_scene_with_doom(play: GmPlay, how: str = "", expect: Expected = None) -> None:
    """Spend two d12s to end the scene your way. Every player earns 2 XP."""
    require_this_scene(play, expect)
    play.one(DoomPool).spend_to_end_the_scene(play, how)
    for hero in party(play):
        award(play, hero, 2, "as doom ends the scene")
    end_scene(play)
