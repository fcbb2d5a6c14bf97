"""What joins a pool by itself: SFX that always apply, and what others have left on the roller."""

from collections.abc import Sequence
from dataclasses import replace

from rushlight.engine import Bundle, Play, Refused
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.dice.pools import Pool
from rushlight.games.cortex.dice.throwing import Thrown
from rushlight.games.cortex.sfx.activating import announce, as_far_as_it_goes
from rushlight.games.cortex.sfx.conditions import (
    Situation,
    can_pay_for_all,
    is_idle,
    is_within_reach,
    unmet,
    unmet_by_the_roll,
)
from rushlight.games.cortex.sfx.doing import Doing
from rushlight.games.cortex.sfx.vocabulary import Deferred, Sfx, Step, Use

rules = Bundle()


def join_the_pool(play: Play, actor: Actor, pool: Pool, situation: Situation, chosen: Sequence[Use]) -> None:
    """It changes only the pool. What the roller has chosen has first call on their plot points."""
    for each in actor.lingering:
        if each.steps and not unmet_by_the_roll(each.condition, (), situation):
            apply(play, actor, pool, each.name, each.text, each.steps)
    if not (always := [sfx for sfx in actor.usable_sfx(play) if sfx.unasked and not sfx.trigger]):
        return
    owed = [step for use in chosen for step in actor.sfx_named(use.sfx, play).steps_of(use.way)]
    for sfx in always:
        fits = not unmet(sfx, situation) and _can_pay(play, actor, sfx, owed)
        if fits and apply(play, actor, pool, sfx.name, sfx.text, sfx.steps, sfx):
            owed += sfx.steps


def _can_pay(play: Play, actor: Actor, sfx: Sfx, owed: Sequence[Step]) -> bool:
    if any(is_idle(actor, each) for each in sfx.costs if each.on == "you"):
        return False
    return is_within_reach(play, actor, sfx) and (not sfx.costs or can_pay_for_all(play, actor, [*owed, *sfx.steps]))


def apply(
    play: Play, actor: Actor, pool: Pool, name: str, text: str, steps: Sequence[Step], sfx: Sfx | None = None
) -> bool:
    """All of those steps that change a roll, or none if one does not fit. The others wait for the dice."""
    trial = replace(pool, dice=list(pool.dice), terms=dict(pool.terms))
    doing = Doing(play, actor, Use(sfx=name), trial, dice=pool.dice, unasked=True)
    try:
        doing.carry_out(step for step in steps if step.verb.changes_a_roll)
    except Refused:
        return False
    if not trial.dice:
        return False
    waiting = Deferred(use=doing.use, steps=tuple(steps) if sfx else (), lasts=sfx and sfx.lasts, unasked=True)
    pool.dice[:] = trial.dice
    pool.terms |= trial.terms | {"sfx": [*pool.terms.get("sfx", ()), waiting]}
    pool.working.append(f"{name}. {text}")
    return True


@rules.hook
def pay_once_the_dice_land(play: Play, event: Thrown) -> None:
    roll = event.roll
    for each in () if roll.rerolled or not roll.actor else (each for each in roll.sfx if each.unasked):
        actor, name = play.get(Actor, roll.actor), each.use.sfx
        told = f"{name} applies to {actor.whose} roll"
        always = [sfx for sfx in actor.usable_sfx(play) if sfx.name == name and sfx.unasked and not sfx.trigger]
        if always and not any(left.name == name and left.steps for left in actor.lingering):
            announce(play, actor, always[0], told)
            _do_the_rest(play, actor, always[0], event)
        else:
            play.put(actor.but(lingering=[left for left in actor.lingering if left.lasts or left.name != name]))
            play.tell(f"{told}.", tone="aside")


def _do_the_rest(play: Play, actor: Actor, sfx: Sfx, event: Thrown) -> None:
    """The roll has had its changes. With a duration they are left on the roller too, so they go to a spare pool."""
    foe, spare = Situation.of(play, event.roll).foe, Pool(list(event.roll.dice))
    doing = Doing(play, actor, Use(sfx=sfx.name), spare, foe=foe, dice=event.roll.dice, unasked=True)
    doing.lasts, doing.condition = sfx.lasts, sfx.condition
    now = [step for step in sfx.steps if step.then == "now" and (sfx.lasts or not step.verb.changes_a_roll)]
    as_far_as_it_goes(doing, now)
