"""What Hinder, a plot point or an SFX would do to a roll, before its dice land and after."""

from collections.abc import Iterator

from rushlight.dice.cortex_odds import totals
from rushlight.dice.distribution import Distribution, fair_die
from rushlight.engine import Play, WhatIf
from rushlight.games.cortex.actors import Actor
from rushlight.games.cortex.pools import SCENE, Picks, Pool
from rushlight.games.cortex.rolls import Roll
from rushlight.games.cortex.sfx.phrasing import steps
from rushlight.games.cortex.sfx.sheet_steps import fitting_traits
from rushlight.games.cortex.sfx.vocabulary import POOL_VERBS, Sfx, Use
from rushlight.games.cortex.traits import DISTINCTION


def what_ifs(play: Play, actor: Actor, picks: Picks, pool: Pool) -> Iterator[WhatIf]:
    """For any move whose `pool` argument is those picks."""
    for die in pool.dice:
        if die.set in (DISTINCTION, SCENE) and die.name not in picks.hinder:
            yield WhatIf(f"Hinder {die.name}", {"pool": picks.but(hinder=[*picks.hinder, die.name])}, "earns 1 PP")
    for sfx in (actor.sfx_named(name, play) for name in pool.offers):
        if any(step.do in (*POOL_VERBS, "extra_result") for step in sfx.steps):
            for use in _uses(actor, sfx, pool):
                yield WhatIf(sfx.name, {"pool": picks.but(sfx=[*picks.sfx, use])}, _cost(sfx))


def _uses(actor: Actor, sfx: Sfx, pool: Pool) -> Iterator[Use]:
    """Where it leaves a trait open, the likeliest candidates for the best."""
    asking = [step for step in sfx.steps if "trait" in step.asks]
    from_the_sheet = [step for step in asking if step.do == "add_trait" or step.do not in POOL_VERBS]
    if not asking:
        candidates = [""]
    elif from_the_sheet:
        rolled = {die.name for die in pool.dice}
        unused = (each for each in fitting_traits(actor, from_the_sheet[0]) if each.name not in rolled)
        candidates = [each.name for each in sorted(unused, key=lambda each: -each.size)[:2]]
    else:
        candidates = list({die.size: die.name for die in pool.dice}.values())
    for way in range(1, max(len(sfx.ways), 1) + 1):
        yield from (Use(sfx=sfx.name, way=way, trait=trait, name="…") for trait in candidates)


def second_chances(roll: Roll, offered: list[Sfx]) -> Iterator[tuple[str, str, Distribution[int]]]:
    """For dice that have landed: each thing that could change the total, its cost, and the totals that it gives."""
    one_more = Distribution({roll.but(keep=min(roll.keep + 1, len(roll.dice))).at_best().total: 1})
    if roll.can_add_result:
        yield "Add a result", "1 PP", one_more
    for sfx in offered:
        verbs, cost = {step.do for step in sfx.effects}, _cost(sfx)
        if "reroll" in verbs:
            again = totals([die.size for die in roll.dice], roll.keep, roll.hitch_on)
            yield sfx.name, cost, again.map(lambda total: total + roll.bonus)
        elif "reroll_hitch" in verbs and roll.hitches:
            yield sfx.name, cost, _with_a_hitch_rerolled(roll)
        elif "extra_result" in verbs:
            yield sfx.name, cost, one_more


def _with_a_hitch_rerolled(roll: Roll) -> Distribution[int]:
    hitch = max(roll.hitches, key=lambda die: die.size)
    others = [die for die in roll.dice if die is not hitch]
    return fair_die(hitch.size).map(
        lambda face: roll.but(dice=[*others, hitch.but(face=face)], total_dice=(), effect_dice=()).at_best().total
    )


def _cost(sfx: Sfx) -> str:
    return steps(sfx.costs) if sfx.costs else ""
