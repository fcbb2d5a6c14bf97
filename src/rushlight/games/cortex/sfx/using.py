"""Using SFX: in a pool, on dice that have landed, or by themselves."""

from typing import Annotated

from rushlight.engine import (
    Bundle,
    Expected,
    GmPlay,
    OfferingControls,
    Own,
    Play,
    Refused,
    offer,
    picked_from,
    require_expected,
)
from rushlight.games.cortex.characters.actors import Actor, require_in_scene
from rushlight.games.cortex.characters.presence import in_play
from rushlight.games.cortex.conflict.further_targets import require_further_targets
from rushlight.games.cortex.conflict.resolving import Finished
from rushlight.games.cortex.dice.choosing import require_choosing
from rushlight.games.cortex.dice.ones import Ones
from rushlight.games.cortex.dice.pools import BuildingPool
from rushlight.games.cortex.dice.roll import Roll
from rushlight.games.cortex.dice.throwing import Comparing, Thrown, advance, landed
from rushlight.games.cortex.odds.outlook import rerolled_by
from rushlight.games.cortex.scenes import SceneEnding, withdraw_all
from rushlight.games.cortex.sfx.activating import TriggeredLimit as TriggeredLimit
from rushlight.games.cortex.sfx.activating import activate, announce, as_far_as_it_goes
from rushlight.games.cortex.sfx.allowing import AllowingSfx
from rushlight.games.cortex.sfx.conditions import Situation, is_within_reach, unmet
from rushlight.games.cortex.sfx.doing import Doing
from rushlight.games.cortex.sfx.happenings import SfxChance, may_be_used_when_out
from rushlight.games.cortex.sfx.likely_uses import offers_to_use
from rushlight.games.cortex.sfx.triggers import TRIGGERS
from rushlight.games.cortex.sfx.unasked import join_the_pool
from rushlight.games.cortex.sfx.vocabulary import Deferred, Sfx, Step, Use
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.wording import capitalised

SfxName = Annotated[str, picked_from(argument="actor", field="sfx")]

rules = Bundle(pieces=[TriggeredLimit])


def offered(play: Play, actor: Actor, timing: str, situation: Situation) -> list[Sfx]:
    fitting = (sfx for sfx in actor.usable_sfx(play) if sfx.timing == timing and not sfx.unasked)
    return [sfx for sfx in fitting if not unmet(sfx, situation) and is_within_reach(play, actor, sfx)]


def _deferred(sfx: Sfx, use: Use, steps: list[Step]) -> Deferred:
    return Deferred(use=use, steps=tuple(step for step in steps if step.then != "now"), lasts=sfx.lasts)


def _in_a_roll(play: Play, actor: Actor, sfx: Sfx, use: Use, situation: Situation) -> Doing:
    return Doing(play, actor, use, foe=situation.foe, dice=situation.dice, lasts=sfx.lasts, condition=sfx.condition)


@rules.hook
def use_in_the_pool(play: Play, event: BuildingPool) -> None:
    pool, actor = event.pool, event.actor
    situation = Situation(list(pool.dice), event.aim, bool(event.attack), foe=event.opponent)
    if play.is_rehearsal:
        pool.offers = [sfx.name for sfx in offered(play, actor, "before", situation)]
    if len({use.sfx.casefold() for use in event.picks.sfx}) < len(event.picks.sfx):
        raise Refused("An SFX serves a roll once.")
    join_the_pool(play, actor, pool, situation, event.picks.sfx)
    for given in event.picks.sfx:
        use, steps = activate(play, play.now(actor), given, "before", situation)
        sfx = actor.sfx_named(use.sfx, play)
        pool.working.append(f"{sfx.name}. {sfx.text}")
        doing = _in_a_roll(play, actor, sfx, use, situation)
        doing.building = pool
        doing.carry_out(step for step in steps if step.then == "now")
        pool.terms["sfx"] = [*pool.terms.get("sfx", ()), _deferred(sfx, use, steps)]
    if not pool.dice:
        raise Refused("That would leave no dice in the pool.")
    require_further_targets(play, event)


def _still_open(play: Play, actor: Actor, roll: Roll, situation: Situation) -> list[Sfx]:
    spent = {each.use.sfx for each in roll.sfx}
    return [sfx for sfx in offered(play, actor, "after", situation) if sfx.name not in spent]


@rules.hook
def offer_once_dice_land(play: Play, event: Thrown) -> None:
    roll = play.now(event.roll)
    actor = roll.roller(play)
    if actor and (roll.offers or any(sfx.timing == "after" for sfx in actor.usable_sfx(play))):
        offers = [
            sfx.name
            for sfx in _still_open(play, actor, roll, Situation.of(play, roll))
            if all(rerolled_by(step, roll) and not roll.rerolled for step in sfx.steps if step.verb.rerolls)
        ]
        play.put(roll.but(offers=tuple(offers)))
        event.has_choice |= bool(offers)


@rules.hook
def use_a_one_that_came_too_late(play: Play, event: Comparing) -> None:
    """The total was fixed before the opposition rolled its 1. A free SFX that waits for one applies by itself."""
    action, late = event.action, [each for each in event.reactions if each.hitches and not each.first]
    if not (late and (actor := action.roller(play)) and any(s.condition.opposing_ones for s in actor.usable_sfx(play))):
        return
    for sfx in _still_open(play, actor, action, Situation.facing(play, action, late)):
        is_free = not (sfx.costs or sfx.uses or sfx.ways or sfx.lasts or sfx.condition.phrase)
        if sfx.condition.opposing_ones and is_free and all(step.verb.reach == "roll" for step in sfx.steps):
            doing = Doing(play, actor, Use(sfx=sfx.name), roll=event.action, unasked=True)
            as_far_as_it_goes(doing, sfx.steps)
            event.action = doing.roll or action
            announce(play, actor, sfx, f"{actor.does('uses')} {sfx.name}, for a total of {event.action.total}")


@rules.move("sfx.on_roll")
def use_an_sfx_on_the_roll(play: Play, roll: Roll, use: Use) -> None:
    """Use an SFX on dice that have landed."""
    actor = require_choosing(play, roll)
    if not actor:
        raise Refused(f"{capitalised(roll.called)} has no SFX.")
    if any(each.use.sfx.casefold() == use.sfx.casefold() for each in roll.sfx):
        raise Refused("An SFX serves a roll once.")
    situation = Situation.of(play, roll)
    use, steps = activate(play, actor, use, "after", situation)
    sfx = actor.sfx_named(use.sfx, play)
    doing = _in_a_roll(play, actor, sfx, use, situation)
    offers = [name for name in roll.offers if name != use.sfx]
    doing.roll, doing.effect = roll.but(sfx=[*roll.sfx, _deferred(sfx, use, steps)], offers=offers), roll.effect
    doing.carry_out(step for step in steps if step.then == "now")
    changed = play.put(doing.roll)
    if changed.rerolled != roll.rerolled:
        unbought = sum(len(ones.sizes) for ones in play.all(Ones) if ones.roll == roll.id)
        landed(play, changed, bought=len(roll.hitches) - unbought)
        advance(play, roll.answers or roll.id)


@rules.move("sfx.use")
def use_an_sfx(play: Play, actor: Own[Actor], use: Use, expect: Expected = None) -> None:
    """Use an SFX or a limit that needs no roll."""
    require_in_scene(play, actor)
    sfx = actor.sfx_named(use.sfx, play)
    require_expected(expect, str(actor.spent.get(sfx.name, 0)), f"{sfx.name} has just been used.")
    chances = play.all(SfxChance, lambda each: (each.actor, each.name) == (actor.id, sfx.name))
    if sfx.trigger and not chances:
        raise Refused(f"{sfx.name} waits for its moment. {TRIGGERS[sfx.trigger].says}, it is set off.")
    use, steps = activate(play, actor, use, "any", None)
    if actor.taken_out and not may_be_used_when_out(sfx):
        raise Refused(f"{actor.does('is')} taken out, and can use only an SFX that lessens the hit which did it.")
    play.remove(*chances)
    if chances:
        chances[0].doing(play, actor, sfx, use).carry_out(steps)
    else:
        Doing(play, actor, use, lasts=sfx.lasts, condition=sfx.condition).carry_out(steps)


@rules.move("limit.trigger")
def trigger_a_limit(play: GmPlay, actor: Actor, limit: SfxName) -> None:
    """Trigger a character's limit. The player makes its choices and takes its rewards."""
    sfx = actor.sfx_named(limit, play)
    require_in_scene(play, actor)
    if not sfx.limit:
        raise Refused(f"{sfx.name} is not a limit, so only its player can use it.")
    if sfx.trigger or sfx.unasked:
        raise Refused(f"{sfx.name} is set off by what happens in play, and not by the GM.")
    if refusal := play.fire(AllowingSfx(actor, sfx)).refusal:
        raise Refused(refusal)
    play.tell(f"The GM triggers {actor.whose} {sfx.name}.")
    if sfx.timing == "any" and not (sfx.asks or sfx.ways or play.one(CortexRules).limits_can_be_refused):
        use_an_sfx(play, actor, Use(sfx=sfx.name))
    else:
        play.remove(*play.all(TriggeredLimit, lambda each: (each.actor, each.name) == (actor.id, sfx.name)))
        play.add(TriggeredLimit(actor=actor.id, name=sfx.name))


@rules.hook
def list_those_that_need_no_roll(play: Play, event: OfferingControls) -> None:
    """The GM triggers a player's limit, and uses whatever else is on a sheet."""
    for actor in filter(play.controls, in_play(play)):
        for sfx in (each for each in actor.usable_sfx(play) if not (each.trigger or each.unasked)):
            if sfx.limit and play.seat.is_gm and actor.owner:
                args = {"actor": actor, "limit": sfx.name}
                event.offers.append(offer(f"Trigger {sfx.name}", "limit.trigger", args, actor=actor))
            elif sfx.timing == "any" or sfx.ways:
                event.offers += offers_to_use(play, actor, sfx)


@rules.hook
def follow_the_result(play: Play, event: Finished) -> None:
    roll, verdict = event.roll, event.verdict
    if not (roll.sfx and (actor := roll.roller(play))):
        return
    outcomes = {"either", "success" if event.won else "failure"}
    outcomes |= {"heroic"} if event.won and verdict and verdict.heroic_steps else set()
    facing = [each for each in (verdict.action, verdict.reaction) if each.id != roll.id] if verdict else []
    foe, effect = (
        Situation.facing(play, roll, facing).foe,
        verdict.effect().size if verdict and event.won else roll.effect,
    )
    for each in roll.sfx:
        doing = Doing(
            play, actor, each.use, foe=foe, dice=roll.dice, effect=effect, lasts=each.lasts, unasked=each.unasked
        )
        doing.aims = roll.aims
        as_far_as_it_goes(doing, [step for step in each.steps if step.then in outcomes])


@rules.hook
def lapse_with_the_scene(play: Play, event: SceneEnding) -> None:
    withdraw_all(play, TriggeredLimit)
