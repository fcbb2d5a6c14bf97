"""What an SFX does to a sample roll, for the editor: someone's usual pool against a pair of d8s."""

from collections import Counter
from functools import partial

from rushlight.dice.cortex_odds import pool_odds
from rushlight.dice.distribution import Distribution
from rushlight.engine import Chance, Play, Preview
from rushlight.games.common.house_rules import Sample
from rushlight.games.cortex.characters.actors import Actor
from rushlight.games.cortex.conflict.resolving import Verdict
from rushlight.games.cortex.conflict.usual import usual_pool
from rushlight.games.cortex.dice.pools import Pool
from rushlight.games.cortex.dice.roll import Die, Roll
from rushlight.games.cortex.odds.forecast import forecast
from rushlight.games.cortex.odds.outlook import Outlook
from rushlight.games.cortex.sfx.unasked import apply
from rushlight.games.cortex.sfx.vocabulary import Sfx, Step

_OPPOSITION = (Die(name="Opposition", size=8),) * 2
_EFFECT_OPPOSITION = (Die(name="Opposition", size=8),) * 3
"""Two dice would leave it no effect die."""


def sample_of(play: Play, holder: Actor, name: str, sfx: Sfx) -> Sample | None:
    steps = [step for step in sfx.steps_of(1) if step.verb.reach in ("pool", "roll")]
    if not (dice := _usual_dice(play, holder, sfx, steps)):
        return None
    if reroll := next((step for step in sfx.steps_of(1) if step.verb.rerolls), None):
        return _rerolling(holder, dice, reroll)

    def pools(opposition: tuple[Die, ...]) -> tuple[tuple[Pool, Pool], tuple[Pool, Pool]]:
        mine, theirs = Pool(list(dice)), Pool(list(opposition))
        for pool, is_foes in ((mine, False), (theirs, True)):
            if some := [step.but(on="you") for step in steps if (step.on in ("foe", "foes")) == is_foes]:
                apply(play, holder, pool, name, sfx.text, some)
        return (Pool(list(dice)), Pool(list(opposition))), (mine, theirs)

    plain, changed = pools(_OPPOSITION)
    if any(_reading_of(old) != _reading_of(new) for old, new in zip(plain, changed, strict=True)):
        label = f"{holder.whose} usual roll, against 2d8"
        return Sample(label, partial(forecast, *plain), partial(forecast, *changed))
    plain, changed = pools(_EFFECT_OPPOSITION)
    for wins, whose in ((True, "beats"), (False, "is beaten by")):
        winner, loser = (each.terms for each in (changed if wins else changed[::-1]))
        if winner.get("effect_steps") or loser.get("blunts") or loser.get("warded_by"):
            label = f"The effect die when {holder.whose} usual roll {whose} 3d8"
            return Sample(label, partial(_effects, *plain, wins=wins), partial(_effects, *changed, wins=wins))
    return None


def _usual_dice(play: Play, holder: Actor, sfx: Sfx, steps: list[Step]) -> list[Die]:
    """With whatever the SFX names among them."""
    traits = {trait.set: trait for trait in map(holder.trait, usual_pool(play, holder).traits)}
    for names in (sfx.condition.holds, *(step.what for step in steps if step.verb.what == "die")):
        named = [each for each in holder.traits if any(map(each.answers_to, names)) and not each.afflicts]
        traits |= {each.set: each for each in sorted(named, key=lambda each: each.size)[-1:]}
    return [*(Die(name=holder.name, size=size) for size in holder.base_dice), *map(Die.of, traits.values())]


def _reading_of(pool: Pool) -> tuple[list[int], int, int]:
    """All that a pool's total depends on."""
    return sorted(pool.sizes), pool.terms.get("keep", 2), pool.terms.get("hitch_on", 1)


def _rerolling(holder: Actor, dice: list[Die], step: Step) -> Sample:
    """A poor throw: a 1 on the first die, and a 3 on the others."""
    landed = [die.but(face=3 if place else 1) for place, die in enumerate(dice)]
    roll = Roll(actor=holder.id, name=holder.name, stage="choosing").at_best(landed)
    outlook = Outlook(roll, Roll(actor=None, name="", dice=_OPPOSITION, first=True))
    label = f"{holder.whose} usual dice, showing {', '.join(str(die.face) for die in landed)}, against 2d8"
    return Sample(label, partial(outlook.with_totals, Distribution({roll.total: 1})), partial(outlook.rerolling, step))


def _effects(mine: Pool, theirs: Pool, *, wins: bool) -> Preview:
    """The winner's effect die, over those rolls that this side wins, or over those that it loses."""
    sizes, reactions = Counter[int](), _results(theirs)
    for action, ways in _results(mine):
        for reaction, others in reactions:
            if (verdict := Verdict(action, reaction)).success == wins:
                sizes[0 if verdict.loser.warded_by else verdict.effect().size] += ways * others
    effects = Distribution(sizes or {0: 1})
    odds = {f"a d{least} or more": Chance.of(effects.chance(least.__le__)) for least in (6, 8, 10)}
    return Preview(odds=odds, totals=Chance.each(effects), unit="sides on average")


def _results(pool: Pool) -> list[tuple[Roll, int]]:
    """A roll for each total and effect die that the pool can give, with the number of ways."""
    terms = {name: pool.terms[name] for name in ("effect_steps", "blunts", "warded_by") if name in pool.terms}
    return [
        (Roll(actor=None, name="", bonus=total, effect_instead=effect, first=True, **terms), ways)
        for (total, effect), ways in pool_odds(pool.sizes).weights.items()
    ]
