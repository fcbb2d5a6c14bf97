"""What Hinder, a plot point or an SFX would do to a roll, before its dice land."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from rushlight.engine import Play, Preview, WhatIf
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.characters.traits import DISTINCTION
from rushlight.games.cortex.dice.pools import SCENE, Picks, Pool
from rushlight.games.cortex.odds.forecast import forecast
from rushlight.games.cortex.sfx.phrasing import steps
from rushlight.games.cortex.sfx.sheet_steps import fitting_traits
from rushlight.games.cortex.sfx.vocabulary import Sfx, Use


def declare_pool(
    play: Play,
    actor: Actor,
    picks: Picks,
    pool: Pool,
    against: Pool | int | None = None,
    *,
    wins_ties: bool = False,
    note: str,
) -> None:
    """Have a preview show this pool's odds, and what each choice would do to them."""
    odds_of = partial(forecast, against=against, wins_ties=wins_ties, note=note)
    play.advise(lambda: chain(adding_a_result(pool, odds_of), what_ifs(play, actor, picks, pool)))
    play.declare(lambda: odds_of(pool))


def adding_a_result(pool: Pool, odds_of: Callable[[Pool], Preview]) -> Iterator[WhatIf]:
    keep = pool.terms.get("keep", 2)
    if pool.may_add_result and len(pool.dice) > keep:
        more = replace(pool, terms=pool.terms | {"keep": keep + 1})
        yield WhatIf("Add a result", cost="1 PP, once you see the dice", afterwards=partial(odds_of, more))


def what_ifs(play: Play, actor: Actor, picks: Picks, pool: Pool) -> Iterator[WhatIf]:
    """For any move whose `pool` argument is those picks."""
    for die in pool.dice:
        if die.set in (DISTINCTION, SCENE) and die.name not in picks.hinder:
            yield WhatIf(f"Hinder {die.name}", {"pool": picks.but(hinder=[*picks.hinder, die.name])}, "earns 1 PP")
    for sfx in (actor.sfx_named(name, play) for name in pool.offers):
        if any(step.verb.reach == "pool" or step.do == "extra_result" for step in sfx.steps):
            for use in _uses(actor, sfx, pool):
                yield WhatIf(sfx.name, {"pool": picks.but(sfx=[*picks.sfx, use])}, cost_of(sfx))


def _uses(actor: Actor, sfx: Sfx, pool: Pool) -> Iterator[Use]:
    """Where it leaves a trait open, the likeliest candidates for the best."""
    asking = [step for step in sfx.steps if "trait" in step.asks]
    from_the_sheet = [step for step in asking if step.do == "add_trait" or step.verb.reach != "pool"]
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


def cost_of(sfx: Sfx) -> str:
    return steps(sfx.costs) if sfx.costs else ""
